"""How well real handwriting is read: python benchmarks/accuracy.py DATA_FOLDER [--tuning] [MODEL ...]

The folder holds strokes/*.jsonl and images/labels.csv, as docs/accuracy.md describes. Mistakes may
be looked at with --tuning, which takes one half of the writers. Figures are reported on the other half.
"""

import csv
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from common import heading, line
from handwriting import load, placed, side_by_side, with_stray_mark

import digitpad

SETS = ("pen", "finger", "mouse", "formula_digits", "many_hands")
MODELS = ("book", "mlp", "cnn", "best")
HARD_PICTURES = ("cheques", "hard_single", "made", "pages", "screen_grabs")
HALF = 0 if "--tuning" in sys.argv else 1


def read_all(drawings, model, place=placed):
    rng = np.random.default_rng(0)
    return [digitpad.read_strokes(place(strokes, rng), model) for _, _, strokes in drawings]


def share(outcomes):
    return f"{np.mean(outcomes):.2%}"


def guessed(readings, drawings):
    return [reading.guess == label for reading, (label, _, _) in zip(readings, drawings)]


def measures(folder, model, sets):
    """Each measure's name, and whether the model got each of its cases right."""
    score = digitpad.evaluate(model, digitpad.load_dataset("mnist"))
    yield "MNIST test set", score.predicted == score.truth
    readings = {name: read_all(drawings, model) for name, drawings in sets.items()}
    for name, drawings in sets.items():
        yield f"{name}: `guess` right", guessed(readings[name], drawings)
    yield "Real digits refused", ["?" in reading.text for each in readings.values() for reading in each]
    yield "Letters refused", [each.text == "?" for each in read_all(load(folder, "letters", HALF), model)]
    everything = [drawing for drawings in sets.values() for drawing in drawings]
    yield (
        "With a stray mark: `guess` right",
        guessed(read_all(everything[::4], model, with_stray_mark), everything[::4]),
    )

    rng, right = np.random.default_rng(0), []
    for _ in range(1000):
        digits = [everything[i] for i in rng.integers(len(everything), size=rng.integers(2, 5))]
        number = side_by_side([each[2] for each in digits], rng)
        right.append(
            digitpad.read_strokes(number, model).text.replace(" ", "") == "".join(each[0] for each in digits)
        )
    yield "Numbers of 2-4 digits: `text` right", right

    with (folder / "images" / "labels.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["path"].split("/")[0] not in HARD_PICTURES]
    texts = [digitpad.read_image(folder / "images" / row["path"], model).text for row in rows]
    yield (
        "Pictures: `text` right",
        [text.replace(" ", "").replace("\n", " ") == row["label"] for text, row in zip(texts, rows)],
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
    folder, names = Path(sys.argv[1]), [word for word in sys.argv[2:] if word != "--tuning"] or MODELS
    sets = {name: load(folder, name, HALF) for name in SETS}
    models = [digitpad.load_model(name) for name in names]
    heading("Measure", "Of", *names)
    for row in zip(*(measures(folder, model, sets) for model in models)):
        line(row[0][0], f"{len(row[0][1]):,}", *(share(outcomes) for _, outcomes in row))
    teaching(models[-1], sets, {name: read_all(drawings, models[-1]) for name, drawings in sets.items()})
