"""Taking the printed lines out of ruled and squared paper."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage

from digitpad.base.arrays import Array

_PROBES = 20  # a line is looked for in this many evenly spaced columns
_STEEPEST = 0.14  # about 8 degrees
_FAINTEST = 0.12  # as a share of the darkest ink; fainter lines do no harm


def without_ruling(strength: Array, peak: float) -> Array:
    """`strength` is (height, width) darkness. Returns it without thin lines that cross the picture."""
    if max(strength.shape) < 64 or min(strength.shape) < 24 or peak <= 0:
        return strength
    across, many = _lines(
        strength, peak, may_stop_short=min(strength.shape) > 100
    )  # less is one line of writing
    if not across.any():
        return strength
    # A 1 is a thin upright line too, so those are only suspect on paper that is ruled across.
    down = _lines(strength.T, peak, may_stop_short=many)[0].T
    # Ink that lies on a line is darker than the line, or wider.
    printed = 1.4 * np.maximum(across, down) + 0.6 * np.minimum(across, down)
    wider = max(round(line_width(strength > 0.5 * np.median(across[across > 0]))), 2) + 2
    cleaned = np.where(strength > printed, strength, ndimage.grey_opening(strength, (wider, wider)))
    # Where a stroke crosses a line there is ink on both sides, so close the gap again.
    gap = wider + 4
    mended: Array = np.minimum(strength, ndimage.grey_closing(cleaned, (gap, gap)))
    return mended


def line_width(ink: Array, percentile: int = 40) -> float:
    """A typical line's width, from the lengths of the runs of ink along rows and columns."""
    lengths = []
    for lines in (ink, ink.T):
        edges = np.flatnonzero(np.diff(lines[:: len(lines) // 150 + 1], prepend=False, append=False))
        lengths.append(edges[1::2] - edges[::2])
    runs = np.concatenate(lengths)
    return float(np.percentile(runs, percentile)) if len(runs) else 0.0


def _lines(strength: Array, peak: float, may_stop_short: bool) -> tuple[Array, bool]:
    """A picture of just the nearly level lines, and whether there were enough to be a ruled page."""
    height, width = strength.shape
    columns = np.linspace(0, width - 1, _PROBES + 2)[1:-1].astype(np.intp)
    probes = ndimage.white_tophat(strength[:, columns], (max(strength.shape) // 50 + 4, 1))
    probes = ndimage.maximum_filter1d(probes, 3, axis=0)  # a pixel of slack for a page that is not flat
    dark = max(_FAINTEST * peak, 2 * float(np.percentile(probes, 60)))  # above the paper's grain
    found = np.zeros((height + 2, width), np.float32)  # the first and last rows take what falls outside
    if np.count_nonzero(probes.max(axis=0) > dark) < _PROBES / 2:
        return found[1:-1], False

    # Try every slope at every height. A line is dark at nearly all of the probes that it crosses.
    steepest = min(_STEEPEST, height / width)
    slopes = np.arange(-steepest, steepest, 3 / width)
    drops = np.rint(np.outer(slopes, columns - width / 2)).astype(np.intp)  # (slopes, probes)
    margin = int(np.abs(drops).max())
    padded = np.pad(probes.T, ((0, 0), (2 * margin, 2 * margin)), constant_values=-1)  # -1 is outside
    windows = sliding_window_view(padded, height + 2 * margin, axis=1)
    along = windows[np.arange(_PROBES), drops + margin]  # (slopes, probes, heights)
    shares = (along > dark).sum(axis=1) / np.maximum((along >= 0).sum(axis=1), _PROBES / 4)
    best = (shares + along.clip(0).mean(axis=1) / peak).argmax(axis=0)  # the best slope at each height
    shares = shares[best, np.arange(len(best))]

    many = may_stop_short and ndimage.label(shares >= 0.6)[1] >= 4
    x = np.arange(width)
    for y in np.flatnonzero(shares >= (0.6 if many else 0.9)):
        seen = along[best[y], :, y]
        if many or seen.min() >= 0:
            level = dark / 2 + np.sort(seen[seen > dark])[-1 - np.count_nonzero(seen > dark) // 3]
            rows = (
                np.rint(y - margin + slopes[best[y]] * (x - width / 2)).astype(np.intp)
                + np.arange(3)[:, None]
            )
            rows = rows.clip(0, height + 1)
            found[rows, x] = np.maximum(found[rows, x], level)
    return found[1:-1], many
