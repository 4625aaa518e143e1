import pytest

import kitpress

GAME = """\
title: T
tables: {cards: cards.csv}
components:
  all: {size: 60, rows: cards, front: [{type: text, box: [5, 5, 50, 50], text: "{{ name }}"}]}
  again: {size: 60, rows: {table: cards, sort: [-cost]}, front: side.yaml}
"""
SIDE = '[{type: text, box: [5, 5, 50, 50], text: "{{ name }} has Flying"}]'
CARDS = """\
name,type,goods,cost,text,accept
Owl,Creature,Wood,1,Poisoned.,
Fox,Creature,Wood,2,,
Bat,Creature,Wood,3,,
Elk,Creature,Wood,2,,
Cat,Creature,Wool,X,,
Rain,Event I,Stone,1,,
Snow,Event I,Stone,0,,
Hail,Event II,Stone,4,,
"""


@pytest.fixture
def found(game):
    def check(added="", more="", files=None):
        files = {"cards.csv": CARDS + added, "side.yaml": SIDE, **(files or {})}
        return kitpress.check(game(GAME + more, files)).findings

    return check


@pytest.mark.parametrize(
    ("row", "code", "words"),
    [
        ("Ant,Creatrue,Wood,1", "similar-value", '"Creatrue" is nearly "Creature"'),
        ("Ant,creature,Wood,1", "similar-value", '"creature" is nearly "Creature"'),
        ("Ant,Creatures,Wood,1", "similar-value", '"Creatures" is nearly "Creature"'),
        ('Ant,Creature,"Wood, Stonr",1', "similar-value", '"Stonr" is nearly "Stone"'),
        ("Ant,Creature,Wood,two", "odd-value", '"two" is not a number'),
        ("Ant,Creature,Wood,1O", "odd-value", '"1O" is not a number'),
        ("fox,Creature,Wood,5", "duplicate-name", "line 3, whose cost differs"),
    ],
)
def test_a_slip_is_one_warning_at_its_row(found, row, code, words):
    (finding,) = found(row)
    assert (finding.code, finding.severity, finding.file, finding.line) == (
        code,
        "warning",
        "cards.csv",
        10,
    )
    assert words in finding.message


@pytest.mark.parametrize(
    "rows",
    [
        "",
        "Ant,Creature,Food,1d6",
        "Ant,Creature,Wood,N/A",
        "Fox,Creature,Wood,2",
        "Fox,Creature,Wood,5\nOwl,Creature,Wood,5\nBat,Creature,Wood,5",
        "Ant,Creatrue,Wood,1,,similar-value",
    ],
)
def test_what_designers_mean_is_left_alone(found, rows):
    assert found(rows) == ()


def test_a_failed_check_is_not_said_twice(found):
    findings = found("Fox,Creature,Wood,5", "checks: [{each: cards, unique: name}]")
    assert [finding.code for finding in findings] == ["check"]


def test_only_a_term_that_nothing_uses_is_reported(found):
    more = """\
rules: rules.md
styles: {haste: {bold: true}}
glossary:
  - {term: Poison, text: Gives Wounds.}
  - {term: Wound}
  - {term: Flying}
  - {term: Ambush}
  - {term: Haste, text: Haste is quick., style: haste}
"""
    findings = found("", more, {"rules.md": "# Rules\n\nBeware of an *ambush*.\n"})
    assert [(f.code, f.line, f.message) for f in findings] == [
        ("glossary", 13, 'no piece or rule uses the term "Haste"')
    ]
