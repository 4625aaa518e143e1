import json

import pytest

from routes.village import FILES, FILES_WITH_ROLES, GAME, GAME_WITH_ROLES, load

PLAIN = {"routes.csv": "from,to,length,color\nAsh,Bay,2,red\nBay,Cove,3,blue\n"}
EXTRAS = ("ferr", "tunnel", "family", "role", "double", "triple", "longest", "the most tickets")


def rules_of(game, files, **params):
    return json.dumps(load(game, files, **params)[0].standard_rules()).lower()


@pytest.mark.parametrize("word", EXTRAS)
def test_the_rules_mention_only_what_the_game_has(word):
    bonuses = {"longest_path_bonus": 10, "most_tickets_bonus": 15}
    assert word in rules_of(GAME_WITH_ROLES, FILES_WITH_ROLES, **bonuses)
    assert word not in rules_of(GAME, {**PLAIN, "tickets.csv": "from,to\nAsh,Cove\n"})


def test_a_game_without_tickets_never_speaks_of_them():
    assert "ticket" not in rules_of(GAME.replace("tickets: tickets.csv", ""), PLAIN)


def test_rules_for_two_players_are_left_out_of_a_game_for_more():
    assert "with 2 players" in rules_of(GAME, FILES)
    assert "with 2 players" not in rules_of(GAME.replace("min: 2", "min: 3"), FILES)
    assert "closes the other" not in rules_of(GAME, FILES, doubles_from=2)


def test_the_printed_rules_take_their_numbers_from_the_params(game, run, tmp_path):
    folder = game(GAME_WITH_ROLES.replace("trains: 16", "trains: 17"), FILES_WITH_ROLES)
    assert run("build", folder, "-o", tmp_path / "out", "--format", "html").exit_code == 0
    page = (tmp_path / "out" / folder.name / "en" / "rules.html").read_text(encoding="utf-8")
    assert "takes 17 trains" in page
    assert ">15</td>" in page
    assert ">18</td>" not in page
