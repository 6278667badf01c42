"""The book's two matrices, wih and who, as its readers save them and load them."""

import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, atomic_write
from digitpad.base.words import tr
from digitpad.data import npz
from digitpad.data.assemble import picture_side
from digitpad.data.load import load_dataset
from digitpad.models.foreign import BOOK, SCALINGS, UNIT, adopted, with_scaling_found
from digitpad.models.model import Model
from digitpad.models.recipe import THE_BOOKS
from digitpad.nn.activations import Sigmoid
from digitpad.nn.book_network import BookNetwork
from digitpad.nn.dense import Dense
from digitpad.nn.layer import MAX_WEIGHTS
from digitpad.nn.network import Network

TEXT = (".csv", ".txt")
PICKLES = (".pkl", ".pickle", ".p", ".joblib", ".pt", ".pth")
NO_PICKLES = tr(
    "opening a pickle can run any code, so digitpad never does. Save the arrays, and open wih.npy:\n"
    'numpy.save("wih.npy", n.wih)\nnumpy.save("who.npy", n.who)'
)
_PAIRS = (
    ("wih", "who"),
    ("w_ih", "w_ho"),
    ("input_hidden", "hidden_output"),
    ("weights_ih", "weights_ho"),
    ("w1", "w2"),
)


def accepts(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".npz":
        return len(names := _members(path)) == 2 and "about" not in names and not npz.has_inputs(names)
    return suffix in (".npy", *PICKLES) or (suffix in TEXT and _partner(path) is not None)


def read(path: Path) -> Model:
    with blaming(path, tr("not plain arrays, or damaged ones"), *npz.DAMAGE):
        first, second = _both(path) if path.suffix.lower() == ".npz" else (_matrix(path), _beside(path))
        found = [from_matrices(*pair, name=_name(path)) for pair in _ways_round(first, second)]
        if not found:
            raise DigitpadError(
                tr("matrices shaped {0} and {1} share no hidden layer"), first.shape, second.shape
            )
    fitted = (with_scaling_found(replace(each, scaling=SCALINGS[UNIT]), BOOK) for each in found)
    return replace(max(fitted, key=lambda each: each.run.accuracy or 0), origin=str(path.absolute()))


def from_book(network: BookNetwork, name: str) -> Model:
    model = from_matrices(network.wih, network.who, name)
    recipe = replace(
        model.run.recipe, learning_rate=network.learning_rate, true_gradient=network.true_gradient
    )
    return replace(model, run=replace(model.run, recipe=recipe))


def from_matrices(wih: Array, who: Array, name: str) -> Model:
    """wih is (hidden, inputs), and who is (outputs, hidden)."""
    side = picture_side(wih.shape[1]) if len(who) > 1 else None
    dtype = np.float32 if side else np.float64
    first, last = (Dense.from_book(w, dtype) for w in (wih, who))
    network = Network([first, Sigmoid(), last, Sigmoid()])
    recipe = replace(THE_BOOKS, layers=f"dense {len(wih)}")
    model = adopted(network, (side, side) if side else wih.shape[1:], len(who), recipe, name)
    return replace(model, scaling=SCALINGS[BOOK]) if side else model


def is_book_shaped(model: Model) -> bool:
    has_its_layers = [type(layer) for layer in model.network.layers] == [Dense, Sigmoid, Dense, Sigmoid]
    has_biases = any(layer.bias.any() for _, layer in model.network.weighted_layers())
    return has_its_layers and not has_biases and model.input_shape == model.shape


def export_weights(model: Model, path: FileName) -> None:
    """As the book has them: both in an .npz, or else in a file named for wih, and its partner."""
    layers, suffix = [layer for _, layer in model.network.weighted_layers()], Path(path).suffix.lower()
    if not is_book_shaped(model):
        raise DigitpadError(
            tr("the model {0} is not like the book's: two matrices, sigmoids and no biases. Use .onnx"),
            model.name,
        )
    wih, who = (np.array(layer.weights.T, np.float64, order="C") for layer in layers)
    for place, matrix in zip(files_for(path), (wih, who)):
        with atomic_write(place) as file:
            if suffix == ".npz":
                np.savez(file, wih=wih, who=who)
            elif suffix == ".npy":
                np.save(file, matrix)
            else:
                np.savetxt(file, matrix, delimiter="," if suffix == ".csv" else " ")


def files_for(path: FileName) -> list[Path]:
    """Those that `export_weights` writes."""
    path = Path(path)
    if path.suffix.lower() == ".npz":
        return [path]
    if path.suffix.lower() not in (".npy", *TEXT) or "wih" not in path.stem:
        raise DigitpadError(
            tr("{0}: name an .onnx or an .npz; or an .npy, .csv or .txt with wih in its name"), path
        )
    return [path, path.with_name(path.name.replace("wih", "who"))]


def _partner(path: Path) -> str | None:
    """The other file's name, in lower case."""
    for own, other in (each for pair in _PAIRS for each in (pair, pair[::-1])):
        # "who" is a word too, so it must stand alone or follow "saved" or the like.
        pattern = rf"(^|[\W_\d]|saved|weights?|my){own}(?![a-z])"
        name, count = re.subn(pattern, rf"\g<1>{other}", path.name.lower(), count=1)
        if count and (own == "wih" or path.suffix.lower() == ".npy" or _sibling(path, name)):
            return name
    return None


def _sibling(path: Path, name: str) -> Path | None:
    return next((each for each in path.parent.iterdir() if each.name.lower() == name), None)


def _beside(path: Path) -> Array:
    name = _partner(path)
    if not (name and (other := _sibling(path, name))):
        raise DigitpadError(tr("its partner {0} must lie beside it; name the two wih and who"), name or "who")
    with blaming(other.name, tr("not a plain array, or a damaged one"), *npz.DAMAGE):
        return _matrix(other)


def _matrix(path: Path) -> Array:
    if path.suffix.lower() in TEXT:
        return load_dataset(path, label_column="none", scale="none").train.x
    with path.open("rb") as file:
        start = file.read(128)
    if path.suffix.lower() in PICKLES or start[:1] == b"\x80" or b"'|O'" in start:
        raise DigitpadError(NO_PICKLES)
    return _checked(np.load(path, mmap_mode="r", allow_pickle=False))


def _both(path: Path) -> tuple[Array, Array]:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
        if sum(entry.file_size for entry in archive.zip.infolist()) > 9 * MAX_WEIGHTS:
            raise DigitpadError(tr("it is over the limit of {0:,} weights"), MAX_WEIGHTS)
        first, second = (_checked(archive[name]) for name in archive)
    return first, second


def _checked(matrix: Array) -> Array:
    if matrix.ndim != 2 or matrix.dtype.kind not in "fiu" or not 0 < matrix.size <= MAX_WEIGHTS:
        raise DigitpadError(
            tr("expected a matrix of up to {0:,} weights; found {1} shaped {2}"),
            MAX_WEIGHTS,
            matrix.dtype,
            matrix.shape,
        )
    return np.array(matrix)


def _ways_round(first: Array, second: Array) -> list[tuple[Array, Array]]:
    """Each (wih, who) that the two could be, the book's way round first. Inputs outnumber outputs."""
    if not (np.isfinite(first).all() and np.isfinite(second).all()):
        raise DigitpadError(tr("the weights hold values that are not finite numbers"))
    pairs = [(a, b) for x, y in ((first, second), (second, first)) for a in (x, x.T) for b in (y, y.T)]
    fitting = [(wih, who) for wih, who in pairs if len(wih) == who.shape[1] and wih.shape[1] >= len(who)]
    return [pair for pair in fitting if (pair[0].shape[1], len(pair[1])) == (784, 10)] or fitting[:1]


def _members(path: Path) -> list[str]:
    with suppress(OSError, *npz.DAMAGE), zipfile.ZipFile(path) as archive:
        return [name.removesuffix(".npy") for name in archive.namelist()]
    return []


def _name(path: Path) -> str:
    return path.stem if path.suffix.lower() == ".npz" else f"{path.absolute().parent.name}/{path.stem}"[-60:]
