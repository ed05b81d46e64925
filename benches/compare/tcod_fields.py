"""Times tcod's two distance fields, from the source and from the exits, on a slikar file.

Prints the median milliseconds, and the sum of the flood times as a check.
"""

import statistics
import sys
import time
from pathlib import Path

import numpy as np
import tcod.path


def main(file: str, rounds: int) -> None:
    rows = Path(file).read_bytes().splitlines()[1:]
    symbols = np.array([list(row) for row in rows], dtype=np.uint8)
    cost = (symbols != ord("X")).astype(np.int8)
    seconds = []
    for _ in range(rounds):
        flood, exits = (tcod.path.maxarray(symbols.shape) for _ in range(2))
        flood[symbols == ord("*")] = 0
        exits[symbols == ord("D")] = 0
        started = time.perf_counter()
        for field in (flood, exits):
            tcod.path.dijkstra2d(field, cost, 1, 0, out=field)
        seconds.append(time.perf_counter() - started)
    print(statistics.median(seconds) * 1000, flood[flood != np.iinfo(np.int32).max].sum())


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
