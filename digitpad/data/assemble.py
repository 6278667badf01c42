"""From the raw arrays of any reader to a Dataset: classes, picture shape and pixel scale."""

import math
import re
from dataclasses import dataclass, field
from unicodedata import normalize

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import MAX_CLASSES, Dataset, Options, Rows

_SMALLEST_PICTURE = 8  # pixels a side; 4, 9 or 16 columns are far more often measurements
PIXEL_NAME = re.compile(r"[^\d]{0,12}\d+([^\d]\d+)?")  # pixel0, 12, 1x1, V3, pixel_0_7


@dataclass
class Part:
    x: Array  # (rows, features) or (rows, height, width)
    labels: Array | None  # (rows,): numbers or text, as in the file


@dataclass
class Reading:
    """What a reader found."""

    parts: list[Part]  # the training part, then the test part if there is one
    label_source: str = ""
    features: tuple[str, ...] = ()
    has_header: bool = False
    class_names: dict[int, str] = field(default_factory=dict)  # for labels that are numbers
    transposed: bool = False


def assemble(name: str, reading: Reading, options: Options) -> Dataset:
    for part in reading.parts:
        _check(part, reading.parts[0])
    first = reading.parts[0].x
    shape = _shape(first, reading.features, options)
    is_picture = len(shape) == 2
    xs = [np.ascontiguousarray(part.x).reshape(len(part.x), -1) for part in reading.parts]
    if is_picture and (order := _pixel_order(reading.features)):
        xs = [x[:, order].copy() for x in xs]
    if is_picture and (reading.transposed if options.transpose is None else options.transpose):
        xs = [x.reshape(-1, *shape).swapaxes(1, 2).reshape(len(x), -1) for x in xs]
        shape = shape[::-1]

    classes, ys = _encode([part.labels for part in reading.parts], reading.class_names)
    train, *test = map(Rows, xs, ys)
    scale = options.scale if isinstance(options.scale, float | int) else _full_bright(first)
    return Dataset(
        name,
        train,
        test[0] if test else None,
        classes,
        shape,
        scale=float(scale) if is_picture else 1.0,
        features=() if is_picture else reading.features or tuple(f"x{i + 1}" for i in range(shape[0])),
        label_source=reading.label_source,
        has_header=reading.has_header,
        options=options,
    )


def _check(part: Part, first: Part) -> None:
    if part.x.size == 0:
        raise DigitpadError("holds no values to learn from")
    if part.x[0].size != first.x[0].size:
        raise DigitpadError(f"training rows have {first.x[0].size} values and test rows {part.x[0].size}")
    if part.labels is not None and len(part.labels) != len(part.x):
        raise DigitpadError(f"there are {len(part.x):,} rows but {len(part.labels):,} labels")
    for array in (part.x, part.labels):
        if (
            array is not None
            and array.dtype.kind == "f"
            and not np.isfinite([array.min(), array.max()]).all()
        ):
            raise DigitpadError(f"row {np.argwhere(~np.isfinite(array))[0, 0] + 1} has a NaN or infinity")


def picture_side(columns: int) -> int | None:
    side = math.isqrt(max(columns, 0))
    return side if side * side == columns and side >= _SMALLEST_PICTURE else None


def _shape(x: Array, names: tuple[str, ...], options: Options) -> tuple[int, ...]:
    size = x[0].size
    if options.scale == "none":
        return (size,)
    if x.ndim == 3:
        return tuple(x.shape[1:])
    if options.scale is not None:
        if math.isqrt(size) ** 2 != size:
            raise DigitpadError(f"{size} values a row cannot be a square picture, so it has no pixel scale")
        return (math.isqrt(size),) * 2
    side = picture_side(size)
    if side and x.min() >= 0 and x.max() <= 255 and all(map(PIXEL_NAME.fullmatch, names)):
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


def _encode(labels: list[Array | None], names: dict[int, str]) -> tuple[tuple[str, ...], list[Array | None]]:
    """The class names, and each part's labels as indexes into them. A regression has no classes."""
    present = [part for part in labels if part is not None]
    if not present:
        return (), labels
    distinct, index = np.unique(np.concatenate(present), return_inverse=True)
    try:
        numbers = distinct.astype(np.float64)
    except ValueError:
        classes, codes = _text_classes(distinct)
    else:
        if not np.isfinite(numbers).all():
            raise DigitpadError("a label is NaN or infinity")
        if (numbers != numbers.round()).any() or len(numbers) > MAX_CLASSES:
            classes, codes = (), numbers
        else:
            numbers, codes = np.unique(numbers, return_inverse=True)  # "7" and "7.0" are one class
            classes = tuple(names.get(int(number), str(int(number))) for number in numbers)
    parts = iter(np.split(codes[index], np.cumsum([len(part) for part in present])))
    return classes, [None if part is None else next(parts) for part in labels]


def _text_classes(distinct: Array) -> tuple[tuple[str, ...], Array]:
    texts = distinct.astype(str)
    # "Setosa" is "setosa" typed another way, but "A" and "a" are different letters.
    keys = [
        normalize("NFKC", text).casefold().rstrip(".") if len(text) > 1 else text for text in texts.tolist()
    ]
    _, first, codes = np.unique(keys, return_index=True, return_inverse=True)
    if len(first) > MAX_CLASSES:
        raise DigitpadError(f"{len(first):,} different labels is over the limit of {MAX_CLASSES:,} classes")
    return tuple(texts[first].tolist()), codes
