"""The geometry of routes, and boards that lay themselves out."""

import math
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.engines.routes.placement.auto_layout import lay_out
from kitpress.engines.routes.placement.labels import LabelRequest, place_labels
from kitpress.engines.routes.placement.oriented_rect import OrientedRect, playing_area
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.engines.routes.placement.projection import mercator
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import Link, span_needed
from kitpress.findings import Problem
from kitpress.scene import Box, Size

OPEN = Box(-1000, -1000, 3000, 3000)
quick = settings(derandomize=True, deadline=None, max_examples=60)


def inner_points(rect):
    return [rect.matrix.apply((x, y)) for x in range(-12, 13, 2) for y in (-4, 0, 4)]


def assert_playable(layout):
    """By sampling points, and so apart from the arithmetic that `overlaps` uses."""
    spaces = [space for path in layout.spaces() for space in path]
    assert len(spaces) == sum(link.length for link in layout.links)
    for a, b in combinations(spaces, 2):
        if math.dist(a[:2], b[:2]) < 28:
            assert all(b.distance(point) > 0 for point in inner_points(a))
    for space in spaces:
        assert (2 * space.half_length, 2 * space.half_width) == (26, 9)
        assert layout.area.contains(Box.around(inner_points(space)))
        assert all(space.distance(place) > 4.8 for place in layout.places.values())
    assert overlaps(layout) == []


def between(distance, *links):
    return RouteLayout({"a": (0, 0), "b": (distance, 0)}, links, OPEN)


def route_layout_of(links, plan, score_track=False):
    return RouteLayout(plan.places, links, playing_area(plan.size.box, score_track))


def lattice(columns, rows, seed):
    random = Random(seed)
    places = {f"p{x}{y}": (x, y) for x in range(columns) for y in range(rows)}
    pairs = [
        (a, b)
        for (a, (x, y)), (b, there) in combinations(places.items(), 2)
        if there in ((x + 1, y), (x, y + 1)) or (there == (x + 1, y + 1) and (x + y) % 2)
    ]
    links = [Link(a, b, random.randint(2, 4)) for a, b in pairs]
    return links + random.sample(links, 2), places


@quick
@given(st.integers(1, 9), st.integers(1, 3), st.floats(0, 1))
def test_a_route_with_room_is_straight_and_clean(length, paths, spare):
    layout = between(span_needed(length) + spare * 12 * length, *[Link("a", "b", length)] * paths)
    assert_playable(layout)
    assert all(space.uy == pytest.approx(0) for path in layout.spaces() for space in path)


@quick
@given(st.integers(3, 9), st.integers(1, 2), st.floats(0.8, 0.99))
def test_a_route_short_of_room_bows(length, paths, share):
    layout = between(span_needed(length) * share, *[Link("a", "b", length)] * paths)
    assert_playable(layout)
    assert max(abs(space.y) for space in layout.spaces()[0]) > 2


@quick
@given(*[st.floats(-40, 40)] * 2, st.floats(0, math.tau))
def test_rectangles_that_share_a_point_have_depth(x, y, angle):
    a, b = OrientedRect(0, 0), OrientedRect(x, y, math.cos(angle), math.sin(angle))
    assert a.depth(b) == pytest.approx(b.depth(a)) or max(a.depth(b), b.depth(a)) <= 0
    if any(b.distance(point) < 0 for point in inner_points(a)):
        assert a.depth(b) > 0
    if math.hypot(x, y) > 27.6:
        assert a.depth(b) < 0


def test_bend_is_to_the_left_of_the_row_as_written():
    forward = between(100, Link("a", "b", 3, bend=15)).spaces()[0]
    backward = between(100, Link("b", "a", 3, bend=15)).spaces()[0]
    assert forward[1][:2] == pytest.approx((50, -15))
    assert backward[1][:2] == pytest.approx((50, 15))


def test_a_twin_follows_the_bend_and_keeps_its_own_direction():
    first, twin = between(110, Link("a", "b", 3), Link("b", "a", 3, bend=15)).spaces()
    assert (first[1].y, twin[1].y) == pytest.approx((15 - 4.9, 15 + 4.9))
    assert first[0].x < first[2].x
    assert twin[0].x > twin[2].x


def test_twins_with_different_bends_part():
    layout = between(110, Link("a", "b", 3, bend=20), Link("a", "b", 3, bend=-20))
    assert [round(path[1].y) for path in layout.spaces()] == [-20, 20]


def test_a_route_passes_through_its_waypoints():
    layout = between(150, Link("a", "b", 6, via=((40, 45), (110, 45))))
    curve = layout.tracks[0].curve
    line = [curve.pose(distance)[:2] for distance in range(int(curve.length))]
    assert all(min(math.dist(p, via) for p in line) < 1 for via in ((40, 45), (110, 45)))
    assert_playable(layout)


def test_spaces_stand_back_from_a_crowded_place():
    places = {"a": (0, 0), "b": (112, 0), "c": (97, 56)}
    assert_playable(
        RouteLayout(places, [Link("a", "b", 3, bend=0), Link("a", "c", 3, bend=0)], OPEN)
    )


def test_routes_cross_between_spaces():
    places = {"w": (0, 0), "e": (150, 0), "n": (75, -50), "s": (75, 50)}
    layout = RouteLayout(places, [Link("w", "e", 4, bend=0), Link("n", "s", 3, bend=0)], OPEN)
    assert_playable(layout)
    assert max(b.x - a.x for a, b in pairwise(layout.spaces()[0])) > 26 + 9


@pytest.mark.parametrize(
    ("distance", "length", "kind"), [(20, 1, "short"), (0, 3, "short"), (300, 3, "thin")]
)
def test_a_route_that_cannot_fit_is_found(distance, length, kind):
    assert kind in {o.kind for o in overlaps(between(distance, Link("a", "b", length)))}


def test_labels_keep_clear_and_take_the_side_that_is_asked():
    layout = between(70, Link("a", "b", 2))
    requests = {"a": LabelRequest((Size(60, 7),)), "b": LabelRequest((Size(60, 7),), "bottom")}
    labels = place_labels(layout.obstacles, requests)
    assert labels["b"].box.y > 5
    assert not labels["a"].box.overlaps(labels["b"].box)
    for label in labels.values():
        assert label.depth == 0
        assert not any(label.box.overlaps(space.bounds) for space in layout.spaces()[0])


@pytest.mark.parametrize("seed", range(3))
def test_routes_alone_make_a_clean_board(seed):
    links, _ = lattice(4, 3, seed)
    plan = lay_out(links)
    assert_playable(route_layout_of(links, plan))
    assert plan.size.width * plan.size.height < 0.16e6


def test_rough_positions_keep_their_geography_whatever_their_unit():
    links, rough = lattice(4, 3, 5)
    pixels = {place: (5000 + 900 * x, 900 * y - 70) for place, (x, y) in rough.items()}
    plan = lay_out(links, pixels, score_track=True)
    assert_playable(route_layout_of(links, plan, score_track=True))
    for a, b, *_ in links:
        for axis in (0, 1):
            if rough[a][axis] < rough[b][axis]:
                assert plan.places[a][axis] < plan.places[b][axis]


def test_fixed_places_and_a_given_size_stay():
    links, _ = lattice(3, 3, 1)
    fixed = {"p00": (33.3, 40), "p22": (260, 240)}
    plan = lay_out(links, size=Size(340, 300), fixed=fixed)
    assert plan.size == (340, 300)
    assert fixed.items() <= plan.places.items()
    assert_playable(route_layout_of(links, plan))


def test_a_map_that_must_cross_itself_lays_out_the_same_every_time():
    links = [Link(a, b, 3) for a in "abc" for b in "xyz"]
    plan = lay_out(links)
    assert_playable(route_layout_of(links, plan))
    assert lay_out(links) == plan


def test_islands_and_places_with_no_route_get_room():
    links = [Link("a", "b", 2), Link("x", "y", 1)]
    plan = lay_out(links, names={"alone": "Alone"})
    assert set(plan.places) == {"a", "b", "x", "y", "alone"}
    assert_playable(route_layout_of(links, plan))


def test_a_huge_map_is_refused():
    with pytest.raises(Problem, match="cannot lay itself out"):
        lay_out([Link(str(n), str(n + 1), 1) for n in range(200)])


def test_mercator_matches_the_published_projection():
    # EPSG:3857 puts 60 degrees north at 8,399,738 m, where the date line is at 20,037,508 m.
    assert mercator(60, 10) == pytest.approx((10, -180 * 8_399_738 / 20_037_508))
