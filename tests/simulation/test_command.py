import json
from html.parser import HTMLParser

import pytest

import kitpress
from routes.village import FILES, FILES_WITH_ROLES, GAME, GAME_WITH_ROLES, ROUTES, TICKETS


@pytest.fixture
def village(game):
    return game(GAME_WITH_ROLES, FILES_WITH_ROLES)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_json_adds_up(run, village):
    data = json.loads(run("simulate", village, "--games", 40, "--players", 3, "--json").stdout)
    assert (data["games"], data["players"], len(data["wins"])) == (40, 3, 3)
    assert sum(data["wins"]) + data["draws"] == 40
    assert data["turns"]["min"] <= data["turns"]["median"] <= data["turns"]["max"]
    for kind in ("roles", "bots"):
        assert sum(record["played"] for record in data[kind].values()) == 120
        assert sum(record["wins"] for record in data[kind].values()) == sum(data["wins"])
    assert all(t["completed"] <= t["kept"] >= t["wins"] for t in data["tickets"])
    assert sum(ticket["kept"] for ticket in data["tickets"]) >= 2 * 120
    assert data["family"]["begun"] >= data["family"]["filled"] >= data["family"]["shared"] > 0


def test_a_seed_gives_the_same_bytes_with_any_jobs(run, village, tmp_path):
    def output(seed, jobs):
        file = tmp_path / "report.html"
        flags = ("--games", 30, "--seed", seed, "--jobs", jobs, "--json", "--report", file)
        return run("simulate", village, *flags).stdout, file.read_bytes()

    assert output(5, 1) == output(5, 2) != output(6, 1)


def test_the_summary_says_that_these_are_bots(run, village):
    summary = run("simulate", village, "--games", 10).stdout
    assert "Wins by role" in summary
    assert "bots, not people" in summary


def test_a_param_changes_one_run(village):
    short, usual = (kitpress.simulate(village, games=10, params=p) for p in ({"trains": 7}, {}))
    assert short.data["turns"]["median"] < usual.data["turns"]["median"]


def test_the_game_shown_is_the_game_counted(run, village):
    shown = run("simulate", village, "--show", 1, "--seed", 3).stdout.splitlines()
    data = kitpress.simulate(village, games=1, seed=3).data
    assert shown[-1] == f"Won by player {data['wins'].index(1) + 1}."
    assert any(f"scores {data['scores']['max']}:" in line for line in shown)
    assert any(" claims " in line for line in shown)


def test_the_report_stands_alone_and_keeps_names_as_text(game):
    name = "<b>Glen & co</b>"
    files = {file: text.replace("Glen", name) for file, text in FILES.items()}
    page = Page(kitpress.simulate(game(GAME.replace("Village", name), files), games=20).html())
    assert not {"b", "script", "link", "img"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    # In a browser, a `meta` would end the drawing that it stands in.
    assert "meta" not in page.tags[page.tags.index("svg") :]
    assert page.tags.count("polyline") == 2 * 10
    assert f"{name} – Dell (5)" in page.text
    assert page.text.strip().endswith("playing with people.")


def test_a_planted_trap_is_named(game):
    routes, tickets = ROUTES + "Glen,Peak,9,red,,\n", TICKETS + "Peak,Fen,,\n"
    folder = game(GAME, {"routes.csv": routes, "tickets.csv": tickets})
    params = {"trains": 12, "tickets_kept_at_start": 2}
    remarks = kitpress.simulate(folder, games=150, params=params).data["remarks"]
    assert any(
        remark.startswith("Completed less than 60%") and "Peak – Fen (17) at 0.0%" in remark
        for remark in remarks
    )


def test_content_with_an_error_is_not_played(run, game):
    folder = game(GAME, {**FILES, "tickets.csv": TICKETS + "Ash,Atlantis,4,"})
    result = run("simulate", folder)
    assert (result.exit_code, "error[unknown-place]" in result.stdout) == (1, True)
    (finding,) = json.loads(run("simulate", folder, "--json").stdout)["findings"]
    assert finding["line"] == 12
    assert not kitpress.simulate(folder).ok


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--players", 5], "2 to 4 players"),
        (["--games", 0], "--games"),
        (["--jobs", -1], "1 job or more"),
        (["--bots", "tikets"], 'did you mean "tickets"'),
        (["--variant", "jokers"], "no variants"),
        (["--param", "trains"], "NAME=VALUE"),
        (["--param", "train=5"], 'did you mean "trains"'),
        (["--param", "trains=many"], "trains"),
        (["--show", 1, "--json"], "--show"),
        (["--report", "."], "is a folder"),
    ],
)
def test_a_wrong_command_says_why(run, village, flags, words):
    result = run("simulate", village, *flags)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_game_without_an_engine_cannot_be_simulated(run, game):
    result = run("simulate", game("format: 1\ntitle: Cards\n"))
    assert (result.exit_code, "no `engine`" in result.stderr) == (2, True)
