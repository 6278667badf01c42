"""How well whole lines and pages are read: python benchmarks/reading.py DATA_FOLDER [--tuning]

Mistakes may be looked at with --tuning, which takes one half of the writers, the sources and the seeds.
Figures are reported on the other half.
"""

import csv
import re
import sys
from pathlib import Path

import numpy as np
from common import heading, line
from handwriting import load

import digitpad

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from pages import page

HALF = 0 if "--tuning" in sys.argv else 1
PAGES = 400


def compared(text):
    """Labels have no spaces within a line, and a point is sometimes drawn as a comma."""
    return text.replace(" ", "").replace(",", ".").replace("\n", " ")


def digits(text):
    return re.sub(r"[^\d?]", "", text)


def report(name, right, remark=""):
    line(name, len(right), f"{np.mean(right):.1%}", remark)


def lines(folder):
    for name in ("numbers", "decimals", "sums"):
        drawings = load(folder, name, HALF)
        pairs = [(compared(digitpad.read_strokes(each[2]).text), compared(each[0])) for each in drawings]
        lost = np.mean([text == digits(label) != label for text, label in pairs])
        report(
            name,
            [text == label for text, label in pairs],
            f"{lost:.1%} as the bare digits" * (name != "numbers"),
        )


def pictures(folder):
    with (folder / "images" / "labels.csv").open(encoding="utf-8") as file:
        everything = list(csv.DictReader(file))
    for name in ("pages", "screen_grabs", "cheques", "hard_single", "made"):
        rows = [row for row in everything if row["path"].startswith(f"{name}/")]
        sources = sorted({row["source"] for row in rows})
        if name not in ("hard_single", "made"):  # those are too few to halve
            rows = (
                [row for row in rows if row["source"] in sources[HALF::2]] if sources[1:] else rows[HALF::2]
            )
        texts = [digitpad.read_image(folder / "images" / row["path"]).text for row in rows]
        kept = digits if name == "cheques" else compared
        right = [kept(text) == row["label"] for text, row in zip(texts, rows)]
        report(name, right, f"{texts.count('')} called blank")


def generated():
    made = (page(10_000 * HALF + seed) for seed in range(PAGES))
    right, hardships = np.array(
        [
            (digitpad.read_image(each.image).text.replace(" ", "") == each.text, each.hardships)
            for each in made
        ]
    ).T
    report("Generated pages", right)
    for name, chosen in (("up to two", hardships <= 2), ("three", hardships == 3), ("more", hardships > 3)):
        report(f"... with {name} hardships at once", right[chosen])


if __name__ == "__main__":
    heading("Set", "Of", "Whole text right", "")
    lines(Path(sys.argv[1]))
    pictures(Path(sys.argv[1]))
    generated()
