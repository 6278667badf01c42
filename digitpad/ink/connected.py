"""Connected blots of ink."""

import numpy as np
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.ink.pieces import Piece


def find_blots(ink: Array, dark: Array | None = None, least: float = 1, most: int = 10**9) -> list[Piece]:
    """The `most` largest connected parts of a mask that have `least` pixels, and a `dark` one."""
    labels, count = ndimage.label(ink, np.ones((3, 3)))
    places = np.flatnonzero(ink)
    owners = labels.ravel()[places]
    areas = np.bincount(owners, minlength=count + 1)
    ends, is_wanted = areas.cumsum(), areas >= max(least, 1)
    if dark is not None:
        is_wanted &= np.bincount(owners[dark.ravel()[places]], minlength=count + 1) > 0
    wanted = np.flatnonzero(is_wanted)
    wanted = np.sort(wanted[np.argsort(-areas[wanted])[:most]])
    y, x = np.divmod(places[np.argsort(owners, kind="stable")], ink.shape[1])
    spots = np.array([x, y]).T
    return [Piece.of(spots[ends[label - 1] : ends[label]], number) for number, label in enumerate(wanted)]
