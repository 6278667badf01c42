"""Where digitpad's files are: those that ship with it, and the user's own."""

import os
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path

RESOURCES = Path(str(files("digitpad_resources")))
DOCS = Path(str(files("digitpad_docs")))
WEIGHTS = Path(str(files("digitpad_weights")))


def home() -> Path:
    """The folder for runs, drawings and settings. It is created when first written to."""
    chosen = os.environ.get("DIGITPAD_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("digitpad", appauthor=False)
