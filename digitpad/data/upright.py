"""Tables of digits that are not as MNIST's are: dark on white, or transposed, as EMNIST's are."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.glyphs import mouse_digits
from digitpad.ink.render import SIDE

_SAMPLE = 200


def is_dark_on_white(pictures: Array, full_bright: float) -> bool:
    """`pictures` is (rows, height, width). Paper is all round the edge, and a photograph has none."""
    some = pictures[:: len(pictures) // _SAMPLE + 1]
    rim = np.concatenate([some[:, 0], some[:, -1], some[:, :, 0], some[:, :, -1]], axis=1)
    return bool(np.mean(rim > 0.85 * full_bright) > 0.85)


def is_transposed(pictures: Array, digits: Array | None) -> bool:
    """Whether they are far more like glyphs the other way round: of their own `digits`, if known."""
    glyphs, step = mouse_digits().train, len(pictures) // _SAMPLE + 1
    if pictures.shape[1:] != (SIDE, SIDE) or len(pictures) < (3 if digits is not None else 10):
        return False
    some = pictures[::step].astype(np.float32)
    likeness = [_unit(each) @ _unit(glyphs.x.astype(np.float32)).T for each in (some, some.swapaxes(1, 2))]
    if digits is not None:
        likeness = [each * (digits[::step, None] == glyphs.labels) for each in likeness]
    as_they_are, turned = (each.max(axis=1) for each in likeness)
    return bool(np.mean(turned > as_they_are) > 0.75 and np.median(turned) > 0.72)


def _unit(pictures: Array) -> Array:
    rows = pictures.reshape(len(pictures), -1)
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9))
