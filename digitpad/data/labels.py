"""From labels as a file has them to classes or amounts."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.dataset import MAX_CLASSES
from digitpad.data.names import folded, plain

FEW = 12  # in a table, more different whole numbers than this are amounts, unless their name says otherwise
_OF_CLASSES = {"label", "labels", "class", "digit", "category", "type", "标签", "类别"}


def encoded(
    labels: Array, words: tuple[str, ...], task: str | None, name: str, is_picture: bool
) -> tuple[tuple[str, ...], Array]:
    """The classes, and each label's place among them; or no classes, and the amounts.

    If there are `words`, the labels are places among them.
    """
    distinct, index = np.unique(labels, return_inverse=True)
    distinct = np.array(words)[distinct.astype(np.intp)] if words else distinct
    try:
        numbers = distinct.astype(np.float64)
    except ValueError:
        if task == "amounts":
            raise DigitpadError(
                tr("an amount is a number, but the labels are names such as {0!r}"), str(distinct[-1])
            ) from None
        # "Setosa" is "setosa" typed another way, but "A" and "a" are different letters.
        texts = distinct.astype(str).tolist()
        keys = [text if is_picture and len(text) == 1 else folded(text) for text in texts]
        _, firsts, codes = np.unique(keys, return_index=True, return_inverse=True)
        return _few([texts[first] for first in firsts]), codes[index]
    if not np.isfinite(numbers).all():
        raise DigitpadError(tr("a label is NaN or infinity"))
    values, codes = np.unique(numbers, return_inverse=True)  # "7" and "7.0" are one class
    if task == "amounts" or not (task or _are_classes(values, len(labels), name, is_picture)):
        return (), numbers[index]
    return _few([f"{value:.15g}" for value in values]), codes[index]


def _are_classes(values: Array, rows: int, name: str, is_picture: bool) -> bool:
    if (values != values.round()).any() or len(values) > MAX_CLASSES:
        return False
    do_repeat = rows >= 2 * len(values)
    if is_picture or len(values) <= 2 or (plain(name) in _OF_CLASSES and (do_repeat or len(values) <= FEW)):
        return True
    return len(values) <= FEW and (do_repeat or bool(np.abs(values).max() <= FEW))


def _few(classes: list[str]) -> tuple[str, ...]:
    if len(classes) > MAX_CLASSES:
        raise DigitpadError(
            tr("{0:,} different labels is over the limit of {1:,} classes"), len(classes), MAX_CLASSES
        )
    return tuple(classes)
