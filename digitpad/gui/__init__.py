"""The window. Widgets show things and pass on clicks; the arithmetic and file formats live elsewhere."""

from digitpad.gui.window import MainWindow

__all__ = ["MainWindow"]
