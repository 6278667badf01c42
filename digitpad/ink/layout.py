"""Sorting pieces of ink into lines and glyphs, by where they lie.

A piece is a stroke on the canvas or a blot of ink in a picture. Geometry settles the clear cases
here; whether two close neighbours are one digit or two is left for the model to judge.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from digitpad.base.errors import DigitpadError

MAX_GLYPHS = 2000

# Sizes and distances, as shares of the height of the writing
TOUCHING = 0.06
SPECK = 0.16  # smaller than this is a dot or a slip
SMALL = 0.26  # smaller than this is a slip too, unless it touches a digit
NEAR = 0.3  # no gap inside a digit is wider
FRAGMENT = 0.5  # shorter than this is part of a digit, never a whole one


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    def join(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def gap_across(self, other: "Box") -> float:
        """Negative where the boxes overlap from left to right."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_down(self, other: "Box") -> float:
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    def gap(self, other: "Box") -> float:
        return max(self.gap_across(other), self.gap_down(other))


@dataclass(frozen=True)
class Cluster:
    """Pieces that belong together."""

    box: Box
    pieces: tuple[int, ...]  # indexes into the boxes that were arranged


def merged(clusters: Sequence[Cluster]) -> Cluster:
    box = reduce(Box.join, (cluster.box for cluster in clusters))
    return Cluster(box, sum((cluster.pieces for cluster in clusters), ()))


def arrange(boxes: Sequence[Box]) -> list[list[Cluster]]:
    """Lines from top to bottom, each with its clusters from left to right. Stray marks are dropped."""
    if not boxes:
        return []
    pieces = [Cluster(box, (index,)) for index, box in enumerate(boxes)]
    height = _writing_height(pieces)
    blobs = _blobs([piece for piece in pieces if not _is_underline(piece.box, height)] or pieces, height)
    if len(blobs) > MAX_GLYPHS:
        raise DigitpadError(f"found more than the limit of {MAX_GLYPHS:,} glyphs")

    arranged = []
    for line in _lines(blobs):
        height = _writing_height(line)
        kept = [piece for blob in line for piece in _without_specks([pieces[i] for i in blob.pieces], height)]
        arranged.append(_attach_fragments(_stacked(kept or line), height))
    return arranged


def _writing_height(clusters: Sequence[Cluster]) -> float:
    """The height of a typical large piece, so that neither dust nor one long flourish sets the scale."""
    heights = sorted((max(c.box.height, c.box.width / 5) for c in clusters), reverse=True)
    weights = list(accumulate(height * height for height in heights))
    return heights[bisect_left(weights, weights[-1] / 2)]


def _is_underline(box: Box, height: float) -> bool:
    return box.width > 2.2 * height and box.height < 0.4 * height


def _blobs(pieces: list[Cluster], height: float) -> list[Cluster]:
    """Merge pieces whose boxes touch. However many strokes a digit takes, its blob has its size."""
    done: list[Cluster] = []
    reachable: list[Cluster] = []
    for piece in sorted(pieces, key=lambda piece: piece.box.left):
        touching = [piece]
        apart: list[Cluster] = []
        for blob in reachable:
            if blob.box.gap(piece.box) <= TOUCHING * height:
                touching.append(blob)
            else:
                (apart if blob.box.gap_across(piece.box) <= TOUCHING * height else done).append(blob)
        reachable = [*apart, merged(touching)]
    return done + reachable


def _lines(blobs: list[Cluster]) -> list[list[Cluster]]:
    height = _writing_height(blobs)
    least = min(FRAGMENT * height, max(blob.box.height for blob in blobs))
    # Each blob continues the line whose end is most level with it, so lines may slope.
    lines: list[list[Cluster]] = []
    for blob in sorted((blob for blob in blobs if blob.box.height >= least), key=lambda blob: blob.box.left):
        line = min(lines, key=lambda line: _latest(line).gap_down(blob.box), default=None)
        if line and (_is_level(_latest(line), blob.box) or _is_other_half(line, blob.box)):
            line.append(blob)
        else:
            lines.append([blob])
    lines.sort(key=lambda line: line[0].box.top + line[0].box.bottom)

    tall = [(blob.box, line) for line in lines for blob in line]
    for blob in blobs:
        if SPECK * height <= blob.box.size and blob.box.height < least:
            box, line = min(tall, key=lambda entry: entry[0].gap(blob.box))
            if box.gap_down(blob.box) < NEAR * height:
                line.append(blob)
    return lines


def _latest(line: list[Cluster]) -> Box:
    """Two blobs rather than one, as the last may be only the top of a digit."""
    return merged(line[-2:]).box


def _is_level(a: Box, b: Box) -> bool:
    return a.gap_down(b) <= -0.25 * min(a.height, b.height)


def _is_other_half(line: list[Cluster], box: Box) -> bool:
    """An 8 drawn as two rings that do not quite meet is not two lines of one glyph each."""
    first = line[0].box
    are_round = all(each.width > 0.7 * each.height for each in (first, box))
    reach = (0.45 if are_round else 0.2) * max(box.height, first.height)
    return len(line) == 1 and first.gap(box) < reach


def _without_specks(blob: list[Cluster], height: float) -> list[Cluster]:
    """Specks are stray, unless there are so many in a row that the line itself is made of them."""
    sizes = [piece.box.size for piece in blob if piece.box.size < SPECK * height]
    if sum(sizes) > 0.6 * height:
        return [merged(blob)]
    return [piece for piece in blob if piece.box.size >= SPECK * height]


def _stacked(line: list[Cluster]) -> list[Cluster]:
    """Merge pieces that lie mostly above, below or across each other."""
    clusters: list[Cluster] = []
    for piece in sorted(line, key=lambda piece: piece.box.left):
        while clusters and _is_stacked(clusters[-1].box, piece.box):
            piece = merged([clusters.pop(), piece])
        clusters.append(piece)
    return clusters


def _is_stacked(a: Box, b: Box) -> bool:
    is_slip = min(a.size, b.size) < SMALL * max(a.height, b.height) and a.gap_down(b) > 0
    return -a.gap_across(b) >= 0.6 * min(a.width, b.width) and not is_slip


def _attach_fragments(line: list[Cluster], height: float) -> list[Cluster]:
    """Join each short cluster, such as the bar of a 5, to the digit beside it, or else drop it."""
    digits = [cluster for cluster in line if cluster.box.height >= FRAGMENT * height]
    if not digits:
        return [merged(line)]
    for fragment in (cluster for cluster in line if cluster.box.height < FRAGMENT * height):
        box = fragment.box
        # A loose bar belongs to the digit on its left, even when it reaches nearer to the next.
        nearest = min(
            range(len(digits)), key=lambda i: digits[i].box.gap_across(box._replace(right=box.left))
        )
        gap = digits[nearest].box.gap(box)
        is_whole = box.height > 0.35 * height and box.width < 1.5 * box.height  # a small 0, say
        if gap < (TOUCHING if is_whole or box.size < SMALL * height else NEAR) * height:
            digits[nearest] = merged([digits[nearest], fragment])
        elif is_whole:
            digits.append(fragment)
    return sorted(digits, key=lambda cluster: cluster.box.left + cluster.box.right)
