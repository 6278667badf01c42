"""How far a student has got in a lesson. It is kept in the lesson's own folder, with their runs."""

import json
import uuid
from dataclasses import asdict, dataclass, field
from pathlib import Path

from digitpad.base.assets import home
from digitpad.base.files import atomic_write


@dataclass
class Notebook:
    page: int = 0  # the question, then each step, then the explanation
    prediction: int | None = None  # one of the lesson's choices
    notes: str = ""
    runs: dict[str, str] = field(default_factory=dict)  # the file of each run's latest try
    is_done: bool = False


def folder_of(lesson: str) -> Path:
    return home() / "lessons" / lesson


def new_file(lesson: str) -> Path:
    return folder_of(lesson) / f"{uuid.uuid4().hex[:12]}.npz"


def open_notebook(lesson: str) -> Notebook:
    """A blank one, if there is none or it is damaged."""
    try:
        stored = json.loads((folder_of(lesson) / "notebook.json").read_bytes())
        prediction = None if stored["prediction"] is None else int(stored["prediction"])
        runs = {str(name): str(file) for name, file in stored["runs"].items()}
        return Notebook(int(stored["page"]), prediction, str(stored["notes"]), runs, bool(stored["is_done"]))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Notebook()


def save_notebook(lesson: str, notebook: Notebook) -> None:
    with atomic_write(folder_of(lesson) / "notebook.json") as file:
        file.write(json.dumps(asdict(notebook)).encode())
