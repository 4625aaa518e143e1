import json
from html.parser import HTMLParser

import pytest

GAME = """\
title: <script>T
glossary: [{term: Poison}]
components:
  cards: {size: poker, rows: cards.csv, front: card}
checks: [{deck: cards, draw: 2, expect: "chance > 0"}]
"""
CARDS = """\
name,type,cost,attack,count,text
A,Unit,1,1,3,Gain 1 :coin: and 1 :coin: at 12:30:45.
B,Unit,1,2,1,Give a rival Poison.
C,Unit,2,2,1,
D,Unit,3,3,1,
E,Unit,4,4,1,
F,Unit,5,5,1,
G,Unit,6,6,1,
H,Unit,7,7,1,
<b>Giant,Unit,2,9,1,
J,<i>Spell,1,,4,
K,<i>Spell,X,,1,
Cut,Unit,99,1,0,Give a rival Poison.
"""


@pytest.fixture
def folder(game):
    return game(GAME, {"cards.csv": CARDS})


def copies(values):
    return {entry["value"]: entry["copies"] for entry in values}


def test_every_figure_counts_copies(folder, run):
    (deck,) = json.loads(run("stats", folder, "--json").stdout)["decks"]
    columns = {column["name"]: column for column in deck["columns"]}
    assert (deck["designs"], deck["copies"], deck["hand"]) == (11, 16, 2)
    assert copies(columns["type"]["values"]) == {"Unit": 11, "<i>Spell": 5}
    cost = columns["cost"]
    assert [cost[key] for key in ("min", "median", "mean", "max")] == [1, 1, round(37 / 15, 4), 7]
    assert copies(cost["others"]) == {"X": 1}
    assert [each["mean"] for each in deck["curves"][0]["series"]] == [3, 1]
    assert (copies(deck["icons"]), copies(deck["terms"])) == ({"coin": 3}, {"Poison": 1})
    assert deck["hands"][0]["values"][1]["chances"] == [55 / 120, 55 / 120, 10 / 120]
    assert [(card["name"], card["line"]) for card in deck["trends"][0]["outliers"]] == [
        ("<b>Giant", 10)
    ]


def test_the_summary_and_the_page(folder, run, tmp_path):
    output = run("stats", folder, "--hand", 1, "--report", tmp_path / "page.html").stdout
    assert "<b>Giant: attack 9 for cost 2" in output
    assert "Unit 69%" in output
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert {"<b>Giant", "<i>Spell", "<script>T"} <= set(texts)
    assert not [tag for tag, keys in tags if tag in ("script", "link") or "src" in keys]
    assert sum(keys.get("class") == "far" for _, keys in tags) == 1


def test_a_bad_count_is_a_finding(game, run):
    result = run("stats", game(GAME, {"cards.csv": "name,count\nA,many\n"}))
    assert result.exit_code == 1
    assert "cards.csv:2" in result.output


def test_a_small_deck_counts_its_types_though_few_repeat(game, run):
    folder = game(GAME, {"cards.csv": "name,Kind,count\nA,Bun,4\nB,Pie,2\nC,Tart,1"})
    (deck,) = json.loads(run("stats", folder, "--json").stdout)["decks"]
    assert copies(deck["columns"][0]["values"]) == {"Bun": 4, "Pie": 2, "Tart": 1}
