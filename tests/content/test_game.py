import pickle

import pytest

from content.reading import Trip, load, places
from kitpress.content import Component, Folder, bind, fields, overlay, read_yaml
from kitpress.findings import Findings, UsageError

ENGINE = "engine: trips\n"


def test_a_game_with_every_short_form(tmp_path):
    game, findings = load(
        tmp_path,
        "title: No\nlanguage: pt_br\nplayers: 3-5\nversion: 1.10\ncredits: Ann, with Bo\n"
        "fonts: {a: a.ttf, b: [b.ttf, bb.ttf]}\npalette: colours.yaml\n"
        "x-mine: &m {size: [40, 20]}\n"
        "components: {c: *m}\nparams: {lives: 3}",
        {"colours.yaml": "ink: '#222'"},
    )
    assert list(findings) == []
    assert (game.title, game.language, game.version) == ("No", "pt-BR", "1.10")
    assert (game.players.min, game.players.max, game.credits) == (3, 5, ("Ann, with Bo",))
    assert (game.fonts["a"].regular, game.fonts["b"].bold) == ("a.ttf", "bb.ttf")
    assert (game.palette, game.params) == ({"ink": "#222"}, {"lives": "3"})
    assert game.components["c"].size == (40, 20)


def test_one_run_reports_every_fault_with_a_suggestion(tmp_path):
    game, findings = load(
        tmp_path,
        "titel: A\ncomponents:\n  a:\n    shape: hexx\n    size: pokr\n    rows: card.csv\n",
        {"cards.csv": "name\nOrc"},
    )
    assert [(f.code, f.line, f.hint) for f in findings] == [
        ("unknown-key", 1, 'did you mean "title"?'),
        ("bad-value", 4, 'did you mean "hex"?'),
        ("bad-value", 5, 'did you mean "poker"?'),
        ("missing-file", 6, 'did you mean "cards.csv"?'),
    ]
    assert game.components["a"].shape == "card"


@pytest.mark.parametrize("text", ["format: 2\nnovelty: x", "", "- a"])
def test_a_file_that_is_no_game_of_ours_gives_one_error(tmp_path, text):
    game, findings = load(tmp_path, text)
    assert (game, [finding.code for finding in findings]) == (None, ["bad-value"])


def test_players_cannot_be_reversed(tmp_path):
    assert places(load(tmp_path, "players: {min: 4, max: 2}")[1]) == [
        ("bad-value", "game.yaml", 1, 16)
    ]


@pytest.mark.parametrize(
    "trips",
    ["t.csv", "[{from: A, to: No, points: 3, colors: [red, blue], kind: Tunnel, x: 1.5cm}]"],
)
def test_rows_are_the_same_inline_and_in_a_file(tmp_path, trips):
    table = "From ;TO;Points;colors;kind;x;my notes\nA;No;3,0;red, blue;tunnel;1,5 cm;hm\n"
    game, findings = load(tmp_path, f"{ENGINE}trips: {trips}", {"t.csv": table})
    expected = Trip(from_="A", to="No", points=3, colors=("red", "blue"), kind="tunnel", x=15)
    assert (game.sections.trips, list(findings)) == ((expected,), [])


def test_a_bad_row_is_left_out_and_a_bad_cell_takes_its_default(tmp_path):
    game, findings = load(
        tmp_path, ENGINE + "trips: t.csv", {"t.csv": "from,to,points\nA,,1\nB,C,100\n"}
    )
    assert game.sections.trips == (Trip(from_="B", to="C"),)
    assert places(findings) == [("bad-value", "t.csv", 2, 3), ("bad-value", "t.csv", 3, 5)]


@pytest.mark.parametrize(
    ("header", "code", "hint"),
    [
        ("from,to,pionts", "unknown-key", '"points"'),
        ("fromm,to,points", "unknown-key", '"from"'),
        ("city,to,points", "bad-value", "columns: {from:"),
    ],
)
def test_a_wrong_header_is_reported_once(tmp_path, header, code, hint):
    _, (finding,) = load(tmp_path, ENGINE + "trips: t.csv", {"t.csv": f"{header}\nA,B,1\nC,D,2"})
    assert (finding.code, finding.line, hint in finding.hint) == (code, 1, True)


def test_an_inline_row_has_no_free_keys(tmp_path):
    _, findings = load(tmp_path, ENGINE + "trips:\n- {from: A, to: B}\n- {from: A, to: B, zz: 1}")
    assert places(findings) == [("unknown-key", "game.yaml", 4, 20)]


@pytest.mark.parametrize(
    "trips", ["t.csv", "[{from: A, to: B, accept: [far, odd]}, {from: C, to: D}]"]
)
def test_warnings_are_accepted_by_game_and_by_row(tmp_path, trips):
    table = 'from,to,accept\nA,B,"far, odd"\nC,D,\n'
    game, findings = load(tmp_path, f"{ENGINE}accept: dull\ntrips: {trips}", {"t.csv": table})
    for trip in game.sections.trips:
        findings.warning("dull", trip.to, trip.at())
        findings.warning("odd", trip.to, trip.at("to"))
        findings.warning("far", trip.to, trip.to.at)
    assert [finding.message for finding in findings] == ["D", "D"]


def test_params_have_defaults_and_overrides(tmp_path):
    text = ENGINE + "params: {trains: 9}"
    assert load(tmp_path, text)[0].params == {"trains": 9, "scores": (1, 2)}
    assert load(tmp_path, text, params={"scores": "3,4"})[0].params == {
        "trains": 9,
        "scores": (3, 4),
    }
    with pytest.raises(UsageError, match='did you mean "trains"'):
        load(tmp_path, text, params={"train": "3"})
    with pytest.raises(UsageError, match="from 1 to 200"):
        load(tmp_path, text, params={"trains": "0"})


def test_overlay_replaces_just_the_keys_given(tmp_path):
    base, override = (
        bind(Component, read_yaml(text, file, Findings()), Folder(tmp_path), Findings())
        for text, file in [("{title: A, shape: hex, count: 2}", "base"), ("count: 1", "game")]
    )
    merged = overlay(base, override)
    assert (merged.title, merged.shape, merged.count) == ("A", "hex", 1)
    assert (merged.at("shape").file, merged.at("count").file) == ("base", "game")


def test_scalar_fields_parse_bare_text():
    assert fields(Trip)["x"].parse("1in") == 25.4
    assert fields(Trip)["colors"].parse is None


def test_a_game_can_be_sent_to_a_worker(tmp_path):
    text = "components: {a: {rows: a.csv, front: [{type: rect}]}, b: {rows: [{tags: [x, y]}]}}"
    game = pickle.loads(pickle.dumps(load(tmp_path, text, {"a.csv": "name,n\nOrc,2"})[0]))
    assert game.components["a"].rows.rows[0].at(1)[:3] == ("a.csv", 2, 5)
    assert game.components["a"].front[0].at.column == 39
    assert game.components["b"].rows.rows[0].get("tags").items == ("x", "y")


def test_players_may_be_a_range_in_words(tmp_path):
    game, findings = load(tmp_path, "players: 2 to 5")
    assert (game.players.min, game.players.max, list(findings)) == (2, 5, [])


@pytest.mark.parametrize("players", ["2.0", "+2", "2.0-2.0"])
def test_players_are_read_as_any_other_number_is(tmp_path, players):
    game, findings = load(tmp_path, f"players: {players}")
    assert (game.players.min, game.players.max, list(findings)) == (2, 2, [])


@pytest.mark.parametrize("players", ["2+", "two", "2 or 3"])
def test_unreadable_players_are_shown_a_range(tmp_path, players):
    [found] = load(tmp_path, f"players: {players}")[1]
    assert (found.code, found.line, "2-4" in found.hint) == ("bad-value", 1, True)
