"""Training on a busy machine, on more rows, and on work that nobody tuned for.

python benchmarks/scaling.py [FASHION_MNIST_FOLDER]
"""

import subprocess
import sys
from statistics import median

from common import SCRATCH, digitpad_train, heading, line
from peers import pytorch

import digitpad
from digitpad.training.presets import PRESETS, settings_for

TILED_MNIST = """
import sys, digitpad, numpy as np
data, copies = digitpad.load_dataset("mnist"), int(sys.argv[2])
x, y = np.tile(data.train.x, (copies, 1)), np.tile(data.train.y, copies)
np.savez(sys.argv[1], x_train=x, y_train=y, x_test=data.test.x, y_test=data.test.y)
"""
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
    for words in ("book --epochs 1", "mlp", "cnn", "best --epochs 1 --rows 4000 --glyphs 0"):
        alone = seconds(words)
        other = subprocess.Popen([sys.executable, "-c", "while True: pass"])
        try:
            beside = seconds(words)
        finally:
            other.kill()
            other.wait()
        line(words, f"{alone:.2f}", f"{beside:.2f}", f"{beside / alone:.1f}x")


def more_rows():
    heading("cnn, 2 epochs", "Data, MB", "Epochs, s", "Peak memory, MB")
    for copies in (1, 10):
        subprocess.run([sys.executable, "-c", TILED_MNIST, f"{SCRATCH}/rows.npz", str(copies)], check=True)
        result = digitpad_train("cnn", "--data", f"{SCRATCH}/rows.npz")
        line(
            f"{60_000 * copies:,} rows",
            47 * copies + 8,
            f"{result['train_seconds']:.1f}",
            f"{result['mb']:.0f}",
        )
    line("`digitpad train cnn`", 55, "", f"{digitpad_train('cnn')['mb']:.0f}")


def untuned(fashion):
    heading("Work", "Accuracy", "digitpad, s", "PyTorch, s", "Lead")
    jobs = [("mnist", *job) for job in UNTUNED] + [
        (folder, preset, {}) for folder in fashion for preset in ("mlp", "cnn")
    ]
    for source, preset, changes in jobs:
        data = digitpad.load_dataset(source)
        settings = settings_for(preset, data, **changes)
        filters = [(each.number, each.size) for each in PRESETS[preset].convolutions]
        recipe = (
            filters,
            False,
            settings.epochs,
            settings.batch_size,
            settings.optimiser,
            settings.learning_rate,
        )
        runs = [digitpad.train(preset, data, **changes).run for _ in range(3)]
        ours = median(run.seconds for run in runs)
        theirs = min(pytorch(data, recipe, 0, threads, settings.hidden)[0] for threads in (1, 2))
        line(
            f"{preset}, {changes or 'Fashion-MNIST'}",
            f"{runs[0].accuracy:.2%}",
            f"{ours:.2f}",
            f"{theirs:.2f}",
            f"{theirs / ours:.1f}x",
        )


if __name__ == "__main__":
    more_rows()  # first: a child's peak memory starts from that of its parent
    busy_machine()
    untuned(sys.argv[1:])
