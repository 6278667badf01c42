"""Running and timing whole processes, and printing tables."""

import json
import os
import subprocess
import sys
import tempfile
import time

_scratch = tempfile.TemporaryDirectory(prefix="digitpad-benchmark-")
SCRATCH = _scratch.name
os.environ["DIGITPAD_HOME"] = SCRATCH  # a benchmark must not fill the user's own list of runs


def run(*words):
    """Run Python. Returns its last line of JSON, plus `process` seconds and peak `mb`."""
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, words)], stdout=subprocess.PIPE, text=True)
    lines = process.stdout.read().splitlines()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise RuntimeError(f"{words} failed")
    result = json.loads(lines[-1]) if lines and lines[-1].startswith("{") else {}
    return result | {"process": time.perf_counter() - began, "mb": usage.ru_maxrss / 1024}


def digitpad_train(*words):
    return run("-m", "digitpad", "train", *words, "--json")


def heading(*cells):
    print()
    line(*cells)
    line(*["---"] * len(cells))


def line(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
