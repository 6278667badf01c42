"""Real handwriting to measure on, placed as people would place it on a canvas."""

import json
from pathlib import Path

import numpy as np


def load(folder, name, half):
    """Each drawing as (label, writer, strokes), for every second writer from the first or the second."""
    with (Path(folder) / "strokes" / f"{name}.jsonl").open(encoding="utf-8") as file:
        records = list(map(json.loads, file))
    writers = set(sorted({str(r["writer"]) for r in records})[half::2])
    records = [r for r in records if str(r["writer"]) in writers]
    return [(r["label"], r["writer"], [np.array(s, float) for s in r["strokes"] if s]) for r in records]


def placed(strokes, rng, board=400):
    """Anywhere on the board, at 20-90% of its size."""
    points = np.concatenate(strokes)
    size = rng.uniform(0.2, 0.9) * board
    scale, corner = size / max(np.ptp(points, axis=0).max(), 1e-9), rng.uniform(0, board - size, 2)
    return [(stroke - points.min(axis=0)) * scale + corner for stroke in strokes]


def with_stray_mark(strokes, rng):
    """A dot or a short slip, somewhere beside the digit."""
    strokes = placed(strokes, rng)
    points = np.concatenate(strokes)
    size, angle = np.ptp(points, axis=0).max(), rng.uniform(0, 2 * np.pi)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    spot = middle + rng.uniform(0.75, 1.5) * size * np.array([np.cos(angle), np.sin(angle)])
    return [*strokes, np.array([spot, spot + rng.uniform(-0.12, 0.12, 2) * size * rng.integers(2)])]


def side_by_side(digits, rng):
    """One number, its digits 80-120% of a common height, with gaps of 5-50% of it."""
    number, left = [], 0.0
    for strokes in digits:
        points = np.concatenate(strokes)
        width, height = np.ptp(points, axis=0)
        scale = rng.uniform(0.8, 1.2) / max(height, width / 2, 1e-9)
        corner = np.array([left, rng.uniform(-0.1, 0.1) - height * scale / 2])
        number += [(stroke - points.min(axis=0)) * scale + corner for stroke in strokes]
        left += width * scale + rng.uniform(0.05, 0.5)
    return placed(number, rng)
