"""The forms that arrays and cells may take, and what bad ones get."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import floodrun

PACE = np.arange(1.0, 13).reshape(3, 4)
ARRIVAL = 120 - 7 * PACE
EXITS = [(0, 1), (2, 0)]
MASK = np.isin(PACE, [2, 9])


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = [
    np.asfortranarray,
    np.ma.array,
    np.ndarray.tolist,
    unaligned,
    lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    lambda array: np.repeat(array, 3, axis=1)[:, ::3],
    lambda array: np.ma.array(array.T.copy(), mask=False).T,
]
TYPES = [*np.typecodes["AllInteger"], *np.typecodes["Float"], ">f4", ">f8", ">i2", "O"]


def assert_same_answers(given, plain):
    assert_array_equal(floodrun.travel_time(*given[1:]), floodrun.travel_time(*plain[1:]))
    ours, right = floodrun.evacuate(*given), floodrun.evacuate(*plain)
    for name in "latest", "status", "direction":
        assert_array_equal(getattr(ours, name), getattr(right, name))
    assert ours.route((2, 3)) == right.route((2, 3))
    assert ours.last_stand((2, 3)) == right.last_stand((2, 3))


@pytest.mark.parametrize("dtype", TYPES)
def test_any_real_type_in_any_layout(dtype):
    for layout in LAYOUTS:
        if (dtype, layout) != ("O", unaligned):
            given = layout(ARRIVAL.astype(dtype)), layout(PACE.astype(dtype)), layout(MASK)
            assert_same_answers(given, (ARRIVAL, PACE, EXITS))


@pytest.mark.parametrize("dtype", ["i4", "u8", "f8"])
def test_no_digits_are_lost(dtype):
    large = np.array([[2**24 + 1]], dtype)
    assert floodrun.evacuate(large, 1, [(0, 0)]).latest[0, 0] == 2**24 + 1


@pytest.mark.parametrize("pace", [2, np.float32(2), np.array(2), Fraction(2)])
def test_one_pace_serves_all_cells(pace):
    right = floodrun.evacuate(ARRIVAL, np.broadcast_to(2, PACE.shape), EXITS)
    assert_array_equal(floodrun.evacuate(ARRIVAL, pace, EXITS).latest, right.latest)


@pytest.mark.parametrize("dtype", ["i2", "i8", "f4", "f8", "O"])
def test_masked_and_nan_cells_are_infinite(dtype):
    walls, dry = PACE % 5 == 1, PACE % 2 == 0
    plain = np.where(dry, np.inf, ARRIVAL), np.where(walls, np.inf, PACE), EXITS
    arrival, pace = (
        np.ma.array(np.where(mask, -9999, values).astype(dtype, order="F"), mask=mask)
        for values, mask in [(ARRIVAL, dry), (PACE, walls)]
    )
    assert_same_answers((arrival, pace, np.ma.array(np.ones_like(MASK), mask=~MASK)), plain)
    assert arrival.data[0, 1] == pace.data[0, 0] == -9999
    with_nan = np.where(dry, np.nan, ARRIVAL), np.where(walls, np.nan, PACE), EXITS
    assert_same_answers(with_nan, plain)


def test_cells_come_in_any_collection():
    right = floodrun.travel_time(PACE, EXITS)
    for cells in tuple(EXITS), set(EXITS), zip([0, 2], [1, 0]), np.argwhere(MASK).astype("u1"):
        assert_array_equal(floodrun.travel_time(PACE, cells), right)


BAD_RASTERS = [
    *(None, "ground", [], [[]], [1, 2], [[1, 2], [3]], PACE[None], PACE + 0j, PACE.astype(str)),
    *(-PACE, PACE * -np.inf, [[None]], [[10**400]], np.broadcast_to(1.0, (1 << 16, 1 << 15))),
    PACE.astype("i8").astype("m8[s]"),
]
BAD_CELLS = [
    *(None, 3, "edge", (0, 1), [(0, 1, 2)], [(0.5, 1)], [(0, 1), (2,)], MASK.T, MASK.astype(int)),
    *([(3, 0)], [(0, 4)], [(-1, 0)], [(2**63, 0)], [(10**30, 0)], np.nonzero(MASK)),
    np.ma.array([(0, 1)], mask=True),
]
BAD = {
    "pace": [*BAD_RASTERS, 0, -1, PACE - 1, PACE * 1e200],
    "arrival": [*BAD_RASTERS, 5],
    "sources": BAD_CELLS,
    "exits": BAD_CELLS,
    "cell_size": [0, -1, np.inf, np.nan, None, "1", (1, 0), (1, 2, 3), 10**400],
    "neighbours": [6, -4, 2**70, "8", None, np.array([4, 8])],
    "cut_corners": ["no", 2, MASK],
    "shelters_hold": ["no", None],
    "start_times": [-1, np.nan, [0], [0, -1], [0, 1, 2], "now", PACE.T, np.ma.masked],
    "start": [None, 1, (3, 0), (0, -1), (0.5, 0), (0, 0, 0), [(0, 0)], (2**64, 0)],
    "depart": [-1, np.nan, None, "now", [0, 1]],
}


@pytest.mark.filterwarnings("ignore:Creating an ndarray from ragged")
@pytest.mark.parametrize(("name", "value"), [(name, bad) for name in BAD for bad in BAD[name]])
def test_a_bad_argument_is_named_in_each_language(name, value, monkeypatch):
    found = floodrun.evacuate(ARRIVAL, PACE, EXITS)
    rules = {"pace": PACE, "cell_size": 1, "neighbours": 8, "cut_corners": True}
    for function, good in [
        (floodrun.travel_time, {**rules, "sources": EXITS, "start_times": None}),
        (floodrun.evacuate, {**rules, "arrival": ARRIVAL, "exits": EXITS, "shelters_hold": False}),
        (found.route, {"start": (0, 0), "depart": 0}),
        (found.last_stand, {"start": (0, 0), "depart": 0}),
    ]:
        if name in good:
            for language, letter in ("en", "[a-z]"), ("ko", ".*[가-힣]"):
                monkeypatch.setenv("FLOODRUN_LANG", language)
                with pytest.raises(ValueError, match=f"^{name}: {letter}"):
                    function(**{**good, name: value})


def test_rasters_of_one_size_but_two_shapes_are_refused():
    with pytest.raises(ValueError, match=r"^pace: .*\(4, 3\).*\(3, 4\)"):
        floodrun.evacuate(ARRIVAL, PACE.T, EXITS)


def test_only_a_call_needs_numpy():
    script = """
import sys
sys.modules["numpy"] = None
from floodrun import *
print("imported")
travel_time([[1]], [])
"""
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.stdout == "imported\n"
    assert run.stderr.endswith("pip install numpy\n")
