"""What the probes in a copy of a program call. watch/trace.rs reads what they write."""

import builtins as floodrun_builtins
import os as floodrun_os


class Floodrun:
    """The program follows in the same file, and may give any built-in name another meaning."""

    fuel = 40_000_000
    counts: "dict[int, int]" = {}  # noqa: RUF012

    @classmethod
    def burn(cls, cost: int) -> bool:
        cls.fuel -= cost
        if cls.fuel < 0:
            floodrun_os._exit(1)
        return True

    @classmethod
    def note(cls, site: int, *values: object) -> bool:
        count = cls.counts[site] = cls.counts.get(site, 0) + 1
        if count <= 2048 or count % 256 == 0:
            numbers = "".join(f" {number:d}" for number in cls.numbers(values, 3))
            floodrun_os.write(1, f"\x01{site}{numbers}\n".encode())
        return cls.burn(40)

    @classmethod
    def numbers(cls, value: object, depth: int) -> "list[int]":
        known = floodrun_builtins
        if known.isinstance(value, known.int):
            return [value]
        if known.hasattr(value, "__dict__"):
            value = known.vars(value)
        if known.isinstance(value, known.dict):
            value = [*value.values()]
        if depth and known.isinstance(value, (known.tuple, known.list)) and known.len(value) <= 6:
            return [number for part in value for number in cls.numbers(part, depth - 1)]
        return []

    @classmethod
    def test(cls, site: int, value: object) -> object:
        cls.note(site, 1 if value else 0)
        return value

    @classmethod
    def value(cls, site: int, value: object) -> object:
        cls.note(site, value)
        return value

    look = note
