"""Training on a busy machine, on more rows, and on work that nobody tuned for.

python benchmarks/scaling.py [FASHION_MNIST_FOLDER]
"""

import subprocess
import sys
from dataclasses import replace
from statistics import median

from common import SCRATCH, digitpad_train, heading, line
from peers import pytorch

import digitpad
from digitpad.training.presets import settings_for

TILED_MNIST = """
import sys, digitpad, numpy as np
data, copies = digitpad.load_dataset("mnist"), int(sys.argv[2])
x, y = np.tile(data.train.x, (copies, 1)), np.tile(data.train.y, copies)
np.savez(sys.argv[1], x_train=x, y_train=y, x_test=data.test.x, y_test=data.test.y)
"""
NOISE = 0.001  # an accuracy within this of ours counts as the same
USUAL = {
    "mlp": [{"optimiser": "momentum"}, {"optimiser": "adam"}],
    "cnn": [{"optimiser": "adam"}, {"optimiser": "adam", "batch_norm": True}],
}
UNTUNED = [
    ("mlp", {"hidden": (50,)}),
    ("mlp", {"hidden": (1000,)}),
    ("mlp", {"hidden": (256, 128, 64)}),
    ("mlp", {"batch_size": 32}),
    ("mlp", {"batch_size": 1024}),
    ("cnn", {"batch_size": 32}),
    ("cnn", {"hidden": (512, 64)}),
]


def seconds(words):
    return median(digitpad_train(*words.split())["train_seconds"] for _ in range(3))


def busy_machine():
    heading("Preset", "Alone, s", "Beside a busy process, s", "Slower by")
    for words in (
        "book --epochs 1",
        "mlp --glyphs 0",
        "cnn --glyphs 0",
        "best --epochs 1 --rows 4000 --glyphs 0",
    ):
        alone = seconds(words)
        other = subprocess.Popen([sys.executable, "-c", "while True: pass"])
        try:
            beside = seconds(words)
        finally:
            other.kill()
            other.wait()
        line(words, f"{alone:.2f}", f"{beside:.2f}", f"{beside / alone:.1f}x")


def more_rows():
    heading("cnn, one epoch", "Data, MB", "Epochs, s", "Peak memory, MB")
    for copies in (1, 10):
        subprocess.run([sys.executable, "-c", TILED_MNIST, f"{SCRATCH}/rows.npz", str(copies)], check=True)
        result = digitpad_train("cnn", "--data", f"{SCRATCH}/rows.npz")
        line(
            f"{60_000 * copies:,} rows",
            47 * copies + 8,
            f"{result['train_seconds']:.1f}",
            f"{result['mb']:.0f}",
        )


def pooled():
    layers, data = "conv 8 5, pool 2, conv 16 3, pool 2, dense 32", digitpad.load_dataset("mnist")
    heading(f"`{layers}`, one epoch", "Accuracy", "Seconds")
    found = {"digitpad": [], "PyTorch, our recipe": [], "PyTorch, Adam": []}
    for seed in range(21, 26):
        run = digitpad.train("cnn", data, glyphs=0, seed=seed, layers=layers).run
        adam = settings_for("cnn", data, glyphs=0, seed=seed, layers=layers, optimiser="adam")
        results = (run.seconds, run.accuracy), pytorch(data, run.recipe, 2), pytorch(data, adam, 2)
        for each, result in zip(found.values(), results):
            each.append(result)
    for name, results in found.items():
        seconds, accuracy = map(median, zip(*results))
        line(name, f"{accuracy:.2%}", f"{seconds:.2f}")


def untuned(fashion):
    """PyTorch gets the same layers and batch, the better of two usual recipes, and the epochs it needs."""
    heading("Work", "Accuracy", "digitpad, s", "PyTorch, s", "Its epochs", "Lead")
    jobs = [("mnist", *job) for job in UNTUNED]
    for source, preset, changes in jobs + [
        (each, preset, {}) for each in fashion for preset in ("mlp", "cnn")
    ]:
        data = digitpad.load_dataset(source)
        runs = [digitpad.train(preset, data, glyphs=0, seed=seed, **changes).run for seed in (21, 22, 23)]
        ours, accuracy = median(run.seconds for run in runs), median(run.accuracy for run in runs)
        found = []
        for usual in USUAL[preset]:
            recipe = settings_for(preset, data, glyphs=0, components=0, seed=21, **changes, **usual)
            for epochs in (1, 2, 3, 4):
                seconds, theirs = pytorch(data, replace(recipe, epochs=epochs), threads=2)
                if theirs >= accuracy - NOISE or any(seconds > each for each, _ in found):
                    break
            found.append((seconds, f"{epochs}" + ", and short of it" * (theirs < accuracy - NOISE)))
        seconds, epochs = min(found)
        work = f"{preset}, {changes or 'Fashion-MNIST'}"
        line(work, f"{accuracy:.2%}", f"{ours:.2f}", f"{seconds:.2f}", epochs, f"{seconds / ours:.1f}x")


if __name__ == "__main__":
    more_rows()  # first: a child's peak memory starts from that of its parent
    busy_machine()
    pooled()
    untuned(sys.argv[1:])
