"""From the raw arrays of any reader to a Dataset: classes, picture shape and pixel scale."""

import math
import re
from dataclasses import dataclass, field, replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import Note, tr
from digitpad.data.account import Account
from digitpad.data.dataset import DIGITS, Categories, Dataset, Options, Rows
from digitpad.data.labels import encoded
from digitpad.data.upright import is_dark_on_white, is_transposed

_SMALLEST_PICTURE = 8  # pixels a side; 4, 9 or 16 columns are far more often measurements
PIXEL_NAME = re.compile(r"[^\d]{0,12}\d+([^\d]\d+)?")  # pixel0, 12, 1x1, V3, pixel_0_7


@dataclass
class Part:
    x: Array  # (rows, features) or (rows, height, width)
    labels: Array | None  # (rows,): numbers or text, as in the file; in a table, NaN for a gap
    words: tuple[str, ...] = ()  # if there are any, the labels are places among them
    writers: Array | None = None  # (rows,)


@dataclass
class Reading:
    """What a reader found."""

    parts: list[Part]  # the training part, then the test part if there is one
    label: str = ""
    features: tuple[str, ...] = ()
    has_header: bool = False
    class_names: dict[int, str] = field(default_factory=dict)  # for labels that are numbers
    transposed: bool | None = False  # None if only the pictures themselves can say which way round they are
    categories: Categories = ()
    account: Account = field(default_factory=Account)
    classes: tuple[str, ...] = ()  # if the file settles them itself; the labels are then places among them
    is_symbols: bool = False


def assemble(name: str, reading: Reading, options: Options) -> Dataset:
    account = _set_aside_unlabelled(reading)
    first = reading.parts[0]
    shape = (first.x.shape[1],) if reading.categories else _shape(first.x, reading.features, options)
    is_picture = len(shape) == 2
    for part in reading.parts:
        _check(part, first, may_have_gaps=bool(account.columns) and not is_picture)
    xs = [np.ascontiguousarray(part.x).reshape(len(part.x), -1) for part in reading.parts]

    named = {str(number): name for number, name in reading.class_names.items()}
    classes, labels = reading.classes, [part.labels for part in reading.parts if part.labels is not None]
    if labels and not classes:
        classes, codes = encoded(np.concatenate(labels), first.words, options.task, reading.label, is_picture)
        labels = np.split(codes, np.cumsum([len(each) for each in labels]))[:-1]
        classes = tuple(named.get(each, each) for each in classes)
    train, *test = (
        Rows(x, None if part.labels is None else labels.pop(0), part.writers)
        for x, part in zip(xs, reading.parts)
    )
    names = reading.features or tuple(f"x{i + 1}" for i in range(shape[0]))
    data = Dataset(
        name, train, test[0] if test else None, classes, shape, 1.0, () if is_picture else names,
        reading.label, reading.has_header, options, None, reading.categories, account, reading.is_symbols,
    )  # fmt: skip
    return _as_pictures(data, reading) if is_picture else data


def _set_aside_unlabelled(reading: Reading) -> Account:
    part, account = reading.parts[0], reading.account
    if not account.columns or part.labels is None or part.labels.dtype.kind != "f":
        return account
    known = ~np.isnan(part.labels)
    if known.all() or not known.any():
        part.labels = part.labels if known.any() else None
        return account
    part.x, part.labels = part.x[known], part.labels[known]
    count = len(known) - len(part.x)
    return replace(account, unlabelled=count).noting(
        Note(tr("Rows with no label were set aside: {0:,}."), (count,))
    )


def _as_pictures(data: Dataset, reading: Reading) -> Dataset:
    """With their pixels in order, bright on dark, and the right way round."""
    options, is_in_doubt = data.options, reading.transposed is None
    scale = options.scale if isinstance(options.scale, float | int) else _full_bright(data.train.x)
    order, notes = _pixel_order(reading.features), []
    parts = [rows for rows in (data.train, data.test) if rows]
    xs = [(rows.x.take(order, axis=1) if order else rows.x).reshape(-1, *data.shape) for rows in parts]
    if is_in_doubt and is_dark_on_white(xs[0], scale) if options.invert is None else options.invert:
        xs = [(scale - x.astype(np.float32)).clip(0).astype(x.dtype) for x in xs]
        notes.append(Note(tr("The pictures were dark on white, and were inverted."), (), True))
    transposed = reading.transposed if options.transpose is None else options.transpose
    if transposed is None and {*data.classes} <= {*DIGITS}:
        digits = np.array(data.classes, int)[data.train.labels] if data.classes else None
        transposed = is_transposed(xs[0], digits)
    if transposed:
        xs = [x.swapaxes(1, 2) for x in xs]
        notes.append(Note(tr("The pictures' rows and columns were swapped, to turn them upright."), (), True))
    train, *test = (
        replace(rows, x=np.ascontiguousarray(x).reshape(len(x), -1)) for x, rows in zip(xs, parts)
    )
    account = data.account
    return replace(
        data,
        train=train,
        test=test[0] if test else None,
        shape=xs[0].shape[1:],
        scale=float(scale),
        account=account.noting(*notes),
    )


def _check(part: Part, first: Part, may_have_gaps: bool) -> None:
    if part.x.size == 0:
        raise DigitpadError(tr("holds no values to learn from"))
    if part.x[0].size != first.x[0].size:
        raise DigitpadError(
            tr("training rows have {0} values and test rows {1}"), first.x[0].size, part.x[0].size
        )
    if part.labels is not None and len(part.labels) != len(part.x):
        raise DigitpadError(tr("there are {0:,} rows but {1:,} labels"), len(part.x), len(part.labels))
    for array in (part.labels,) if may_have_gaps else (part.x, part.labels):
        if (
            array is not None
            and array.dtype.kind == "f"
            and not np.isfinite([array.min(), array.max()]).all()
        ):
            raise DigitpadError(
                tr("row {0} has a NaN, a gap or infinity"), np.argwhere(~np.isfinite(array))[0, 0] + 1
            )


def picture_side(columns: int) -> int | None:
    side = math.isqrt(max(columns, 0))
    return side if side * side == columns and side >= _SMALLEST_PICTURE else None


def _shape(x: Array, names: tuple[str, ...], options: Options) -> tuple[int, ...]:
    size = math.prod(x.shape[1:])
    if options.scale == "none":
        return (size,)
    if x.ndim == 3:
        return tuple(x.shape[1:])
    if options.scale is not None:
        if math.isqrt(size) ** 2 != size:
            raise DigitpadError(
                tr("{0} values a row cannot be a square picture, so it has no pixel scale"), size
            )
        return (math.isqrt(size),) * 2
    side = picture_side(size)
    if side and len(x) and not (x.min() < 0 or x.max() > 255) and all(map(PIXEL_NAME.fullmatch, names)):
        return side, side
    return (size,)


def _pixel_order(names: tuple[str, ...]) -> list[int] | None:
    """Where each pixel is, if the columns are out of order: a sort by name puts pixel10 before pixel2."""
    numbers = [[int(number) for number in re.findall(r"\d+", name)] for name in names]
    return None if numbers == sorted(numbers) else sorted(range(len(names)), key=numbers.__getitem__)


def _full_bright(x: Array) -> float:
    brightest = float(x.max())
    usual = (1, 16, 255) if x[0].size == 64 else (1, 255)  # scikit-learn's 8x8 digits count to 16
    return next((value for value in usual if brightest <= value), brightest)
