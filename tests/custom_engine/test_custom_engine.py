"""A user's own engine: what kitpress gives it, and how its mistakes are reported."""

import json
import re
from random import Random

import pytest

import kitpress
from kitpress import bundled, processes
from kitpress.content import Folder
from kitpress.engines.custom.match import new_game
from kitpress.engines.custom.search import best_move
from kitpress.findings import Findings
from kitpress.kit.project import Project

STARTER = bundled.TEMPLATES / "starters/engine"


@pytest.fixture
def hills(game):
    """Copies the starter, with one replacement in its engine and more lines in game.yaml."""

    def copy(old="", new="", more="", cards=""):
        text = {file.name: file.read_text("utf-8") for file in STARTER.glob("*.*")}
        assert old in text["engine.py"]
        text["engine.py"] = text["engine.py"].replace(old, new, 1)
        text["animals.csv"] += cards
        return game(text.pop("game.yaml") + more, text)

    return copy


def findings(folder):
    return kitpress.check(folder, engine=folder / "engine.py").findings


def line_of(folder, name, text):
    lines = (folder / name).read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def test_the_starter_is_short_and_clean(hills, run):
    folder = hills()
    assert len((folder / "engine.py").read_text("utf-8").splitlines()) <= 70
    result = run("check", folder, "--strict", "--engine", folder / "engine.py")
    assert (result.exit_code, "all ended, in 14 to 14 moves" in result.stdout) == (0, True)
    assert not list(folder.glob("__pycache__"))


def test_no_code_runs_without_the_flag(hills, run, tmp_path):
    folder = hills("HILLS =", f"open({str(tmp_path / 'ran')!r}, 'w').close()\nHILLS =")
    assert kitpress.build(folder, tmp_path / "out", format="pdf").ok
    assert run("simulate", folder).exit_code == 2
    for more in ("engine: engine.py", "print: {engine: engine.py}"):
        (folder / "game.yaml").write_text(f"{(STARTER / 'game.yaml').read_text('utf-8')}{more}")
        assert not kitpress.check(folder).ok
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("other.power)", "other.powr)", "powr", 'no column "powr"'),
        ('deck("animals")', 'deck("animal")', '"animal"', 'no table "animal"'),
        ("def play(self, move):", "def play(self, move)", "def play", "SyntaxError"),
        ("mine.append(card)", "card.power += 1", "card.power += 1", "cannot be changed"),
        ("mine.append(card)", "exit()", "exit()", "SystemExit"),
        ("self.turn = 1 - self.turn", "self.turn += 1", "def play", "turn is 2"),
        ('< self.params["room"]', "< 1", "def moves", "has no move"),
        ("return None", "return 0", "def winners", "winners returned 0"),
        ("[self.pile, self.hands[1 - player]]", "[self.pile + self.hands[1 - player]]", "def hidden", "itself holds"),
        ("self.hands[1 - player]]", "*self.hands]", "def hidden", "depend on what is hidden"),
        ("card, hill = move", "return", "def winners", "has not ended"),
        ("def winners", "def winner", '"""The rules', 'no method "winners"'),
        ("ThreeHills(Rules)", "ThreeHills", '"""The rules', "has 0"),
    ],
)  # fmt: skip
def test_a_mistake_is_reported_at_its_line(hills, old, new, at, words):
    folder = hills(old, new)
    (finding,) = findings(folder)
    assert (finding.code, finding.file) == ("engine", "engine.py")
    assert (finding.line, words in finding.message) == (line_of(folder, "engine.py", at), True)


def test_a_mistake_that_only_a_long_run_meets_is_a_finding_too(hills):
    rare = "assert self.random.random() > 0.0001 or not ARMED\n        mine.append(card)"
    folder = hills("mine.append(card)", rare)
    with (folder / "engine.py").open("a") as file:
        file.write("ARMED = True\n")
    playtest = kitpress.simulate(folder, engine=folder / "engine.py", games=20_000)
    assert ([each.code for each in playtest.findings], playtest.ok) == (["engine"], False)


def test_a_card_that_no_move_offers(hills):
    old = "for hill in free]"
    folder = hills(old, "for hill in free if card.power < 9]", cards="Dragon,Giant,9,,,x,1\n")
    (finding,) = findings(folder)
    assert (finding.code, finding.file, finding.line) == ("never-played", "animals.csv", 10)


def test_the_search_bot_beats_the_random_one(hills):
    folder = hills()
    played = kitpress.simulate(folder, engine=folder / "engine.py", games=16, bots="search,random")
    assert played.data["bots"]["search"]["wins"] >= 13


def test_the_search_bot_cannot_see_hidden_cards_or_the_luck_to_come(hills):
    folder = hills()
    engine = Project.open(Folder(folder), Findings(), engine=folder / "engine.py").engine
    file, data = engine.simulation().file, engine.simulation().data
    for seed in range(4):
        game = new_game(file, data, 2, Random(seed))
        chosen = best_move(game, game.moves(), Random(1), file)
        unseen = game.pile + game.hands[1]
        Random(seed).shuffle(unseen)
        game.hands[1], game.pile, game.random = unseen[:4], unseen[4:], Random(99)
        assert best_move(game, game.moves(), Random(1), file) == chosen


def test_the_report_finds_a_strong_card_whatever_the_processes(hills, run, monkeypatch, tmp_path):
    folder = hills(cards="Dragon,Giant,40,,,x,1\n")
    command = "simulate", folder, "--engine", folder / "engine.py", "--games", 800, "--json"
    alone = run(*command, "--jobs", 1, "--report", tmp_path / "report.html").stdout
    data = json.loads(alone)
    assert set(data["cards"][0]) == {"table", "card", "played", "wins"}
    assert data["cards"][0]["card"] == "Dragon"
    assert any(remark.startswith("Dragon is strong") for remark in data["remarks"])
    assert "Wins by card" in (tmp_path / "report.html").read_text("utf-8")
    monkeypatch.setattr(processes, "start_method", lambda: "spawn")
    assert run(*command, "--jobs", 2).stdout == alone


def test_show_prints_each_move(hills, run):
    folder = hills()
    shown = run("simulate", folder, "--engine", folder / "engine.py", "--show", 1).stdout
    assert len(re.findall(r"(?m)^Player [12]: [A-Z][a-z]+ (left|middle|right)$", shown)) == 14


EXAMPLE = """\
      - example: The fox chases the deer away.
        position: {hands: [[Deer, Bear], [Fox]], turns_left: 2}
        moves: [deer left, %s]
        outcome: {scores: %s, winners: [1]}
"""


@pytest.mark.parametrize(
    ("move", "scores", "wrong"),
    [
        ("Fox left", "[0, 1]", ""),
        ("Owl left", "[0, 1]", "moves:"),
        ("Fox left", "[1, 0]", "outcome:"),
    ],
)
def test_a_worked_example_is_held_to_the_engine(hills, move, scores, wrong):
    folder = hills(more=EXAMPLE % (move, scores))
    expected = [("example", line_of(folder, "game.yaml", wrong))] if wrong else []
    assert [(each.code, each.line) for each in findings(folder)] == expected
    assert [each.code for each in kitpress.check(folder).findings] == ["ignored"]


def test_an_engine_file_that_is_missing_or_unwanted(run, hills):
    assert run("check", hills(), "--engine", "nowhere.py").exit_code == 2
    result = run("check", "voyage-surprise", "--engine", STARTER / "engine.py")
    assert (result.exit_code, "has the engine" in result.stderr) == (2, True)


def test_the_engine_in_the_manual_plays(game):
    page = (bundled.TEMPLATES.parent / "docs/write-an-engine.md").read_text("utf-8")
    cards = "{size: poker, front: card, rows: {combine: {power: 1..20}}}"
    engine = re.search(r"(?s)```py\n(.*?)```", page)[1]
    folder = game(f"players: 2-4\ncomponents: {{cards: {cards}}}", {"engine.py": engine})
    played = kitpress.simulate(folder, engine=folder / "engine.py", games=200, players=3)
    assert played.data["turns"]["max"] == 5
    assert int(played.data["cards"][0]["card"]) > 15
