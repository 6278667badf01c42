"""Scoring 10,000 rows beside onnxruntime, and reading a folder of pictures.

python benchmarks/answering.py [FOLDER_OF_PICTURES ...]
"""

import sys
import time
from statistics import median

import numpy as np
import onnxruntime
from common import SCRATCH, heading, line, run

import digitpad


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def rows():
    heading(
        "10,000 rows", "`evaluate`, ms", "onnxruntime, ms", "Lead", "`digitpad predict`, whole process, s"
    )
    mnist = digitpad.load_dataset("mnist")
    np.savetxt(f"{SCRATCH}/rows.csv", mnist.test.x, "%d", ",")
    x = mnist.values(mnist.test.x).reshape(-1, 1, 28, 28)
    for name in ("book", "mlp", "cnn", "best"):
        model = digitpad.load_model(name)
        digitpad.export_onnx(model, f"{SCRATCH}/model.onnx")
        ours = median(timed(lambda model=model: digitpad.evaluate(model, mnist)) for _ in range(5))
        session, theirs = onnxruntime.InferenceSession(f"{SCRATCH}/model.onnx"), []
        for parts in (1, 20, 200):  # it gets the batch size that suits it best

            def answer(session=session, parts=parts):
                return [session.run(None, {"input": part}) for part in np.split(x, parts)]

            theirs.append(median(timed(answer) for _ in range(3)))
        del session, answer  # its threads spin while it lives
        whole = run("-m", "digitpad", "predict", f"{SCRATCH}/rows.csv", "--model", name)["process"]
        line(
            name,
            f"{1000 * ours:.0f}",
            f"{1000 * min(theirs):.0f}",
            f"{min(theirs) / ours:.1f}x",
            f"{whole:.2f}",
        )


def pictures(folders):
    from pathlib import Path

    files = [file for folder in folders for file in Path(folder).glob("*")]
    once, many = (
        median(run("-m", "digitpad", "predict", *folders * copies)["process"] for _ in range(3))
        for copies in (1, 5)
    )
    heading("Pictures", "`digitpad predict`, ms each, after starting")
    line(len(files), f"{1000 * (many - once) / 4 / len(files):.1f}")


if __name__ == "__main__":
    rows()
    if sys.argv[1:]:
        pictures(sys.argv[1:])
