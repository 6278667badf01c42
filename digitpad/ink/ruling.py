"""Taking the printed lines out of ruled and squared paper."""

import numpy as np
from scipy import ndimage

from digitpad.arrays import Array

_PROBES = 20  # a line is looked for in this many evenly spaced columns
_STEEPEST = 0.14  # about 8 degrees
_FAINTEST = 0.12  # as a share of the darkest ink; fainter lines do no harm


def without_ruling(strength: Array, peak: float) -> Array:
    """`strength` is (height, width) darkness. Returns it without thin lines that cross the picture."""
    if min(strength.shape) < 48:
        return strength
    across, many = _lines(strength, peak, may_stop_short=True)
    if not across.any():
        return strength
    # A 1 is a thin upright line too, so those are only suspect on paper that is ruled across.
    down = _lines(strength.T, peak, may_stop_short=many)[0].T
    cleaned = np.maximum(strength - 1.3 * np.maximum(across, down) - 0.6 * np.minimum(across, down), 0)
    # Where a stroke crosses a line there is ink on both sides, so close the gap again.
    gap = _thickness(strength) + 3
    mended: Array = np.minimum(strength, ndimage.grey_closing(cleaned, (gap, gap)))
    return mended


def _thickness(strength: Array) -> int:
    """Printed lines are thinner than this."""
    return int(max(strength.shape) // 200 + 4)


def _lines(strength: Array, peak: float, may_stop_short: bool) -> tuple[Array, bool]:
    """A picture of just the nearly level lines, and whether there were enough to be a ruled page."""
    height, width = strength.shape
    columns = np.linspace(0, width - 1, _PROBES + 2)[1:-1].astype(np.intp)
    probes = ndimage.white_tophat(strength[:, columns], (max(_thickness(strength), width // 40), 1))
    probes = ndimage.maximum_filter1d(probes, 3, axis=0)  # a pixel of slack for a page that is not flat
    found = np.zeros((height, width), np.float32)
    if np.count_nonzero(probes.max(axis=0) > _FAINTEST * peak) < _PROBES / 2:
        return found, False

    # Try every slope at every height. A line is dark at nearly all of the probes.
    slopes = np.arange(-_STEEPEST, _STEEPEST, 3 / width)
    drops = np.rint(np.outer(slopes, columns - width / 2)).astype(np.intp)  # (slopes, probes)
    margin = int(np.abs(drops).max())
    windows = np.lib.stride_tricks.sliding_window_view(
        np.pad(probes.T, ((0, 0), (margin, margin))), height, 1
    )
    along = windows[np.arange(_PROBES), drops + margin]  # (slopes, probes, height)
    hits = (along > _FAINTEST * peak).sum(axis=1)
    best = (hits + along.mean(axis=1) / max(peak, 1e-6)).argmax(axis=0)  # the best slope at each height
    hits = hits[best, np.arange(height)]

    many = may_stop_short and ndimage.label(hits >= 0.6 * _PROBES)[1] >= 4
    x = np.arange(width)
    for y in np.flatnonzero(hits >= (0.6 if many else 0.9) * _PROBES):
        path = np.rint(y + slopes[best[y]] * (x - width / 2)).astype(np.intp)
        level = np.percentile(along[best[y], :, y], 60)
        for rows in (path - 1, path, path + 1):
            rows = rows.clip(0, height - 1)
            found[rows, x] = np.maximum(found[rows, x], level)
    return found, many
