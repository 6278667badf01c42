"""How well real handwriting is read: python benchmarks/accuracy.py DATA_FOLDER [MODEL]

The folder holds strokes/*.jsonl and images/labels.csv, as docs/accuracy.md describes.
"""

import csv
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from common import heading, line
from handwriting import as_if_by_mouse, load, placed, side_by_side, with_stray_mark

import digitpad

SETS = ("pen", "finger", "many_hands")


def read_all(drawings, model, place=placed):
    rng = np.random.default_rng(0)
    return [digitpad.read_strokes(place(strokes, rng), model) for _, _, strokes in drawings]


def report(name, outcomes):
    line(name, f"{len(outcomes):,}", f"{np.mean(outcomes):.2%}")


def guessed(readings, drawings):
    return [reading.guess == label for reading, (label, _, _) in zip(readings, drawings)]


def strokes(folder, model, sets):
    everything = [drawing for drawings in sets.values() for drawing in drawings]
    readings = {name: read_all(drawings, model) for name, drawings in sets.items()}
    for name, drawings in sets.items():
        report(f"{name}: `guess` right", guessed(readings[name], drawings))
    report("Real digits refused", ["?" in reading.text for each in readings.values() for reading in each])
    report("Letters refused", [reading.text == "?" for reading in read_all(load(folder, "letters"), model)])
    some = everything[::3]
    for name, place in (("As if by mouse", as_if_by_mouse), ("With a stray mark", with_stray_mark)):
        report(f"{name}: `guess` right", guessed(read_all(some, model, place), some))

    rng, right = np.random.default_rng(0), []
    for _ in range(2000):
        digits = [everything[i] for i in rng.integers(len(everything), size=rng.integers(2, 5))]
        number = side_by_side([each[2] for each in digits], rng)
        right.append(digitpad.read_strokes(number, model).text == "".join(each[0] for each in digits))
    report("Numbers of 2-4 digits: `text` right", right)
    cnn = read_all(sets["pen"], digitpad.load_model("cnn"))
    report("pen, with `cnn`: `text` right", [r.text == d[0] for r, d in zip(cnn, sets["pen"])])
    return readings


def pictures(folder, model):
    with (folder / "images" / "labels.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    texts = [digitpad.read_image(folder / "images" / row["path"], model).text for row in rows]
    report(
        "Pictures: `text` right", [text.replace("\n", " ") == row["label"] for text, row in zip(texts, rows)]
    )


def teaching(model, sets, readings):
    """Of the writers with six or more of each digit, the six read worst teach three of each."""
    writers = defaultdict(list)
    for name, drawings in sets.items():
        for drawing, reading in zip(drawings, readings[name]):
            writers[f"{name} {drawing[1]}"].append((int(drawing[0]), drawing[2], reading))
    full = {
        name: own
        for name, own in writers.items()
        if np.bincount([each[0] for each in own], minlength=10).min() >= 6
    }
    heading("Writer", "Other drawings", "Errors before", "Errors after", "MNIST, points", "Time, s")
    totals, rng = np.zeros(3, int), np.random.default_rng(0)
    for name in sorted(full, key=lambda name: np.mean([r.guess == str(label) for label, _, r in full[name]]))[
        :6
    ]:
        taught, others = [], []
        for index in rng.permutation(len(full[name])):
            label, drawn, reading = full[name][index]
            if sum(each.label == label for each in taught) < 3:
                taught.append(digitpad.add_drawing(reading.glyphs[0].pixels, label))
            else:
                others.append((str(label), None, drawn))
        began = time.perf_counter()
        result = digitpad.teach(model, taught)
        seconds = time.perf_counter() - began
        errors = [
            sum(r.guess != d[0] for r, d in zip(read_all(others, each), others))
            for each in (model, result.model)
        ]
        totals += [len(others), *errors]
        line(
            name, len(others), *errors, f"{100 * (result.mnist[1] - result.mnist[0]):+.2f}", f"{seconds:.1f}"
        )
    line("All", *totals, "", "")


if __name__ == "__main__":
    folder, model = Path(sys.argv[1]), digitpad.load_model(*sys.argv[2:])
    sets = {name: load(folder, name) for name in SETS}
    heading("Measure", "Of", "Result")
    score = digitpad.evaluate(model, digitpad.load_dataset("mnist"))
    report("MNIST test set", score.predicted == score.truth)
    pictures(folder, model)
    teaching(model, sets, strokes(folder, model, sets))
