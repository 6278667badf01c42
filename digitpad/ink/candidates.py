"""The groups of a line's pieces that might be one symbol, and the picture of each that is judged."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from digitpad.base.arrays import Array
from digitpad.ink.lines import BODY, writing_height
from digitpad.ink.pieces import Box, Piece, box_of, joined

# A view has the candidate among its neighbours on the left, and close up on the right.
TALL, CONTEXT, CLOSE_UP = 28, 40, 24
SHAPE = (TALL, CONTEXT + CLOSE_UP)
NEIGHBOUR, PAPER, OWN = 0, 128, 255
ZOOM = 14  # pixels to the height of the writing
SEEN = 3  # heights to either side

WIDEST = 2.1  # no symbol is wider than this many heights of the writing...
LOOSEST = 0.45  # ...or has a wider gap in it
MOST = 6  # pieces in a candidate
_ENOUGH = 1000  # spots to draw a piece with

Group = tuple[Piece, ...]


class Line:
    """Where a line of writing runs, and how tall it is."""

    def __init__(self, pieces: Sequence[Piece], boxes: Collection[Box] = ()) -> None:
        """`boxes` say how large the writing is, where the pieces' own do not."""
        self.pieces = pieces
        stacks = _stacks(sorted(boxes or (piece.box for piece in pieces)))
        self.height = (
            writing_height(stacks, power=1) or 1.0
        )  # a line has little dust, and may have a tall "/"
        bodies = [box for box in stacks if box.height >= BODY * self.height] or stacks
        self._xs, ys = np.array(sorted((box.x, box.y) for box in bodies)).T
        self._ys = np.convolve(np.concatenate([ys[:1], ys, ys[-1:]]), [0.3, 0.4, 0.3], "valid")
        spots = np.concatenate([_few(piece) for piece in pieces])
        room = 3 * _ENOUGH * (1 + np.ptp(spots[:, 0]) / self.height)  # only a scribble has more
        spots = spots[:: int(len(spots) / room) + 1]
        self._spots = spots[np.argsort(spots[:, 0])].T.copy()  # (2, spots), from left to right

    def candidates(self, pieces: Sequence[Piece]) -> list[Group]:
        """Runs of pieces from left to right, and in the order that they were made in.

        The first finds a bar that was added later; the second, one that reaches over the next digit.
        """
        made = self._bundles(pieces)
        runs = (run for order in (made, sorted(made, key=lambda g: box_of(g).x)) for run in self._runs(order))
        return list({frozenset(run): run for run in runs}.values())

    def views(self, groups: Sequence[Group]) -> Array:
        """(groups, height, width) bytes."""
        views = np.full((len(groups), *SHAPE), PAPER, np.uint8)
        zoom = ZOOM / self.height
        for view, group in zip(views, groups):
            box, own = box_of(group), np.concatenate([_few(piece) for piece in group]).T
            middle = float(np.interp(box.x, self._xs, self._ys))
            first, end = self._spots[0].searchsorted([box.x - SEEN * self.height, box.x + SEEN * self.height])
            for (x, y), shade in ((self._spots[:, first:end], NEIGHBOUR), (own, OWN)):
                across = CONTEXT / 2 * np.tanh((x - box.x) * (2 * zoom / CONTEXT))  # far ink is squeezed in
                _plot(view[:, :CONTEXT], across, (y - middle) * zoom, shade)
            close = (CLOSE_UP - 3) / max(box.size, self.height / 3)
            _plot(view[:, CONTEXT:], (x - box.x) * close, (y - box.y) * close, OWN)
        return views

    def _bundles(self, pieces: Sequence[Piece]) -> list[Group]:
        """Each piece alone; unless a symbol is sketched in so many that no candidate could hold them."""
        xs = np.sort([piece.box.x for piece in pieces])
        bundles: dict[object, Group] = {}
        for piece in pieces:
            first, end = xs.searchsorted([piece.box.x - self.height / 2, piece.box.x + self.height / 2])
            key = (piece.box.x - xs[0]) // (self.height / 4) if end - first > MOST + 1 else piece
            bundles[key] = (*bundles.get(key, ()), piece)
        return list(bundles.values())

    def _runs(self, order: list[Group]) -> Iterator[Group]:
        boxes = [box_of(bundle) for bundle in order]
        for first, run in enumerate(order):
            yield run
            box = boxes[first]
            for bundle, more in zip(order[first + 1 : first + MOST], boxes[first + 1 : first + MOST]):
                gap, box = box.gap_across(more), joined([box, more])
                if box.width > WIDEST * self.height or gap > LOOSEST * self.height:
                    break
                yield (run := run + bundle)


def _stacks(boxes: list[Box]) -> list[Box]:
    """Boxes that lie mostly above, below or across each other, joined."""
    stacks: list[Box] = []
    for box in boxes:
        while stacks and -stacks[-1].gap_across(box) >= 0.6 * min(stacks[-1].width, box.width):
            box = joined([stacks.pop(), box])
        stacks.append(box)
    return stacks


def _few(piece: Piece) -> Array:
    return piece.spots[:: len(piece.spots) // _ENOUGH + 1]


def _plot(view: Array, x: Array, y: Array, shade: int) -> None:
    """With (0, 0) in the middle. Ink that falls above or below is drawn on the edge."""
    height, width = view.shape
    down = np.minimum(np.maximum(y + height / 2, 0), height - 1)
    view[down.astype(np.intp), np.minimum(x + width / 2, width - 1).astype(np.intp)] = shade
