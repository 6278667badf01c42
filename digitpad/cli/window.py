"""Opening the window, or saying why it cannot be opened.

On Linux, Qt aborts the whole process when it has no display or lacks a library, and blames the
wrong thing. So both are checked before Qt is asked.
"""

import ctypes
import importlib.util
import os
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.cli.output import prepare_streams
from digitpad.models.library import SHIPPED, list_runs

# Debian's and Ubuntu's package names, where they are not the library's name and version run together.
_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def launch() -> int:
    """With no console to complain to: the window itself says what is wrong with a file."""
    prepare_streams()
    return _run(sys.argv[1] if sys.argv[1:] else None)


def open_window(file: str | None) -> int:
    if file and not (os.path.exists(file) or file in SHIPPED or any(run.name == file for run in list_runs())):  # noqa: PTH110
        raise DigitpadError(f"{file}: no such file, model or command (see digitpad --help)")
    return _run(file)


def _run(file: str | None) -> int:
    if sys.platform == "linux":
        _check_linux_display()
    try:
        from digitpad.gui.app import run
    except ImportError as error:
        raise DigitpadError(missing_library(str(error))) from error
    return run(file)


def _check_linux_display() -> None:
    if not os.environ.get("QT_QPA_PLATFORM") and not _wayland_answers():
        os.environ["QT_QPA_PLATFORM"] = "xcb"  # Qt would trust a stale WAYLAND_DISPLAY
    if os.environ.get("QT_QPA_PLATFORM") != "xcb":
        return
    if not os.environ.get("DISPLAY"):
        raise DigitpadError(
            "there is no display to open a window on (DISPLAY is not set). Use a desktop session or "
            "ssh -X, or install xvfb and use xvfb-run; the commands in digitpad --help need no display"
        )
    spec = importlib.util.find_spec("PySide6")
    try:
        for plugin in Path(str(spec and spec.origin)).parent.glob("Qt/plugins/platforms/libqxcb.so"):
            ctypes.CDLL(str(plugin))
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise DigitpadError(missing_library(str(error))) from error
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        raise DigitpadError(
            f"cannot connect to the display {os.environ['DISPLAY']}; is its X server running?"
        )
    # The connection stays open: a server whose last client leaves resets, and would turn Qt away.


def _wayland_answers() -> bool:
    if sys.platform != "linux" or not (name := os.environ.get("WAYLAND_DISPLAY")):
        return False
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
        probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))
        return True
    return False


def missing_library(error: str) -> str:
    """The loader's complaint, with the package that would answer it."""
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+)", error)
    if not found:
        return f"Qt cannot start: {error}"
    name, version = found[1].lower(), found[2]
    package = _PACKAGES.get(found[0], f"{name}-{version}" if name[-1].isdigit() else name + version)
    return f"Qt needs the library {found[0]}; on Debian or Ubuntu run: sudo apt install {package}"
