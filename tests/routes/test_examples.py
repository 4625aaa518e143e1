import textwrap
from functools import cache

import pytest

from kitpress.content import read_yaml
from kitpress.engines.routes.examples import play_example
from kitpress.findings import Findings
from routes.village import load

SHARING = """\
position:
  players:
    - hand: [yellow, red]
      paths: [{from: Cove, to: Dell}]
      tickets: [{from: Elm, to: Cove}]
    - hand: [black, white]
      trains: 9
  turn: 2
moves:
  - {claim: {from: Elm, to: Dell, spaces: [1, 2]}, pay: [black, white]}
  - {claim: {from: Dell, to: Elm, spaces: [1]}, pay: [red], refused: true}
  - {claim: {from: Dell, to: Elm, spaces: [1]}, pay: [yellow]}
outcome:
  scores: [2, 2]
  totals: [6, 2]
  completed: [1, 0]
  trains: [14, 7]
  hands: [[red], []]
  winners: [1]
  turn: 2
  over: false
"""
village = cache(load)


def play(text):
    engine, findings = village()[0], Findings()
    script = read_yaml(textwrap.dedent(text), "rules.yaml", findings)
    return play_example(script, engine.game, engine.network, findings), list(findings)


def test_a_true_example_gives_the_position_to_draw():
    position, findings = play(SHARING)
    assert findings == []
    assert [train[1:] for train in position.trains] == [
        (0, 0, False), (0, 0, True), (1, 1, True), (2, 1, True),
    ]  # fmt: skip
    assert [(held.seat, held.completed) for held in position.tickets] == [(0, True)]
    assert position.paid == ("black", "white", "yellow")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("scores: [2, 2]", "scores: [2, 3]", 14, "claims scores [2, 3]; play gives [2, 2]"),
        ("totals: [6, 2]", "totals: [6]", 15, "play gives [6, 2]"),
        ("completed: [1, 0]", "completed: [0, 0]", 16, "play gives [1, 0]"),
        ("trains: [14, 7]", "trains: [14, 14]", 17, "play gives [14, 7]"),
        ("[[red], []]", "[[], []]", 18, "play gives [[red], []]"),
        ("winners: [1]", "winners: [1, 2]", 19, "play gives [1]"),
        ("  turn: 2\n  over", "  turn: 1\n  over", 20, "play gives 2"),
        ("over: false", "over: true", 21, "play gives false"),
        ("winners:", "winers:", 19, "not a key"),
        (", refused: true", "", 11, "its own colour"),
        ("[yellow]}", "[yellow], refused: true}", 12, "can make this move"),
        ("pay: [yellow]", "pay: [yellow], take: deck", 12, "exactly one thing"),
        ("pay: [yellow]", "pay: [yelow]", 12, 'no wagon card is "yelow"'),
        ("spaces: [1, 2]", "spaces: [1, 4]", 10, "no space 4"),
        ("{from: Cove, to: Dell}", "{from: Cove, to: Dull}", 4, 'no place is named "Dull"'),
        ("{from: Cove, to: Dell}", "{from: Ash, to: Dell}", 4, "no route"),
        ("{from: Cove, to: Dell}", "{from: Cove, to: Dell, path: 4}", 4, "no path 4"),
        ("{from: Cove, to: Dell}", "{from: Cove, to: Dell, spaces: [1]}", 4, "only a family"),
        ("trains: 9", "paths: [{from: Cove, to: Dell}]", 7, "already taken"),
        ("{from: Elm, to: Cove}", "{from: Elm, to: Fen}", 5, "no ticket"),
        ("trains: 9", "trains: 17", 7, "16 trains"),
        ("[yellow, red]", f"[{'red, ' * 13}]", 3, "too few red"),
        ("  turn: 2\nmoves", "  turn: 3\nmoves", 8, "no player 3"),
        ("  turn: 2\nmoves", f"  row: [{'locomotive, ' * 3}]\nmoves", 8, "face up"),
        ("      trains: 9\n", "    - {}\n" * 3, 3, "4 players at most"),
    ],
)
def test_a_false_example_is_an_error_on_its_line(old, new, line, words):
    assert old in SHARING
    _, (finding,) = play(SHARING.replace(old, new))
    assert (finding.code, finding.severity, finding.line) == ("example", "error", line)
    assert words in finding.message
    assert finding.hint


def test_cards_tunnels_and_tickets_can_be_scripted():
    position, findings = play(
        """
        position:
          players: [{hand: [red, red]}, {hand: [blue, blue, blue]}]
          row: [green, locomotive]
          deck: [red, white, white, blue, black, black, orange, purple]
        moves:
          - {claim: {from: Ash, to: Fen}, pay: [red, red]}
          - withdraw
          - {claim: {from: Ash, to: Fen}, pay: [blue, blue]}
          - extra: [blue]
          - take: deck
          - {take: locomotive, refused: true}
          - take: green
          - {pass: true, refused: true}
          - tickets
          - keep: [2]
        outcome: {totals: [0, -1], hands: [[red, green, red, orange], []]}
        """
    )
    assert findings == []
    assert (position.paid, position.taken) == (("blue",) * 3, ("orange", "green"))
    assert position.turned == ("blue", "black", "black")
