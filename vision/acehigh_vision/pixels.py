"""The array types that this package passes around."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

# OpenCV's own annotations do not track element types, so these say what an array means instead.
Image: TypeAlias = NDArray[Any]
"""Rows of blue, green, red bytes."""
Mask: TypeAlias = NDArray[Any]
"""Rows of single bytes: 0 is clear, 255 is solid."""
Floats: TypeAlias = NDArray[Any]
Points: TypeAlias = NDArray[Any]
"""Rows of x and y, in whole pixels."""
Colour: TypeAlias = tuple[int, int, int]
