"""The model file: a NumPy .npz of arrays, with one JSON text that says how they fit together."""

import json
import math
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, atomic_write
from digitpad.base.words import tr
from digitpad.data.dataset import MAX_FEATURES
from digitpad.data.encoding import Encoding
from digitpad.data.split import Split
from digitpad.models import book_weights, format_1, onnx_import
from digitpad.models.model import Model, Point, Run, Scaling
from digitpad.models.recipe import Recipe
from digitpad.nn.book_network import BookNetwork
from digitpad.nn.convolution import Convolution
from digitpad.nn.layer import MAX_WEIGHTS
from digitpad.nn.network import LAYERS, Network

FORMAT = 2
FOREIGN = (book_weights, onnx_import)  # each has accepts(path) and read(path)
_UNFINISHED = "unfinished."

# The ways in which zipfile, NumPy and json turn down a file, or our own code trips over its contents.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, AttributeError,
    RuntimeError, MemoryError, ArithmeticError,
)  # fmt: skip


def save_model(model: Model | BookNetwork, path: FileName) -> None:
    """Write the model to `path`. A file already there is replaced whole, or not at all."""
    model = book_weights.from_book(model, Path(path).stem) if isinstance(model, BookNetwork) else model
    arrays: dict[str, Any] = {"input.factor": model.scaling.factor, "input.offset": model.scaling.offset}
    arrays |= {_UNFINISHED + name: array for name, array in model.unfinished.items()}
    layers, recipe = [], model.run.recipe
    for index, layer in enumerate(model.network.layers):
        described = {"kind": type(layer).__name__}
        for name, value in vars(layer).items():
            if isinstance(value, np.ndarray):
                arrays[f"{index}.{name}"] = value
            else:
                described[name] = value
        layers.append(described)
    about: dict[str, Any] = {
        "format": FORMAT,
        "name": model.name,
        "shape": model.shape,
        "classes": model.classes,
        "features": model.features,
        "example": model.example,
        "label": model.label,
        "is_symbols": model.is_symbols,
        **asdict(model.encoding),
        "target_scaling": asdict(model.target_scaling),
        "layers": layers,
        "run": asdict(model.run) | {"settings": recipe.as_json(), "source": recipe.source},
    }
    del about["run"]["recipe"]
    with atomic_write(path) as file:
        np.savez(file, about=np.bytes_(json.dumps(about)), **arrays)


def read_model(path: FileName) -> Model:
    """One of ours, the book's weights, or ONNX."""
    for foreign in FOREIGN:
        if foreign.accepts(Path(path)):
            return cast(Model, foreign.read(Path(path)))
    with _opened(path) as (about, archive):
        arrays = {name: archive[name] for name in archive if name != "about"}
        if not all(array.dtype.kind == "f" and np.isfinite(array).all() for array in arrays.values()):
            raise DigitpadError(tr("the model holds values that are not finite numbers"))
        layers = []
        for index, described in enumerate(about["layers"]):
            layers.append(LAYERS[described.pop("kind")](**described, **_under(f"{index}.", arrays)))
        model = Model(
            Network(layers),
            shape=tuple(about["shape"]),
            classes=tuple(map(str, about["classes"])),
            scaling=Scaling(arrays["input.factor"], arrays["input.offset"]),
            target_scaling=Scaling(**about["target_scaling"]),
            features=tuple(map(str, about["features"])),
            example=tuple(map(float, about["example"])),
            name=str(about["name"]) or Path(path).stem,
            run=_run(about["run"]),
            unfinished=_under(_UNFINISHED, arrays),
            encoding=Encoding(
                tuple(tuple(map(str, words)) for words in about.get("categories", ())),
                tuple(map(float, about.get("fills", ()))),
                tuple(about.get("extras", ())),
            ),
            label=str(about.get("label", "")),
            is_symbols=bool(about.get("is_symbols")),
            origin=str(Path(path).absolute()),
        )
        if not _fits_together(model):
            raise DigitpadError(tr("the shapes of the model's layers do not fit together"))
        return model


def is_model_file(path: Path) -> bool:
    """Data sets come as .npz too. A damaged archive counts as a model, for `read_model` to explain."""
    try:
        if any(foreign.accepts(path) for foreign in FOREIGN):
            return True
        with zipfile.ZipFile(path) as archive:
            return "about.npy" in archive.namelist()
    except (OSError, *_DAMAGE):
        return path.suffix.lower() == ".npz"


def read_summary(path: FileName) -> tuple[str, Run]:
    """The model's name and run, without reading its weights."""
    with _opened(path) as (about, _):
        return str(about["name"]) or Path(path).stem, _run(about["run"])


@contextmanager
def _opened(path: FileName) -> Iterator[tuple[dict[str, Any], Any]]:
    with (
        blaming(path, tr("not a digitpad model, or a damaged one"), *_DAMAGE),
        Path(path).open("rb") as file,
        np.load(file, allow_pickle=False) as archive,
    ):
        if sum(entry.file_size for entry in archive.zip.infolist()) > 17 * MAX_WEIGHTS:  # with an optimiser's
            raise DigitpadError(tr("the model is over the limit of {0:,} weights"), MAX_WEIGHTS)
        about = json.loads(archive["about"].item())
        if about["format"] > FORMAT:
            raise DigitpadError(
                tr("saved in the newer format {0}; upgrade digitpad to open it"), about["format"]
            )
        if about["format"] == 1:
            format_1.upgrade(about, archive)
        yield about, archive


def _under(prefix: str, arrays: dict[str, Array]) -> dict[str, Array]:
    return {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}


def _run(stored: dict[str, Any]) -> Run:
    """Every field is converted, so that a damaged one fails here and not when it is shown."""

    def number(value: Any) -> Any:
        return None if value is None else float(value)

    settings = stored["settings"]
    return Run(
        Recipe(**settings | {"source": dict(stored["source"]), "split": Split(**settings["split"])}),
        command=tuple(map(str, stored["command"])),
        curve=tuple(
            Point(**{key: number(value) for key, value in point.items()}) for point in stored["curve"]
        ),
        seconds=float(stored["seconds"]),
        accuracy=number(stored["accuracy"]),
        mean_error=number(stored["mean_error"]),
        mouse_accuracy=number(stored.get("mouse_accuracy")),
        baseline=number(stored.get("baseline")),
        test_rows=int(stored.get("test_rows", 0)),
        stopped=bool(stored["stopped"]),
        created=str(stored["created"]),
        step=int(stored["step"]),
        digest=int(stored["digest"]),
        steps_an_epoch=max(int(stored.get("steps_an_epoch", 1)), 1),
        loss_floor=float(stored.get("loss_floor", 0)),
        dead_units=float(stored.get("dead_units", 0)),
        diverged=bool(stored.get("diverged")),
    )


def _fits_together(model: Model) -> bool:
    """Whether a blank sample passes through to one output for each class."""
    if len(model.shape) not in (1, 2) or not 0 < math.prod(model.shape) <= MAX_FEATURES:
        return False
    if len(model.classes) < 2 and (model.classes or model.is_picture):
        return False
    if not model.is_picture and not len(model.features) == len(model.example) == model.shape[0]:
        return False
    if not {len(model.categories), len(model.encoding.fills)} <= {0, len(model.features)}:
        return False
    try:
        x: Array = model.inputs(np.zeros(model.shape))
        for layer in model.network.layers:
            if isinstance(layer, Convolution) and layer.padding > len(layer.weights):
                return False
            x, _ = layer.forward(x, None)
            vectors = [value for value in vars(layer).values() if np.ndim(value) == 1]
            if any(len(vector) != x.shape[-1] for vector in vectors):
                return False
    except ValueError:
        return False
    has_output = isinstance(model.network.layers[-1], model.run.recipe.loss.activation)
    return has_output and x.shape == (1, len(model.output_names))
