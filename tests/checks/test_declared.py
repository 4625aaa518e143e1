import itertools
import random
from fractions import Fraction

import pytest

import kitpress
from kitpress.checks.condition import Condition
from kitpress.checks.deck import Deck
from kitpress.checks.odds import chance
from kitpress.checks.shortcut import Columns
from kitpress.content import Scalar, Table
from kitpress.findings import Origin, Problem

CARDS = """
name,clan,type,cost,attack,count,upgrade
Scout,Owl,Unit,1,2,3,Knight
Knight,Owl,Unit,3,5,1,
Field,Fox,Land,0,0,4,
Giant,Fox,Unit,4,7,,Titan
"""
GAME = """\
title: T
players: 2-4
params: {start: 3}
tables:
  cards: cards.csv
  clans: [{id: Owl, size: 4}, {id: Fox, size: 6}]
components:
  units: {size: 20, count: 2, rows: {table: cards, where: "type == 'Unit'"}, front: [{type: text, box: [4, 4, 12, 12], text: "{{ cost }}"}]}
checks:
  - %s
"""
CHECK = ("game.yaml", 10)


@pytest.fixture
def found(game):
    return lambda check, cards=CARDS: (
        kitpress.check(game(GAME % check, {"cards.csv": cards})).findings
    )


@pytest.mark.parametrize(
    ("check", "place", "message"),
    [
        ('{each: cards, expect: "attack <= cost + 2", message: Too strong}', ("cards.csv", 5), 'Too strong: "Giant" has attack 7 and cost 4'),
        ('{each: cards, where: "clan == \'Owl\'", expect: "name|length < 6"}', ("cards.csv", 3), '"Knight" has name|length 6'),
        ('{each: cards, expect: "copies < 4"}', ("cards.csv", 4), '"Field" has 4 copies'),
        ('{each: cards, by: clan, expect: "copies == 5"}', CHECK, "clan Owl has 4 copies"),
        ('{each: units, by: clan, expect: "copies == 8"}', CHECK, "clan Fox has 2 copies"),
        ('{each: units, by: [clan, type], expect: "rows * 2 == 4"}', CHECK, "clan Fox and type Unit has 1 row"),
        ('{each: units, by: clan, expect: "rows|length == 1"}', CHECK, "clan Owl has rows|length 2"),
        ("{each: cards, by: clan, expect: \"rows|sum(attribute='attack') > 6 and rows|map(attribute='cost')|max < 4\"}", CHECK, "clan Fox has rows|sum(attribute='attack') 7 and rows|map(attribute='cost')|max 4"),
        ('{each: cards, by: clan, expect: "copies == tables.clans[clan].size"}', CHECK, "clan Fox has 5 copies and tables.clans[clan].size 6"),
        ("{each: cards, unique: [clan, type]}", ("cards.csv", 3), "clan Owl and type Unit is already on line 2"),
        ("{each: cards, column: upgrade, in: cards}", ("cards.csv", 5), '"Giant" has upgrade Titan, which is not a row of cards'),
        ("{each: cards, column: type, in: [Unit, Spell]}", ("cards.csv", 4), '"Field" has type Land, which is not in the list'),
        ('{deck: cards, draw: 2, where: "type == \'Land\'", at_least: 1, expect: "chance >= 0.9"}', CHECK, "the chance is 0.722222 that 2 cards drawn from 9 hold at least 1 of the 4 where type == 'Land'"),
        ('{expect: "facts.pieces.units >= params.start * game.players.max"}', CHECK, "facts.pieces.units is 10, params.start is 3 and game.players.max is 4"),
    ],
)  # fmt: skip
def test_a_failure_has_its_place_and_values(found, check, place, message):
    assert [(f.code, f.severity, f.file, f.line, f.message) for f in found(check)] == [
        ("check", "error", *place, message)
    ]


def test_a_group_has_copies_and_rows_whatever_its_columns(found):
    cards = "name,type,cost,copies,rows,count\nA,Unit,1,9,9,2\nB,Unit,1,9,9,3\n"
    assert not found('{each: cards, by: type, expect: "copies == 5 and rows == 2"}', cards)


def test_a_chance_that_is_just_enough_passes(found):
    cards = "name,type,cost,count\nA,Unit,1,9\nB,Land,0,1\n"
    assert not found('{deck: cards, draw: 1, where: "cost", expect: "chance >= 0.9"}', cards)
    assert not found(
        '{deck: cards, draw: 1, where: "cost", at_most: 0, expect: "chance == 0.1"}', cards
    )


def test_only_an_error_stops_a_build(game, run, tmp_path):
    for severity, status in (("error", 1), ("warning", 0)):
        check = f'{{each: cards, expect: "cost < 4", severity: {severity}}}'
        result = run("build", game(GAME % check, {"cards.csv": CARDS}), "-o", tmp_path / severity)
        assert result.exit_code == status
        assert "cards.csv:5" in result.output
        assert bool(list(tmp_path.glob(f"{severity}/**/*.pdf"))) == (status == 0)


def test_a_failure_marks_its_piece_for_the_preview(found):
    assert [f._piece for f in found('{each: cards, expect: "cost < 4"}')] == ["units:2"]


@pytest.mark.parametrize(
    ("check", "code", "words"),
    [
        ("{each: card, unique: name}", "unknown-reference", '"cards"'),
        ("{each: cards, unique: nme}", "unknown-key", '"name"'),
        ("{each: cards, column: clan, in: clan}", "unknown-reference", '"clans"'),
        ("{each: cards, expects: cost}", "unknown-key", '"expect"'),
        ("{each: cards}", "bad-value", "no `expect`"),
        ("{unique: name}", "bad-value", "no `each`"),
        ("{each: cards, unique: name, expect: cost}", "bad-value", "both `unique` and `expect`"),
        ('{each: cards, by: clan, expect: "cost < 9"}', "bad-value", "no one"),
        ('{each: cards, expect: "cost = 1"}', "syntax", "=="),
        ('{deck: cards, draw: 10, expect: "chance > 0"}', "check", "too few"),
        ('{each: cards, expect: "name * 99999999"}', "limit", "50,000"),
    ],
)
def test_a_faulty_check_is_reported_once(found, check, code, words):
    (finding,) = found(check)
    assert (finding.code, finding.file, finding.line) == (code, *CHECK)
    assert words in finding.message + finding.hint


def test_failures_are_listed_up_to_a_limit(found):
    cards = "name,type,cost\n" + "".join(f"C{n},Land,1\n" for n in range(150)) + "U,Unit,1\n"
    assert len(found('{each: cards, expect: "cost > 1"}', cards)) == 101


def test_chances_match_a_count_of_every_hand():
    for deck, draw in itertools.product(range(1, 8), repeat=2):
        hands = list(itertools.combinations(range(deck), draw))
        for wanted, low, high in itertools.product(range(deck + 1), range(4), (0, 2, 9)):
            good = sum(low <= sum(card < wanted for card in hand) <= high for hand in hands)
            assert not hands or chance(deck, wanted, draw, low, high) == Fraction(good, len(hands))


def test_the_shortcut_agrees_with_the_template():
    rng, at = random.Random(1), Origin("t.csv")
    cells = ["", "0", "2", "2.0", "-1", "1,5", "x", "No", " 3 ", "Xy z"]
    table = Table.of((at, {"a": a, "b": b}) for a in cells for b in rng.sample(cells, 3))
    columns = Columns(Deck("t", table))
    atoms = ["a", "b", "2", "-1", "'x'", "'2'", "a|length", "b|lower", "a|int", "b|abs", "b is filled", "a is odd", "a.startswith('X')", "[2, 'x']", "[a, b]|max", "[a, 1]|sum", "a|default(3)", "a if b else 1", "b|round", "a|floor", "index"]  # fmt: skip
    signs = ["+", "-", "*", "/", "%", "==", "!=", "<", ">=", "and", "or", "in", "not in", "and not"]

    def outcome(function, *args):
        try:
            return function(*args)
        except Problem as problem:
            return problem.code

    for _ in range(150):
        text = " ".join(
            f"({rng.choice(atoms)}) {rng.choice(signs)}" for _ in range(rng.randint(1, 3))
        )
        condition = Condition(Scalar(f"{text} ({rng.choice(atoms)})", at), columns, {})
        assert condition._shortcut
        for index, row in enumerate(table.rows):
            assert outcome(condition.holds, index) == outcome(
                condition.expression.holds, row, index
            ), text
