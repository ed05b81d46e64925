"""Checks the arguments of the array functions, and copies them into the forms that Rust reads.

Every array returned is a fresh one. The searches run without the GIL, so they must not share
memory with anything that another thread could write to.
"""

from __future__ import annotations

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from numbers import Integral, Real
from typing import Any, NamedTuple

from ._native import MAX_CELLS, complaint

try:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(complaint("numpy", "no_numpy"), name="numpy") from _error

Floats = NDArray[np.floating[Any]]
Masked = np.ma.MaskedArray[Any, Any]


class Ground(NamedTuple):
    """Rust reads these fields by name, and checks the ranges of the numbers."""

    pace: Floats | float
    shape: tuple[int, int]
    cell_size: tuple[float, float]
    has_diagonals: bool
    cuts_corners: bool | None

    def blank(self, dtype: DTypeLike) -> NDArray[Any]:
        """An array for Rust to fill. NumPy allocates it, so that a refusal is a MemoryError."""
        return np.empty(self.shape, dtype)


def _bad(name: str, problem: str, *details: object) -> ValueError:
    return ValueError(complaint(name, problem, *details))


def _array(name: str, value: object) -> Masked:
    try:
        array: Masked = np.ma.asanyarray(value)
    except (TypeError, ValueError) as error:
        raise _bad(name, "not_an_array", error) from error
    return array


def _floats(name: str, array: Masked, masked_as: float, narrow: bool = False) -> Floats:
    """With `narrow`, the copy is float32 if that loses nothing."""
    if array.dtype == object:
        for item in array.compressed():
            if not isinstance(item, Real):
                raise _bad(name, "not_real", type(item).__name__)
        array = np.ma.asanyarray(array.filled(masked_as))
    elif array.dtype.kind not in "biuf":
        raise _bad(name, "not_real", array.dtype.name)
    dtype = np.float32 if narrow and np.can_cast(array.dtype, np.float32) else np.float64
    try:
        # A number that became infinite would mean something else.
        with np.errstate(all="ignore", over="raise"):
            copy: Floats = np.array(array.data, dtype=dtype, order="C")
    except (FloatingPointError, OverflowError) as error:
        raise _bad(name, "too_large") from error
    if array.mask is not np.ma.nomask:
        np.copyto(copy, masked_as, where=array.mask)
    return copy


def raster(name: str, value: object) -> Floats:
    """Masked cells become infinite."""
    array = _array(name, value)
    if array.ndim != 2:
        raise _bad(name, "has_bands" if array.ndim == 3 else "not_a_raster", array.shape)
    if not 1 <= array.size <= MAX_CELLS:
        raise _bad(name, "bad_size")
    return _floats(name, array, np.inf, narrow=True)


def number(name: str, value: object) -> float:
    array = _array(name, value)
    if array.ndim != 0:
        raise _bad(name, "not_one_number", array.shape)
    return float(_floats(name, array, np.nan))


def pace_beside(arrival: Floats, value: object) -> Floats | float:
    """One number, or a raster like the arrivals."""
    array = _array("pace", value)
    if array.ndim == 0:
        return number("pace", array)
    pace = raster("pace", array)
    if pace.shape != arrival.shape:
        raise _bad("pace", "other_shape", pace.shape, arrival.shape)
    return pace


def flag(name: str, value: object) -> bool:
    if not isinstance(value, (Integral, np.bool_)) or int(value) not in (0, 1):
        raise _bad(name, "one_of", "True, False")
    return bool(value)


def ground(
    pace: Floats | float, like: Floats, cell_size: object, neighbours: object, cut_corners: object
) -> Ground:
    sizes = _array("cell_size", cell_size)
    if sizes.shape not in ((), (2,)):
        raise _bad("cell_size", "not_a_cell_size")
    width, height = np.broadcast_to(_floats("cell_size", sizes, np.nan), 2).tolist()
    if not isinstance(neighbours, Integral) or int(neighbours) not in (4, 8):
        raise _bad("neighbours", "one_of", "4, 8")
    rows, cols = like.shape
    cuts_corners = None if cut_corners is None else flag("cut_corners", cut_corners)
    return Ground(pace, (rows, cols), (width, height), int(neighbours) == 8, cuts_corners)


def _on_map(name: str, pairs: Masked, shape: tuple[int, int]) -> NDArray[np.uintp]:
    if pairs.dtype.kind not in "iu" or np.ma.getmaskarray(pairs).any():
        raise _bad(name, "not_indices", shape)
    copy = np.array(pairs.data)
    # Unlike an index, a negative one is an error: it is what a point beside a raster gets.
    is_off = ((copy < 0) | (copy >= shape)).any(axis=1)
    if is_off.any():
        raise _bad(name, "off_the_map", tuple(copy[is_off.argmax()].tolist()), shape)
    return copy.astype(np.uintp)


def cell(name: str, value: object, shape: tuple[int, int]) -> tuple[int, int]:
    pair = _array(name, value)
    if pair.shape != (2,):
        raise _bad(name, "not_a_cell")
    row, col = _on_map(name, pair[np.newaxis], shape)[0].tolist()
    return row, col


def indices(name: str, value: object, shape: tuple[int, int]) -> NDArray[np.uintp]:
    """Where the cells of a mask or a list are, counting row by row."""
    if isinstance(value, tuple) and [np.ndarray] * 2 == [type(part) for part in value]:
        # For two cells, this has the shape of a list of them, and would be read crosswise.
        raise _bad(name, "not_zipped")
    array = _array(name, list(value) if isinstance(value, (Iterator, AbstractSet)) else value)
    if array.shape in ((0,), (0, 2)):
        return np.empty(0, np.uintp)
    if array.dtype == bool:
        if array.shape != shape:
            raise _bad(name, "other_shape", array.shape, shape)
        # NumPy reads a mask twice, so even this needs a copy that cannot change.
        return np.flatnonzero(np.array(array.filled(False))).astype(np.uintp)
    if array.shape[1:] != (2,):
        raise _bad(name, "not_boolean" if array.shape == shape else "not_cells")
    rows, cols = _on_map(name, array, shape).T
    return np.asarray(rows * np.uintp(shape[1]) + cols, np.uintp)


def require_passable(name: str, cells: NDArray[np.uintp], ground: Ground) -> None:
    """An exit that nobody can step on would put everyone who counts on it in danger, unnoticed."""
    pace = np.broadcast_to(ground.pace, ground.shape)
    rows, cols = np.unravel_index(cells.astype(np.intp), ground.shape)
    is_shut = np.isnan(pace[rows, cols]) | np.isposinf(pace[rows, cols])
    if not is_shut.any():
        return
    row, col = int(rows[is_shut.argmax()]), int(cols[is_shut.argmax()])
    open_rows, open_cols = np.nonzero(np.isfinite(pace))
    if len(open_rows) == 0:
        raise _bad(name, "all_impassable", (row, col))
    width, height = ground.cell_size
    nearest = np.hypot((open_rows - row) * height, (open_cols - col) * width).argmin()
    raise _bad(name, "impassable", (row, col), (int(open_rows[nearest]), int(open_cols[nearest])))


def start_times(value: object, sources: NDArray[np.uintp], shape: tuple[int, int]) -> Floats:
    """One for each source."""
    array = _array("start_times", 0.0 if value is None else value)
    if array.shape == shape:
        array = array[np.unravel_index(sources.astype(np.intp), shape)]
    elif array.shape not in ((), sources.shape):
        raise _bad("start_times", "not_start_times", len(sources), shape)
    return np.full(len(sources), _floats("start_times", array, np.nan))
