"""IDX files: the format of MNIST, Fashion-MNIST and EMNIST."""

import math
import re
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size
from digitpad.data.stream import opened

_TYPES = {8: "u1", 9: "i1", 11: ">i2", 12: ">i4", 13: ">f4", 14: ">f8"}
_CHUNK = 1 << 20

FASHION = (
    "T-shirt", "Trouser", "Pullover", "Dress", "Coat", "Sandal", "Shirt", "Sneaker", "Bag", "Ankle boot"
)  # fmt: skip
# Fashion-MNIST's files have the same names as MNIST's, so its two parts are known by their first labels.
_FASHION_BEGINS = [9, 0, 0, 3, 0, 2, 7, 2, 5, 5], [9, 2, 1, 1, 6, 1, 4, 6, 5, 7]


def accepts(path: Path) -> bool:
    if path.is_dir():
        return any(_dimensions(file) > 1 for file in _candidates(path))
    return _dimensions(path) > 0


def read(path: Path, options: Options, report: Report) -> Reading:
    """A folder gives its training and test files. A file gives itself, with its labels from beside it."""
    # Some unpackers put each file alone in a folder of the same name.
    folder = path if path.is_dir() else path.parent
    if folder != path and _key(folder) == _key(path):
        folder = folder.parent
    files = _candidates(folder)
    if not path.is_dir():
        files = [*(file for file in files if _key(file) == _key(path)), path]
    pictures = {_key(file): file for file in files if _dimensions(file) > 1}
    labels = {_key(file): file for file in files if _dimensions(file) == 1}

    keys = sorted(pictures, key=_is_test) if path.is_dir() else [_key(path)]
    if keys[0] not in pictures:
        raise DigitpadError(
            tr("{0}: this file holds labels only, and no pictures were found beside it"), path
        )
    if len(keys) > 1 and [_is_test(key) for key in keys] != [False, True]:
        names = ", ".join(pictures[key].name for key in keys)
        raise DigitpadError(
            tr("{0}: holds more than one data set ({1}); choose one of the files"), path, names
        )

    parts = [
        Part(read_array(pictures[key], report), read_array(labels[key]) if key in labels else None)
        for key in keys
    ]
    return Reading(
        parts,
        label=labels[keys[0]].name if keys[0] in labels else "",
        class_names=_class_names(pictures[keys[0]], parts[0].labels),
        transposed=pictures[keys[0]].name.lower().startswith("emnist"),
    )


def read_array(path: Path, report: Report = lambda share: None) -> Array:
    with opened(path, report) as file:
        _, _, kind, dimensions = file.read(4)
        shape = [int.from_bytes(file.read(4), "big") for _ in range(dimensions)]
        if 0 in shape:
            raise DigitpadError(tr("the file holds no rows"))
        dtype = np.dtype(_TYPES[kind])
        check_size(shape[0], math.prod(shape[1:]), dtype.itemsize)
        array = np.empty(shape, dtype)
        space = array.reshape(-1).view(np.uint8)
        for first in range(0, len(space), _CHUNK):
            chunk = space[first : first + _CHUNK]
            if file.readinto(chunk.data) < len(chunk):
                raise DigitpadError(tr("the file is cut short: its header promises {0:,} rows"), shape[0])
        file.read(1)  # reaching the end makes gzip check its checksum
    return array.astype(dtype.newbyteorder("="), copy=False)


def _dimensions(path: Path) -> int:
    """How many axes the file's array has; 0 if it is not an IDX file."""
    with opened(path) as file:
        magic = file.read(4)
    return magic[3] if len(magic) == 4 and magic[:2] == b"\0\0" and magic[2] in _TYPES else 0


def _candidates(folder: Path) -> list[Path]:
    named = re.compile("idx|ubyte|images|labels", re.IGNORECASE)
    found = sorted([*folder.glob("*"), *folder.glob("*/*")], key=lambda file: -len(file.parts))
    return [file for file in found if named.search(file.name) and file.name[0] != "." and file.is_file()]


def _key(path: Path) -> str:
    """What a pictures file and its labels file have in common, however they were unpacked."""
    return re.sub(r"images?|labels?|idx\d?|ubyte|\.gz$|\(\d\)|[-_. ]", "", path.name.lower())


def _is_test(key: str) -> bool:
    return "t10k" in key or "test" in key


def _class_names(pictures: Path, labels: Array | None) -> dict[int, str]:
    if labels is not None and labels[:10].tolist() in _FASHION_BEGINS:
        return dict(enumerate(FASHION))
    # EMNIST lists each label's character code in a file such as emnist-letters-mapping.txt.
    mapping = pictures.with_name(re.split("train|test", pictures.name)[0] + "mapping.txt")
    if not mapping.is_file():
        return {}
    with opened(mapping) as file:
        codes = re.findall(rb"^(\d+)\s+(\d{2,3})\b", file.read(), re.MULTILINE)
    return {int(label): chr(int(code)) for label, code in codes}
