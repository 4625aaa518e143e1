"""Holds the bundled game Coincés à la maison to its design."""

import json
from collections import Counter
from itertools import combinations
from statistics import median
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageStat

import kitpress
from kitpress import bundled
from kitpress.engines.routes.network import distances
from kitpress.engines.routes.placement.oriented_rect import OrientedRect
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.findings import Findings
from kitpress.kit.project import Project, find_game
from kitpress.scene import Box

GAME = "stay-at-home"
ART = bundled.games()[GAME] / "art"

ORIGINAL_TICKETS = [
    ("bebe", "Chambre du bébé", "Fauteuil de Papa", 14),
    ("bebe", "Chambre du bébé", "SdB des enfants", 10),
    ("bebe", "Chambre du bébé", "Balcon", 19),
    ("bebe", "Chambre du bébé", "Ilot central", 15),
    ("grande", "Chambre de la grande", "Canapé", 15),
    ("grande", "Chambre de la grande", "Ilot central", 15),
    ("grande", "Chambre de la grande", "Table du balcon", 19),
    (None, "Ilot central", "Porte d'entrée", 3),
    (None, "Toilettes", "Porte d'entrée", 7),
]


@pytest.fixture(scope="module")
def engine():
    return Project.open(find_game(GAME), Findings()).engine


@pytest.fixture(scope="module")
def network(engine):
    return engine.network


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """The folder of the French kit, by ink."""
    out = tmp_path_factory.mktemp("flat")
    for ink in ("full", "low"):
        kitpress.build(GAME, out / ink, ink=ink, format="pdf")
    return {ink: out / ink / GAME / "fr" for ink in ("full", "low")}


def limits():
    group = ElementTree.parse(ART / "walls.svg").find(".//*[@id='walls']")
    return [Box(*(float(rect.get(key)) for key in ("x", "y", "width", "height"))) for rect in group]


def picture(page, scale):
    return page.render(scale=scale).to_pil().convert("RGB")


def ink_of(pdf):
    means = (ImageStat.Stat(picture(page, 0.3)).mean for page in pypdfium2.PdfDocument(pdf))
    return sum(255 - channel for mean in means for channel in mean)


def test_passes_a_strict_check(run):
    result = run("check", GAME, "--strict", "--json")
    assert json.loads(result.stdout)["findings"] == []
    assert result.exit_code == 0


def test_plays_by_the_rules_of_this_map(engine, network):
    params = network.params
    assert (engine.game.players.min, engine.game.players.max) == (2, 4)
    assert (params.trains, params.doubles_from) == (32, 3)
    assert (params.role_tickets_dealt, params.tickets_dealt) == (2, 2)
    assert (params.tickets_kept_at_start, params.tickets_drawn, params.tickets_kept) == (2, 3, 1)
    assert (len(network.colors), params.cards_per_color, params.locomotives) == (8, 12, 14)
    assert params.score_by_length == {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
    assert params.longest_path_bonus == params.most_tickets_bonus == 0


def test_the_board_has_its_size(engine, network):
    assert (engine.board.size, engine.board.score_track) == ((570, 518), 100)
    assert 28 <= len(network.places) <= 32
    assert 170 <= sum(path.length for path in network.paths) <= 210


def test_the_two_triples_are_family_routes_in_the_corridor(network):
    triples = [route for route in network.routes if len(route.paths) > 2]
    assert [len(route.paths) for route in triples] == [3, 3]
    for route in triples:
        assert all(path.family for path in route.paths)
        assert "couloir" in [network.places[end].id for end in route.ends]


def test_several_family_routes_take_two_to_four_coloured_spaces(network):
    family = [path for path in network.paths if path.family]
    assert len({path.route for path in family}) >= 5
    assert all(2 <= path.length <= 4 and all(path.colors) for path in family)


def test_the_colours_have_even_shares(network):
    spaces = Counter(color for path in network.paths for color in path.colors if color)
    assert len(spaces) == 8
    assert max(spaces.values()) - min(spaces.values()) <= 2


@pytest.mark.parametrize("original", ORIGINAL_TICKETS)
def test_an_original_ticket_is_in_the_deck(network, original):
    deck = [
        (t.role and t.role.id, *(str(network.places[end].name) for end in t.ends), t.points)
        for t in network.tickets
    ]
    assert original in deck


def test_every_ticket_is_worth_its_shortest_path(network):
    assert [t.points for t in network.tickets] == [t.shortest for t in network.tickets]


def test_every_place_is_on_a_neutral_ticket(network):
    ends = {end for ticket in network.tickets_of(None) for end in ticket.ends}
    assert len(ends) == len(network.places)


def test_neutral_tickets_are_worth_the_trouble(network):
    neutral = network.tickets_of(None)
    points = [ticket.points for ticket in neutral]
    assert 6 <= median(points) <= 8
    assert sum(each <= 3 for each in points) <= 3
    routes = [set(route.ends) for route in network.routes]
    one_route = [network.between(ticket.ends) for ticket in neutral if set(ticket.ends) in routes]
    assert one_route == ["Ilot central – Porte d'entrée"]  # It is one of the originals.


def test_no_two_tickets_are_nearly_alike(network):
    """Counts the spaces that one ticket's ends must move to become the other's."""
    lengths = [route.paths[0].length for route in network.routes]
    far = [distances(place.index, network.exits, lengths) for place in network.places]
    for first, second in combinations(network.tickets, 2):
        (a, b), (c, d) = first.ends, second.ends
        apart = min(far[a][c] + far[b][d], far[a][d] + far[b][c])
        least = 3 if first.role and second.role else 4
        assert apart >= least, (network.between(first.ends), network.between(second.ends))


def test_each_player_has_an_aid(engine):
    assert engine.game.box["aid"] == engine.game.players.max


def test_the_roles_are_worth_about_the_same(network):
    points = {role.id: [t.points for t in network.tickets_of(role)] for role in network.roles}
    assert list(points) == ["papa", "maman", "grande", "bebe"]
    assert sum(points["bebe"]) == 58
    assert all(len(own) == 4 and abs(sum(own) - 58) <= 3 for own in points.values())


def test_neutral_tickets_are_shorter(network):
    neutral = [ticket.points for ticket in network.tickets_of(None)]
    family = [ticket.points for ticket in network.tickets if ticket.role]
    usual = sum(family) / len(family)
    assert len(neutral) >= 24
    assert max(neutral) < usual
    assert sum(neutral) / len(neutral) < usual * 2 / 3


def test_nothing_overlaps(engine):
    assert overlaps(engine.geometry.layout) == []


def test_no_route_goes_through_a_wall(engine, network):
    """Neither a space, nor the line that runs between the spaces to the places."""
    geometry, solid = engine.geometry, [OrientedRect.of(wall) for wall in limits()]
    assert len(solid) > 30
    for path in network.paths:
        curve, name = geometry.tracks[path.index].curve, network.between(path.ends)
        line = [curve.pose(at)[:2] for at in range(0, int(curve.length), 2)]
        assert all(s.depth(wall) < 0 for s in geometry.spaces[path.index] for wall in solid), name
        assert all(wall.distance(point) > 1 for point in line for wall in solid), name


def test_the_artwork_is_small_and_has_no_words():
    files = list(ART.glob("*.svg"))
    tags = {node.tag.split("}")[1] for file in files for node in ElementTree.parse(file).iter()}
    assert tags <= {"svg", "defs", "g", "use", "path", "rect", "circle", "ellipse"}
    assert sum(file.stat().st_size for file in files) < 200_000


def test_the_kit_is_light_and_its_board_takes_six_sheets(kits):
    assert (kits["full"] / "kit.pdf").stat().st_size < 3_000_000
    assert len(pypdfium2.PdfDocument(kits["full"] / "board.pdf")) == 6


def test_the_rules_credit_the_authors_and_say_unofficial(kits):
    pages = pypdfium2.PdfDocument(kits["full"] / "rules.pdf")
    text = " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())
    for words in ("Alan R. Moon", "Adrien Martinot", "non officielle", "32 wagons"):
        assert words in text


@pytest.mark.parametrize("name", ["board.pdf", "tickets.pdf", "kit.pdf"])
def test_low_ink_uses_under_half(kits, name):
    assert ink_of(kits["low"] / name) < ink_of(kits["full"] / name) / 2


def test_low_ink_still_shows_the_walls(kits):
    page = pypdfium2.PdfDocument(kits["low"] / "board-full.pdf")[0]
    board = picture(page, 570 / page.get_width()).convert("L")
    shown = [board.getpixel(tuple(map(int, wall.center))) < 235 for wall in limits()]
    assert sum(shown) > 0.8 * len(shown)
