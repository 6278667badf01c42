"""The models a user can choose from: those that ship with digitpad, and their own saved runs.

Each run is one file, and there is no index. So a damaged file, a crash or a second copy of the
app can affect that one run and no other.
"""

import itertools
import os
import re
import uuid
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from digitpad.base.assets import WEIGHTS, home
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName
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
        return _shipped(str(name))
    if isinstance(name, str) and (saved := _named(name)):
        return read_model(saved.path)
    if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises on a very long name)
        raise DigitpadError(f"{name}: no such file, saved run or shipped model ({', '.join(SHIPPED)})")
    return read_model(name)


@cache
def _shipped(name: str) -> Model:
    model = replace(read_model(shipped_path(name)), name=name)
    for array in model.network.learned():
        array.flags.writeable = False  # every caller shares this one copy
    return model


def shipped_path(name: str) -> Path:
    return WEIGHTS / f"{name}.npz"


def list_runs() -> list[SavedRun]:
    """The saved runs that can be read, oldest first."""
    return scan()[0]


def scan() -> tuple[list[SavedRun], list[str]]:
    """The saved runs, and what is wrong with each file that is not one."""
    runs, problems = [], []
    for path in (home() / "runs").glob("*.npz"):
        try:
            status = path.stat()
            runs.append(_summary(path, (status.st_mtime_ns, status.st_size, status.st_ino)))
        except (DigitpadError, OSError) as error:
            problems.append(str(error))
    return sorted(runs, key=lambda saved: (saved.run.created, saved.name)), problems


@lru_cache(maxsize=1000)
def _summary(path: Path, version: tuple[int, int, int]) -> SavedRun:
    name, run = read_summary(path)
    # A file copied into the folder by hand must not hide behind a shipped model's name.
    return SavedRun(f"{name} ({path.stem})" if name in SHIPPED else name, path, run)


def find_run(name: str | SavedRun) -> SavedRun:
    if saved := name if isinstance(name, SavedRun) else _named(name):
        return saved
    raise DigitpadError(f"there is no saved run named {name!r}")


def save_run(model: Model, name: str | None = None) -> SavedRun:
    """Keep the model as a new run. If the name is taken, a number is added to it."""
    taken = {*SHIPPED, *(saved.name for saved in list_runs())}
    stem = checked_name(name) if name else str(model.run.settings.get("preset", "model"))
    numbered = (f"{stem}-{number}" for number in itertools.count(2 if name else 1))
    chosen = next(free for free in itertools.chain([stem] if name else [], numbered) if free not in taken)
    # The name lives inside the file. The file's own name is safe on any system, and never reused.
    slug = re.sub(r"[^A-Za-z0-9]+", "-", chosen).strip("-")[:40] or "run"
    path = home() / "runs" / f"{slug}-{uuid.uuid4().hex[:8]}.npz"
    save_model(replace(model, name=chosen), path)
    return SavedRun(chosen, path, model.run)


def rename_run(name: str | SavedRun, new_name: str) -> None:
    saved, new_name = find_run(name), checked_name(new_name)
    if new_name != saved.name and (new_name in SHIPPED or _named(new_name)):
        raise DigitpadError(f"there is already a model named {new_name!r}")
    save_model(replace(read_model(saved.path), name=new_name), saved.path)


def delete_run(name: str | SavedRun) -> None:
    path = find_run(name).path
    with blaming(path):
        path.unlink()


def _named(name: str) -> SavedRun | None:
    return next((saved for saved in reversed(list_runs()) if saved.name == name), None)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise DigitpadError(f"a name must have from 1 to {MAX_NAME} characters")
    return name
