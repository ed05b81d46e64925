"""Escape over real ground, on NumPy arrays. NumPy is imported only when a function is called."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Union

from . import _native

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._ground_arguments import Floats, Ground

    _Cell = Union[Sequence[int], ArrayLike]
    _Cells = Union[ArrayLike, Iterable[_Cell]]


def travel_time(
    pace: ArrayLike,
    sources: _Cells,
    *,
    cell_size: float | tuple[float, float] = 1.0,
    start_times: ArrayLike | None = None,
    neighbours: int = 8,
    cut_corners: bool = True,
) -> NDArray[np.float64]:
    """The earliest time at which each cell is reached from any source, or inf if it never is.

    A step goes from centre to centre, and takes its length times the mean of the two paces. With a
    hazard's pace, the result is an `arrival` for `evacuate`.

    Args:
        pace: For each cell, the time that it takes to cross a unit of length, above 0. inf, NaN
            and masked cells are impassable.
        sources: A Boolean mask, or a list of (row, col).
        cell_size: A cell's side, or its (width, height), as in rasterio's `res`.
        start_times: When the sources start, 0 if left out. A number for all, one for each source
            (row by row, for a mask), or an array like `pace` that is read at the sources.
        neighbours: 8, or 4 for no diagonal steps.
        cut_corners: If False, a diagonal step needs both cells beside it to be passable.

    Raises:
        ValueError: An argument has a bad shape or value. The message begins with its name.

    >>> import floodrun
    >>> floodrun.travel_time([[1, 1, 3, float("inf")]], [(0, 0)], cell_size=10).tolist()
    [[0.0, 10.0, 30.0, inf]]
    >>> floodrun.travel_time([[1, 1, 1, 1]], [(0, 0), (0, 3)], start_times=[0, 0.5]).tolist()
    [[0.0, 1.0, 1.5, 0.5]]
    """
    from . import _ground_arguments as read

    paces = read.raster("pace", pace)
    ground = read.ground(paces, paces, cell_size, neighbours, cut_corners)
    indices = read.indices("sources", sources, ground.shape)
    starts = read.start_times(start_times, indices, ground.shape)
    times = ground.blank("float64")
    _native.fill_travel_times(ground, indices, starts, times)
    return times


def evacuate(
    arrival: ArrayLike,
    pace: ArrayLike,
    exits: _Cells,
    *,
    cell_size: float | tuple[float, float] = 1.0,
    neighbours: int = 8,
    cut_corners: bool | None = None,
    shelters_hold: bool = False,
) -> Evacuation:
    """The latest moment to set off from every cell, and the way out.

    The walker may be at a cell's centre only before its arrival, and may pass between two cells on
    a diagonal only before both are covered. There is no crowding, and this is not for life-safety
    decisions. Times are in the caller's unit, which `arrival` and `pace` share.

    Args:
        arrival: When the hazard covers each cell, 0 or more. inf, NaN and masked cells are never.
        pace: As for `travel_time`, or one number for all cells.
        exits: A Boolean mask, or a list of (row, col). Each must be passable.
        cell_size, neighbours: As for `travel_time`.
        cut_corners: With None, a diagonal step between two impassable cells is open along a thin
            road, and closed through a thin wall. True always opens it. With False, both cells beside
            a diagonal must be passable and not yet covered.
        shelters_hold: If True, exits are never covered. To let only some hold, make their arrival inf.

    Raises:
        ValueError: An argument has a bad shape or value. The message begins with its name.

    >>> import floodrun
    >>> arrival = [[20, 2, float("inf")], [20, 20, 20]]
    >>> town = floodrun.evacuate(arrival, [[1, 1, 1], [1, 3, 1]], [(0, 2)])
    >>> town.latest.round(2).tolist()
    [[15.17, 2.0, inf], [16.0, 18.0, 20.0]]
    >>> town.status.tolist()
    [[2, 2, 1], [2, 2, 2]]
    """
    from . import _ground_arguments as read

    arrivals = read.raster("arrival", arrival)
    paces = read.pace_beside(arrivals, pace)
    ground = read.ground(paces, arrivals, cell_size, neighbours, cut_corners)
    indices = read.indices("exits", exits, ground.shape)
    read.require_passable("exits", indices, ground)
    hold = read.flag("shelters_hold", shelters_hold)
    return Evacuation(ground, arrivals, _native.Departures(ground, arrivals, indices, hold))


@dataclass(frozen=True)
class Way:
    """One walker's way over the ground.

    Attributes:
        cells: Each (row, col) from the start to the end, both included.
        time: How long it takes, counted from the departure.
    """

    cells: list[tuple[int, int]]
    time: float


class Evacuation:
    """What `evacuate` returns. Changing its arrays, or those it was made from, alters no route.

    Attributes:
        latest: The first moment that is too late. It is inf where any time will do, and 0 where
            there is no way out or the cell is impassable.
        status: 0 impassable, 1 any time, 2 until `latest`, 3 stranded (no way out, but never
            covered), 4 caught (no way out, and covered).
        direction: The step that keeps `latest`, in ESRI's D8 codes: 1 east, 2 south-east, 4 south
            and so on to 128 north-east. It is 0 on an exit, and where there is no way out.
    """

    def __init__(self, ground: Ground, arrival: Floats, departures: _native.Departures) -> None:
        self._ground, self._arrival, self._departures = ground, arrival, departures
        self.latest: NDArray[np.float64] = ground.blank("float64")
        self.status: NDArray[np.uint8] = ground.blank("uint8")
        self.direction: NDArray[np.uint8] = ground.blank("uint8")
        departures.fill(self.latest, self.status, self.direction)

    def __repr__(self) -> str:
        rows, cols = self._ground.shape
        return f"<Evacuation of {rows} by {cols} cells: .latest .status .direction>"

    def route(self, start: _Cell, depart: float = 0.0) -> Way | None:
        """The fastest safe way from (row, col) to an exit, or None unless depart < latest[start].

        >>> import floodrun
        >>> street = floodrun.evacuate([[9, 3, 9]], 1, [(0, 2)])
        >>> street.route((0, 0))
        Way(cells=[(0, 0), (0, 1), (0, 2)], time=2.0)
        >>> street.route((0, 0), depart=2) is None
        True
        """
        found = self._departures.route(self._ground, *self._setting_off(start, depart))
        return None if found is None else Way(*found)

    def last_stand(self, start: _Cell, depart: float = 0.0) -> Way | None:
        """For a walker with no route: the way to the cell in reach that is covered last.

        It is None if the start is impassable, or already covered at `depart`.

        >>> import floodrun
        >>> floodrun.evacuate([[8, 5, 1, 9]], 1, [(0, 3)]).last_stand((0, 1))
        Way(cells=[(0, 1), (0, 0)], time=1.0)
        """
        cell, time = self._setting_off(start, depart)
        found = self._departures.last_stand(self._ground, self._arrival, cell, time)
        return None if found is None else Way(*found)

    def _setting_off(self, start: _Cell, depart: float) -> tuple[tuple[int, int], float]:
        from . import _ground_arguments as read

        return read.cell("start", start, self._ground.shape), read.number("depart", depart)
