"""The models a user can choose from: those that ship with digitpad, and their own saved runs.

Each run is one file, and there is no index. So a damaged file, a crash or a second copy of the
app can affect that one run and no other.
"""

import itertools
import os
import re
import tempfile
import uuid
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from digitpad.base.assets import WEIGHTS, home
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, sweep
from digitpad.base.words import tr
from digitpad.models.file import read_model, read_summary, save_model
from digitpad.models.model import Model, Run

SHIPPED = ("best", "cnn", "mlp", "book")  # the most accurate first
MAX_NAME = 100


@dataclass(frozen=True)
class SavedRun:
    name: str
    path: Path
    run: Run


def load_model(name: FileName = SHIPPED[0]) -> Model:
    """A shipped model, a saved run or a model file."""
    if name in SHIPPED:
        return shipped(str(name))
    if isinstance(name, str) and (saved := _named(name)):
        return replace(read_model(saved.path), name=saved.name)
    if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises on a very long name)
        raise DigitpadError(
            tr("{0}: no such file, saved run or shipped model ({1})"), name, ", ".join(SHIPPED)
        )
    return read_model(name)


@cache
def shipped(name: str) -> Model:
    model = replace(read_model(WEIGHTS / f"{name}.npz"), name=name, origin=name)
    for array in model.network.learned():
        array.flags.writeable = False  # every caller shares this one copy
    return model


def list_runs() -> list[SavedRun]:
    """The saved runs that can be read, oldest first."""
    return scan()[0]


def scan(folder: Path | None = None) -> tuple[list[SavedRun], list[DigitpadError]]:
    """The saved runs, and what is wrong with each other file. A lesson has its own `folder`."""
    runs, problems, folder = [], [], folder or home() / "runs"
    sweep(folder)
    for path in folder.glob("*.npz"):
        try:
            with blaming(path):
                status = path.stat()
            runs.append(_summary(path, (status.st_mtime_ns, status.st_size, status.st_ino)))
        except DigitpadError as error:
            problems.append(error)
    # A file that was copied into the folder by hand must not hide behind another model's name.
    named: dict[str, SavedRun] = {}
    for saved in sorted(runs, key=lambda saved: (saved.run.created, len(saved.path.name), saved.path)):
        is_taken = saved.name in SHIPPED or saved.name in named
        name = f"{saved.name} ({saved.path.stem})" if is_taken else saved.name
        named[name] = replace(saved, name=name)
    return list(named.values()), problems


@lru_cache(maxsize=1000)
def _summary(path: Path, version: tuple[int, int, int]) -> SavedRun:
    name, run = read_summary(path)
    return SavedRun(name, path, run)


def find_run(name: str | SavedRun) -> SavedRun:
    if saved := name if isinstance(name, SavedRun) else _named(name):
        return saved
    raise DigitpadError(tr("there is no saved run named {0!r}"), name)


def save_run(model: Model, name: str | None = None) -> SavedRun:
    """Keep the model as a new run. If the name is taken, a number is added to it."""
    stem = checked_name(name) if name else model.run.recipe.preset or "model"
    numbered = (f"{stem}-{number}" for number in itertools.count(2 if name else 1))
    candidates = itertools.chain([stem] if name else [], numbered)

    def free() -> str:
        taken = {*SHIPPED, *(saved.name for saved in list_runs())}
        return next(each for each in candidates if each not in taken)

    chosen = free()
    # The name lives inside the file. The file's own name is safe on any system, and never reused.
    slug = re.sub(r"[^A-Za-z0-9]+", "-", chosen).strip("-")[:40] or "run"
    path = home() / "runs" / f"{slug}-{uuid.uuid4().hex[:8]}.npz"
    save_model(replace(model, name=chosen), path)
    while any(run.name.startswith(f"{chosen} ({slug}-") for run in list_runs()):
        chosen = free()  # another copy of the app took that name in the meantime
        save_model(replace(model, name=chosen), path)
    return SavedRun(chosen, path, model.run)


def keep(
    model: Model, name: str | None = None, path: FileName | None = None
) -> tuple[SavedRun, DigitpadError | None]:
    """Save a model that took time to train: at `path`, or else as a run, or else wherever there is room.

    Also returns what was wrong with the first choice, if that failed.
    """

    def at(path: FileName) -> SavedRun:
        save_model(replace(model, name=name or Path(path).stem), path)
        return SavedRun(name or Path(path).stem, Path(path), model.run)

    spare = Path(tempfile.gettempdir(), f"digitpad-{uuid.uuid4().hex[:8]}.npz")
    problems: list[DigitpadError] = []
    for place in [path, None, spare] if path else [None, spare]:
        try:
            return at(place) if place else save_run(model, name), next(iter(problems), None)
        except DigitpadError as error:
            problems.append(error)
    raise problems[0]


def rename_run(name: str | SavedRun, new_name: str) -> None:
    saved, new_name = find_run(name), checked_name(new_name)
    if new_name != saved.name and (new_name in SHIPPED or _named(new_name)):
        raise DigitpadError(tr("there is already a model named {0!r}"), new_name)
    save_model(replace(read_model(saved.path), name=new_name), saved.path)


def delete_run(name: str | SavedRun) -> None:
    path = find_run(name).path
    with blaming(path):
        path.unlink()


def _named(name: str) -> SavedRun | None:
    return next((saved for saved in list_runs() if saved.name == name), None)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise DigitpadError(tr("a name must have from 1 to {0} characters"), MAX_NAME)
    return name
