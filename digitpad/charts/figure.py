"""What every chart shares: its look, its words, and how it is saved."""

import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, atomic_write
from digitpad.base.palette import LIGHT, Palette

_CHINESE_FONTS = (
    "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans CJK JP",
    "WenQuanYi Micro Hei",
)  # fmt: skip
_lock = threading.RLock()  # matplotlib's settings are global


@dataclass(frozen=True)
class Look:
    colours: Palette = LIGHT
    translate: Callable[[str], str] = str


Draw = Callable[[Figure, Look], None]


@contextmanager
def styled(look: Look) -> Iterator[None]:
    """Figures must be both made and rendered inside this."""
    colours = look.colours
    style: dict[Any, Any] = {
        "text.parse_math": False,  # a run may be called $x^$
        "font.size": 9,
        "font.family": _fonts(),
        "axes.titlesize": 9.5,
        "axes.titlelocation": "left",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": colours.line,
        "axes.formatter.use_mathtext": False,
        "grid.color": colours.line,
        "grid.linewidth": 0.6,
        "legend.frameon": False,
        "legend.fontsize": 8.5,
        "svg.fonttype": "path",
        **dict.fromkeys(("figure.facecolor", "axes.facecolor"), colours.surface),
        **dict.fromkeys(("text.color", "axes.titlecolor"), colours.text),
        **dict.fromkeys(("axes.labelcolor", "xtick.color", "ytick.color"), colours.muted),
    }
    with _lock, matplotlib.rc_context(style), warnings.catch_warnings(action="ignore", category=UserWarning):
        yield


@cache
def _fonts() -> list[str]:
    installed = {font.name for font in fontManager.ttflist}
    return ["DejaVu Sans", *[name for name in _CHINESE_FONTS if name in installed][:1]]


def new_figure(width: float, height: float, scale: float = 1.0) -> Figure:
    """`width` and `height` are in screen points; `scale` is pixels to the point."""
    figure = Figure((width / 96, height / 96), dpi=96 * scale)
    FigureCanvasAgg(figure)
    return figure


def margins(figure: Figure, left: float, top: float, right: float, bottom: float, **gaps: float) -> None:
    """In screen points. matplotlib's automatic layouts would double the time a chart takes."""
    width, height = figure.get_size_inches() * 96
    figure.subplots_adjust(left / width, bottom / height, 1 - right / width, 1 - top / height, **gaps)


def save_chart(
    draw: Draw, path: FileName, look: Look | None = None, size: tuple[int, int] = (860, 480)
) -> None:
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in ("png", "svg"):
        raise DigitpadError(f"{path}: a chart is saved as .png or .svg")
    look = look or Look()
    with styled(look), atomic_write(path) as file:
        figure = new_figure(*size, scale=2)
        draw(figure, look)
        figure.savefig(file, format=kind)
