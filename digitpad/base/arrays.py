"""The array type used in every signature. Shapes are noted where the arrays are used."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
