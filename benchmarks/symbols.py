"""Learning symbols, and opening other people's networks: python benchmarks/symbols.py DATA_FOLDER [--tuning]

The head was tuned on every second class, which --tuning takes. Figures are reported on the others.
"""

import json
import sys
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import heading, line

import digitpad
from digitpad.data.sets import DrawingSet
from digitpad.handwriting.symbols import example_of, fitted

HALF = 0 if "--tuning" in sys.argv else 1
TRIALS = 40
NETWORKS = {"book_npy/wih.npy": 2000, "book_csv/wih.csv": 2000, "strided.onnx": 1000, "pooled.onnx": 1000}


def classes_in(file):
    found = defaultdict(list)
    for record in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        found[record["label"]].append(record["strokes"])
    return {name: found[name] for name in sorted(found)[HALF::2]}


def trial(classes, count, rng):
    """Five classes. Returns the shares guessed right, read right and, of other classes, refused."""
    names = rng.permutation(list(classes)).tolist()
    drawn = {name: [classes[name][i] for i in rng.permutation(len(classes[name]))] for name in names}
    model = digitpad.learn_symbols({name: drawn[name][:count] for name in names[:5]})
    known = [(digitpad.read_strokes(each, model), name) for name in names[:5] for each in drawn[name][-12:]]
    others = [digitpad.read_strokes(each, model).text for name in names[5:] for each in drawn[name][:4]]
    guessed, read = np.mean(
        [(reading.guess == name, reading.text == name) for reading, name in known], axis=0
    )
    return guessed, read, others.count("?") / len(others)


def symbols(folder):
    heading("Five classes of", "Examples", "`guess` right", "`text` right", "Other classes refused")
    for name in ("gestures", "maths", "doodles"):
        classes, rng = classes_in(folder / "symbols" / f"{name}.jsonl"), np.random.default_rng(0)
        for count in (1, 5):
            shares = np.mean([trial(classes, count, rng) for _ in range(TRIALS)], axis=0)
            line(name, count, *(f"{share:.1%}" for share in shares))
    heading("Examples in the set", "From adding one to a new model, ms")
    examples = [
        example_of(name, each) for each_row in zip(*classes.values()) for name, each in zip(classes, each_row)
    ]
    for count in (15, 400):
        drawings = DrawingSet("", tuple(classes), tuple(examples[:count]))
        fitted(drawings)
        began = time.perf_counter()
        fitted(
            replace(
                drawings, examples=(*drawings.examples, example_of(examples[0].label, [[(0, 0), (count, 9)]]))
            )
        )
        line(count, f"{1000 * (time.perf_counter() - began):.0f}")


def networks(folder):
    heading("Network", "First test rows", "Right")
    mnist = digitpad.load_dataset("mnist")
    for name, rows in NETWORKS.items():
        score = digitpad.evaluate(
            digitpad.load_model(folder / "networks" / name), replace(mnist, test=mnist.test[:rows])
        )
        line(name, rows, f"{score.accuracy:.1%}")


if __name__ == "__main__":
    symbols(Path(sys.argv[1]))
    networks(Path(sys.argv[1]))
