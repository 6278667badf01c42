"""Where a blot might be cut, if it is digits that touch. Which cuts are real is for the grouping model."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.ink.lines import writing_height
from digitpad.ink.pieces import Piece

CELLS = 22  # to the height of the writing
NARROWEST = 0.6  # a blot narrower than this many heights is left whole
APART = 5  # cells from one cut to the next
SIDESTEP = 0.3  # what it costs a cut to move one cell across; cutting through a cell of ink costs 1


def cut_across(piece: Piece, height: float) -> list[Piece]:
    """Parts from left to right. A cut runs from the top to the bottom, and bends round ink where it can."""
    box = piece.box
    if not NARROWEST * height < box.width < 40 * height or not 0.4 * height < box.height < 4 * height:
        return [piece]
    x, y = ((piece.spots - box[:2]) / max(height / CELLS, 1)).astype(np.intp).T
    shape = y.max() + 1, x.max() + 1
    ink = np.bincount(y * shape[1] + x, minlength=shape[0] * shape[1]).reshape(shape)
    ink = ink / ink.max()
    middle, apart = len(ink) // 2, max(round(APART * min(height / CELLS, 1)), 2)
    (upper, up), (lower, down) = _cheapest(ink[: middle + 1]), _cheapest(ink[middle:][::-1])
    costs = upper + lower - ink[middle]  # of the best cut through each cell of the middle row
    costs[: apart // 2 + 1] = costs[-apart // 2 :] = np.inf
    part = np.zeros(len(x), np.intp)
    while np.isfinite(costs[column := int(costs.argmin())]):
        part += x > np.concatenate([up[:, column], down[-2::-1, column]])[y]
        costs[max(column - apart + 1, 0) : column + apart] = np.inf
    return [Piece.of(piece.spots[part == number], piece.mark) for number in np.unique(part)]


def parted_between_lines(marks: list[Piece]) -> list[Piece]:
    """A blot that reaches across two lines of writing is cut where it is thinnest, near its middle."""
    if len(marks) < 5:
        return marks
    height = writing_height((mark.box for mark in marks), power=1)
    levels = np.array([mark.box.y for mark in marks if 0.7 * height < mark.box.height < 1.4 * height])
    pieces = []
    for mark in marks:
        box, y = mark.box, mark.spots[:, 1]
        ends = (box.top + height / 2, box.bottom - height / 2)
        if box.height > 1.8 * height > 18 and all((np.abs(levels - end) < height / 3).any() for end in ends):
            ink, _ = np.histogram(y, 5, (box.y - height / 4, box.y + height / 4))
            level = box.y + (ink.argmin() - 2) * height / 10
            pieces += [Piece.of(mark.spots[side], mark.mark) for side in (y <= level, y > level)]
        else:
            pieces.append(mark)
    return pieces


def _cheapest(ink: Array) -> tuple[Array, Array]:
    """For each cell of the last row: the cost of the best cut from the first row, and its column in each."""
    columns = np.arange(ink.shape[1])
    sources = (columns + np.array([[0], [-1], [1]])).clip(0, columns[-1])  # (3, columns)
    steps = np.array([[0], [SIDESTEP], [SIDESTEP]])
    costs, came_from = ink[0], []
    for row in ink[1:]:
        ways = costs[sources] + steps
        came_from.append(sources[ways.argmin(axis=0), columns])
        costs = ways.min(axis=0) + row
    paths = [columns]
    for source in reversed(came_from):
        paths.append(source[paths[-1]])
    return costs, np.array(paths[::-1])
