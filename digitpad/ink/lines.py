"""Sorting blobs of ink into lines of writing, by where they lie. Distances are in heights of the writing."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np

from digitpad.ink.pieces import Box

BODY = 0.5  # a blob this tall may be a whole digit, and so shows where its line runs
TALLEST = 2.3  # a blob taller than this is of another line
REACH = 0.45  # of a loose part, such as a comma or the bar of a 5, from its line
SPECK = 0.08  # a blob smaller than this starts no line
SMALL = 0.25  # and one smaller than this, only with others like it


def tallness(box: Box) -> float:
    """A dash has no height, but still says something of the size of the writing."""
    return max(box.height, box.width / 6)


def writing_height(boxes: Iterable[Box], power: int = 2) -> float:
    """The height of a typical large box, so that neither dust nor one long flourish sets the scale."""
    heights = sorted(map(tallness, boxes), reverse=True)
    weights = list(accumulate(height**power for height in heights))
    return heights[bisect_left(weights, weights[-1] / 2)]


def find_lines(boxes: Sequence[Box]) -> list[list[int]]:
    """The numbers of the boxes in each line, from the top. A box that is in no line is a stray."""
    usual = writing_height(boxes)
    free = dict(sorted(enumerate(boxes), key=lambda each: each[1].x))
    lines: list[list[int]] = []
    # Large blobs start the lines; but not outsize ones, which would take in two lines at once.
    for seed in sorted(free, key=lambda i: (tallness(boxes[i]) > 1.5 * usual, -tallness(boxes[i]))):
        if seed in free and tallness(boxes[seed]) >= SPECK * usual:
            lines.append(_grown(seed, free))
    heights = [writing_height(boxes[i] for i in line) for line in lines]
    kept: list[tuple[list[int], float]] = []
    for line, height in sorted([*zip(lines, heights), *(([i], 0.0) for i in free)], key=lambda e: -e[1]):
        hosts = [_host(boxes[i], height, kept, boxes) for i in line]
        bodies = sorted(
            boxes[i].x for i in line if height and boxes[i].height >= max(BODY * height, boxes[i].width / 1.5)
        )
        is_number = any(third - first < 3 * height for first, third in zip(bodies, bodies[2:]))
        if is_number or (not all(hosts) and (height >= SMALL * usual or len(bodies) > 1)):
            kept.append((line, height))
            continue
        for index, host in zip(line, hosts):
            if host:
                host.append(index)
    return sorted((line for line, _ in kept), key=lambda line: sum(boxes[i].y for i in line) / len(line))


def _grown(seed: int, free: dict[int, Box]) -> list[int]:
    """Follow a line both ways from the seed, taking its boxes out of `free`. It may slope or bend."""
    first, line = free.pop(seed), [seed]
    before, after = [i for i in free if free[i].x < first.x], [i for i in free if free[i].x >= first.x]
    for onward in (before[::-1], after):
        y, height = first.y, tallness(first)
        for index in onward:
            box = free[index]
            if abs(box.y - y) <= 0.55 * height and box.height <= TALLEST * height:
                line.append(index)
                del free[index]
                if box.height >= BODY * height:
                    y, height = 0.3 * y + 0.7 * box.y, 0.7 * height + 0.3 * box.height
    return line


def _host(
    box: Box, height: float, lines: list[tuple[list[int], float]], boxes: Sequence[Box]
) -> list[int] | None:
    """The line of much larger writing that a box lies close to, if there is one."""
    nearest, host = REACH, None
    for line, theirs in lines:
        if height < BODY * theirs:
            for other in (boxes[i] for i in line if abs(boxes[i].y - box.y) < 2 * theirs):
                # A dot reaches further to a digit beside it than to a sign, such as the bar of its own ÷.
                across = other.gap_across(box) * (0.5 if tallness(other) >= BODY * theirs else 3)
                if (gap := max(other.gap_down(box), across) / theirs) < nearest:
                    nearest, host = gap, line
    return host


def tilt_of(boxes: Sequence[Box]) -> float:
    """Degrees clockwise, within 45 of level, at which digits lie from their nearest neighbours; else 0."""
    usual = writing_height(boxes) if boxes else 0
    middles = np.array([complex(box.x, box.y) for box in boxes if box.size > 0.7 * usual][:300])
    if len(middles) < 3:
        return 0.0
    steps = middles[:, None] - middles
    steps = steps[np.arange(len(steps)), np.argsort(np.abs(steps))[:, 1]]
    # Four times the angle, so that rows and columns agree; a tilt is believed only if most of them do.
    mean = np.exp(4j * np.angle(steps)).mean()
    return float(np.degrees(np.angle(mean)) / 4) if abs(mean) > 0.7 else 0.0
