"""The answers of `travel_time` and `evacuate`."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from skimage.graph import MCP_Geometric

import floodrun

INF = np.inf
D8 = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def random_ground(seed, largest):
    rng = np.random.default_rng(seed)
    shape = rng.integers(2, largest, 2)
    pace = np.where(rng.random(shape) < 0.2, INF, rng.uniform(0.1, 10, shape))
    cells = [tuple(cell) for cell in rng.integers(shape, size=(3, 2)).tolist()]
    for cell in cells:
        pace[cell] = 1
    return rng, pace, cells


@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize("seed", range(20))
def test_travel_times_are_those_of_scikit_image(seed, neighbours):
    rng, pace, sources = random_ground(seed, 60)
    width, height = rng.uniform(0.5, 30, 2)
    rival = MCP_Geometric(pace, fully_connected=neighbours == 8, sampling=(height, width))
    ours = floodrun.travel_time(pace, sources, cell_size=(width, height), neighbours=neighbours)
    assert_allclose(ours, rival.find_costs(sources)[0], rtol=1e-12)


@pytest.mark.parametrize("seed", range(5))
def test_each_source_starts_at_its_own_time(seed):
    rng, pace, sources = random_ground(seed, 30)
    starts, mask = rng.uniform(0, 50, pace.shape), np.zeros(pace.shape, bool)
    for source in sources:
        mask[source] = True
    fields = [MCP_Geometric(pace).find_costs([cell])[0] + starts[cell] for cell in sources]
    for cells, times in [
        (sources, [starts[source] for source in sources]),
        (sources, starts),
        (mask, starts[mask]),
        (mask, np.ma.array(starts, mask=~mask)),
    ]:
        ours = floodrun.travel_time(pace, cells, start_times=times)
        assert_allclose(ours, np.min(fields, axis=0), rtol=1e-12)
    later = floodrun.travel_time(pace, sources, start_times=7)
    assert_allclose(later, floodrun.travel_time(pace, sources) + 7)


@pytest.mark.parametrize("shelters_hold", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_latest_status_and_direction_keep_to_their_definitions(seed, shelters_hold):
    rng, pace, exits = random_ground(seed, 22)
    arrival = np.where(rng.random(pace.shape) < 0.3, INF, rng.uniform(0, 80, pace.shape))
    found = floodrun.evacuate(arrival, pace, exits, cut_corners=True, shelters_hold=shelters_hold)
    for cell in exits if shelters_hold else []:
        arrival[cell] = INF
    for (row, col), latest in np.ndenumerate(found.latest):
        here = row, col
        if pace[here] == INF:
            assert (latest, found.status[here], found.direction[here]) == (0, 0, 0)
            continue
        offers = {0: INF if here in exits else 0}
        for turn, (down, right) in enumerate(D8):
            to = row + down, col + right
            if 0 <= to[0] < pace.shape[0] and 0 <= to[1] < pace.shape[1] and pace[to] < INF:
                step = np.hypot(down, right) * (pace[here] + pace[to]) / 2
                corner = max(arrival[row, to[1]], arrival[to[0], col]) if down and right else INF
                offers[1 << turn] = min(found.latest[to] - step, corner - pace[here] / 2**0.5)
        for offer in max(offers.values()), offers[found.direction[here]]:
            assert latest == pytest.approx(min(arrival[here], offer))
        no_way_out = 3 if arrival[here] == INF else 4
        assert found.status[here] == (1 if latest == INF else 2 if latest > 0 else no_way_out)


def test_time_in_hand_gives_a_shorter_route():
    found = floodrun.evacuate([[20, 2, INF], [20, 20, 20]], [[1, 1, 1], [1, 3, 1]], [(0, 2)])
    assert_allclose(found.latest, [[15.1716, 2, INF], [16, 18, 20]], atol=1e-4)
    early, late = found.route((0, 0)), found.route((0, 0), depart=5)
    assert (early.cells, early.time) == ([(0, 0), (0, 1), (0, 2)], 2)
    assert late.cells == [(0, 0), (1, 1), (0, 2)]
    assert late.time == pytest.approx(5.6569, abs=1e-4)
    assert found.route((0, 0), found.latest[0, 0]) is None


def test_a_last_stand_needs_an_uncovered_start():
    found = floodrun.evacuate([[8, 5, 1, 9]], 2, [(0, 3)])
    assert found.route((0, 1)) is None
    assert found.last_stand((0, 1)).cells == [(0, 1), (0, 0)]
    assert found.last_stand((0, 1), depart=5) is None


@pytest.mark.parametrize(
    ("rules", "time"),
    [
        ({}, 2**0.5),
        ({"cell_size": (3, 4)}, 5),
        ({"cut_corners": False}, 2),
        ({"neighbours": 4, "cell_size": 10}, 20),
    ],
)
def test_both_searches_follow_the_rules(rules, time):
    pace = [[1, INF], [1, 1]]
    assert floodrun.travel_time(pace, [(0, 0)], **rules)[1, 1] == pytest.approx(time)
    found = floodrun.evacuate(np.full((2, 2), 50), pace, [(0, 0)], **rules)
    assert found.latest[1, 1] == pytest.approx(50 - time)
    assert found.route((1, 1)).time == pytest.approx(time)


def test_a_thin_wall_holds_unless_corners_are_cut():
    pace, arrival = np.where(np.eye(6), INF, 1), np.full((6, 6), INF)
    assert floodrun.evacuate(arrival, pace, [(0, 5)]).route((5, 0)) is None
    assert floodrun.evacuate(arrival, pace, [(0, 5)], cut_corners=True).route((5, 0)) is not None
    assert floodrun.travel_time(pace, [(0, 5)])[5, 0] < INF


@pytest.mark.parametrize("exits", [[(1, 0), (0, 1)], [[False, True], [True, False]]])
def test_an_exit_on_an_impassable_cell_is_an_error(exits):
    pace, arrival = [[1, INF], [1, 1]], np.full((2, 2), 9)
    with pytest.raises(ValueError, match=r"^exits: cell \(0, 1\) is impassable.* is \(1, 1\)"):
        floodrun.evacuate(arrival, pace, exits, cell_size=(3, 2))
    with pytest.raises(ValueError, match="like every other"):
        floodrun.evacuate(arrival, INF, exits)


def test_there_need_be_no_sources_or_exits():
    assert_array_equal(floodrun.travel_time([[1, 1]], []), [[INF, INF]])
    assert_array_equal(floodrun.evacuate([[1, INF]], 1, []).status, [[4, 3]])


def test_routes_do_not_change_with_the_arrays():
    arrival, pace = np.array([[8.0, 5, 9]]), np.ones((1, 3))
    found = floodrun.evacuate(arrival, pace, [(0, 2)])
    for array in arrival, pace, found.latest, found.status, found.direction:
        array[:] = 0
    assert found.route((0, 0)).time == found.last_stand((0, 0)).time == 2
