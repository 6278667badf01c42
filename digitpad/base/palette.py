"""The colours of the window and its charts. All are told apart with any kind of colour blindness."""

from dataclasses import dataclass

# Okabe and Ito's set, then three of Paul Tol's.
SERIES = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b8a800", "#8a8a8a", "#882255",
    "#6a5acd",
)  # fmt: skip


@dataclass(frozen=True)
class Palette:
    """Signed values run everywhere from `negative` through `surface` to `positive`."""

    window: str
    surface: str
    text: str
    muted: str
    line: str
    accent: str
    negative: str
    positive: str


LIGHT = Palette("#f4f5f7", "#ffffff", "#1c2128", "#5f6b7a", "#dde1e7", "#0b6bcb", "#1f63b5", "#d95f02")
DARK = Palette("#1b1e24", "#262a32", "#e8ebf0", "#9aa5b4", "#3a404b", "#5aa9f5", "#56a8ff", "#ff9a3c")
