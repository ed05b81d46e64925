"""A right solution to Slikar, in two passes."""

from collections import deque
from math import inf

Cell = tuple[int, int]

rows = int(input().split()[0])
grid = {(row, col): symbol for row in range(rows) for col, symbol in enumerate(input().strip())}


def search(source: str, passable: str, deadline: dict[Cell, int]) -> dict[Cell, int]:
    """The first minute at which each cell is reached from all `source` cells at once."""
    minutes = {cell: 0 for cell, symbol in grid.items() if symbol == source}
    queue = deque(minutes)
    while queue:
        row, col = queue.popleft()
        minute = minutes[row, col] + 1
        for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            is_new = grid.get(cell, "X") in passable and cell not in minutes
            if is_new and minute < deadline.get(cell, inf):
                minutes[cell] = minute
                queue.append(cell)
    return minutes


flood = search("*", ".S", {})
walker = search("S", ".D", flood)
den = next(cell for cell, symbol in grid.items() if symbol == "D")
print(walker.get(den, "KAKTUS"))
