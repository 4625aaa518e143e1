"""Tests standees, dice and tuck boxes."""

import itertools
import math

import pytest

import kitpress
from kitpress.press.dielines import die
from kitpress.scene import Group
from press.paper import build, component, picture, triangles, yaml


def plain(size, count, more):
    return component(size, count, backs=lambda number: False, more=more)


def middle(triangle):
    _, right, below = triangle.corners
    return tuple((a + b) / 2 for a, b in zip(right, below, strict=True))


def inked(path):
    left, top, right, bottom = (
        picture(path).crop((0, 0, 840, 1100)).point(lambda v: 255 - v).getbbox()
    )
    return (right - left) / 4, (bottom - top) / 4


def test_a_standee_s_faces_meet_at_the_top_over_a_base(game):
    path = build(game(yaml(pawn=component("20 x 40", 1, more="fold: standee")))) / "kit.pdf"
    ((back, front),) = triangles(path)
    assert back.corners == [
        pytest.approx(c, abs=0.01) for c in (*front.corners[:2], back.corners[2])
    ]
    assert math.dist(back.corners[2], front.corners[2]) == pytest.approx(80, abs=0.01)
    assert inked(path) == pytest.approx((20, 2 * 40 + 2 * 20), abs=1)


def test_cuts_are_solid_and_folds_are_dashed(game):
    path = build(game(yaml(pawn="{size: 30 x 40, fold: standee, front: []}"))) / "kit.pdf"
    page = picture(path, per_mm=10).convert("L")
    cut, fold = (
        [min(page.crop((x, y - 2, x + 1, y + 3)).tobytes()) < 200 for x in range(80, 340)]
        for y in (63, 63 + 240)
    )
    assert all(cut)
    assert len(list(itertools.groupby(fold))) > 10


def test_a_die_s_opposite_faces_add_up_to_seven(game):
    (faces,) = triangles(build(game(yaml(die=plain("20", 6, "fold: die")))) / "kit.pdf")
    at = {face.row: middle(face) for face in faces}
    assert [math.dist(at[n], at[7 - n]) for n in (1, 2, 3)] == pytest.approx([40] * 3, abs=0.01)


def test_each_open_edge_of_a_die_has_one_tab():
    """A cube's net leaves 7 edges to join. A tab has two corners off the grid of faces."""
    net = die([Group(())] * 6, 20)
    corners = [point for _, point in net.cut if point]
    x, y = corners[0]
    assert sum(bool(round(px - x) % 20 or round(py - y) % 20) for px, py in corners) == 2 * 7
    assert net.size == pytest.approx((60 + 14, 80 + 7))


@pytest.mark.parametrize(("rows", "count", "dice"), [(6, 2, 2), (12, 1, 2), (12, 2, 4)])
def test_six_rows_make_a_die(game, rows, count, dice):
    folder = game(yaml(die=plain("15", rows, f"fold: die, count: {count}")))
    faces = [t.row for page in triangles(build(folder) / "kit.pdf") for t in page]
    assert [len(set(faces[n : n + 6])) for n in range(0, len(faces), 6)] == [6] * dice


@pytest.mark.parametrize(
    ("cards", "more", "depth"), [(54, "", 20.4), (2, "", 8), (2, "depth: 15", 15)]
)
def test_a_tuck_box_is_sized_from_its_deck(game, cards, more, depth):
    box = component("poker", 1, more=f"fold: tuckbox, holds: deck, {more}").replace(
        "size: poker, ", ""
    )
    built = build(game(yaml(deck=plain("poker", 1, f"count: {cards}"), box=box)), only="box")
    *_, front, back = triangles(built / "box.pdf")[0]
    corner, right, below = front.corners
    assert (math.dist(corner, right), math.dist(corner, below)) == pytest.approx(
        (65, 90.4), abs=0.01
    )
    assert math.dist(right, back.corners[1]) == pytest.approx(depth, abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (plain("20", 5, "fold: die"), "a die has 6 faces, but these rows give 5"),
        (plain("20 x 30", 6, "fold: die"), "a die's faces are square"),
        ("{fold: tuckbox, holds: dek, front: []}", 'there is no deck "dek"'),
        ("{fold: tuckbox, size: poker, front: []}", "which deck it holds"),
        ("{fold: tuckbox, holds: part, front: []}", 'there is no deck "part"'),
    ],
)
def test_what_cannot_be_folded_is_a_finding(game, text, message):
    report = kitpress.check(game(yaml(deck=plain("poker", 1, ""), part=text)))
    (finding,) = report.findings
    assert (finding.code, finding.line) == ("bad-value", 5)
    assert message in finding.message
