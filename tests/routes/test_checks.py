"""Each kind of fault is planted in a sound game, and found where it was planted."""

import pytest

from routes.village import FILES, FILES_WITH_ROLES, GAME, GAME_WITH_ROLES, ROUTES, TICKETS, load

PLACES = "places:\n" + "".join(
    f"  - {{name: {name}}}\n" for name in ("Ash", "Bay", "Cove", "Dell", "Elm", "Fen", "Glen")
)
LISTED = GAME + PLACES


def found(game=GAME, files=FILES, **changed):
    _, findings = load(game, {**files, **{f"{name}.csv": text for name, text in changed.items()}})
    assert all(finding.hint for finding in findings)
    return [f"{f.severity} {f.code} {f.file}:{f.line}" for f in findings]


def with_params(text, game=GAME):
    return game.replace("trains: 16", text)


def test_the_sound_games_have_no_findings():
    assert found() == found(LISTED) == found(GAME_WITH_ROLES, FILES_WITH_ROLES) == []


def test_facts():
    facts = load(GAME_WITH_ROLES, FILES_WITH_ROLES)[0].facts()
    assert facts.pop("spaces_by_color")["white"] == 7
    assert facts == {
        "places": 7, "routes": 10, "paths": 14, "spaces": 40, "double_routes": 2,
        "triple_routes": 1, "family_routes": 1, "ferries": 1, "tunnels": 1, "tickets": 26,
        "neutral_tickets": 10, "role_tickets": 16, "roles": 4, "tickets_per_role": 4,
        "wagon_cards": 110,
    }  # fmt: skip


def test_one_role_with_a_ticket_more_changes_tickets_per_role():
    files = {**FILES, "tickets.csv": FILES_WITH_ROLES["tickets.csv"] + "Ash,Dell,,miller\n"}
    assert load(GAME_WITH_ROLES, files)[0].facts()["tickets_per_role"] == 5


@pytest.mark.parametrize(("stated", "fact"), [(4, 5), (5, 4)])
def test_unequal_roles_match_no_box(stated, fact):
    files = {**FILES, "tickets.csv": FILES_WITH_ROLES["tickets.csv"] + "Ash,Dell,,miller\n"}
    game = GAME_WITH_ROLES + f"box: {{tickets_per_role: {stated}}}\n"
    assert load(game, files)[0].facts()["tickets_per_role"] == fact


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Ash,Atlantis,5,", "error unknown-place"),
        ("Ash,ash,5,", "error bad-value"),
        ("Glen,Fen,9,", "warning ticket-points"),
        ("Glen,Fen,7,", "warning ticket-points"),
        ("Cove,Ash,5,", "warning duplicate-ticket"),
        ("Glen,Fen,8,king", "error bad-value"),
    ],
)
def test_a_faulty_ticket(row, expected):
    assert found(tickets=TICKETS + row) == [f"{expected} tickets.csv:12"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Ash,Atlantis,9,grey,,", "error unknown-place"),
        ("Glen,Glen,2,grey,,", "error bad-value"),
        ("Glen,Fen,10,grey,,", "error bad-value"),
        ("Glen,Fen,9,pink,,", "error bad-value"),
        ('Glen,Fen,9,"red,blue",,', "error bad-value"),
        ('Glen,Fen,9,"red,blue",family,', "error bad-value"),
        ("Glen,Fen,9,grey,family,1", "error bad-value"),
        ("Glen,Fen,9,grey,,10", "error bad-value"),
        ("Bay,Ash,4,yellow,,", "warning uneven-paths"),
    ],
)
def test_a_faulty_path(row, expected):
    assert found(LISTED, routes=ROUTES + row) == [f"{expected} routes.csv:16"]


def test_an_unknown_place_is_met_with_the_nearest_name():
    _, (finding,) = load(files={**FILES, "tickets.csv": TICKETS + "Ash,Glenn,6,"})
    assert (finding.column, finding.hint) == (5, 'did you mean "Glen"?')


def test_names_match_whatever_their_case_and_spaces_and_blank_points_are_the_shortest_path():
    routes = ROUTES.replace("Glen", "Old Glen")
    tickets = TICKETS.replace("Glen", " old   GLEN") + "OLD GLEN,fen,,"
    engine, findings = load(files={"routes.csv": routes, "tickets.csv": tickets})
    assert (findings, engine.network.tickets[-1].points) == ([], 8)
    assert engine.placeholders()["place.old_glen"] == "Old Glen"


def test_places_may_share_a_name_if_they_have_ids():
    twins = LISTED + "  - {id: north, name: Pond}\n  - {id: south, name: Pond}\n"
    routes = ROUTES + "north,Ash,1,,,\nsouth,Ash,1,,,\n"
    assert found(twins, routes=routes) == []
    assert found(twins, routes=routes, tickets=TICKETS + "Pond,Bay,,") == [
        "error unknown-place tickets.csv:12"
    ]


def test_names_that_differ_only_in_punctuation_are_different_places():
    routes = "from,to,length\nAsh',Bay,2\nAsh,Bay,3\n"
    engine, findings = load(GAME.replace("tickets: tickets.csv", ""), {"routes.csv": routes})
    network = engine.network
    assert findings == []
    assert [network.between(path.ends) for path in network.paths] == ["Ash' – Bay", "Ash – Bay"]
    assert [place.id for place in network.places] == ["ash_2", "bay", "ash"]


def test_a_place_or_role_given_twice():
    assert found(LISTED + "  - {name: ASH}\n") == ["error duplicate-key game.yaml:16"]
    game = GAME_WITH_ROLES + "  - {id: cook, name: Chef}\n"
    assert found(game, FILES_WITH_ROLES) == ["error duplicate-key game.yaml:13"]


def test_an_unconnected_place_and_its_unreachable_ticket():
    assert found(LISTED + "  - {name: Isle}\n", tickets=TICKETS + "Ash,Isle,4,") == [
        "warning unconnected-place game.yaml:16",
        "error unreachable-ticket tickets.csv:12",
    ]


def test_an_island_of_several_places_is_reported_once():
    routes = ROUTES + "Isle,Key,1,,,\nKey,Reef,1,,,\n"
    assert found(routes=routes) == ["warning unconnected-place routes.csv:16"]


@pytest.mark.parametrize("broken", ["Ash,Bey,3", "Ash,Bay,three"])
def test_a_broken_path_does_not_make_its_tickets_look_mispriced(broken):
    (finding,) = found(LISTED, routes=ROUTES.replace("Ash,Bay,3", broken))
    assert finding.endswith("routes.csv:2")


SPUR = {"routes": ROUTES + "Ash,Isle,2,,,\n", "tickets": TICKETS + "Ash,Isle,2,\n"}


@pytest.mark.parametrize(
    ("game", "broken"),
    [
        (LISTED + "  - {name: Isle}\n", "Ash,Isel,2"),
        (LISTED + "  - {name: Isle}\n", "Ash,Isle,two"),
        (GAME, "Ash,Isle,"),
    ],
)
def test_a_broken_path_does_not_cut_its_place_off(game, broken):
    routes = SPUR["routes"].replace("Ash,Isle,2", broken)
    (finding,) = found(game, routes=routes, tickets=SPUR["tickets"])
    assert finding.endswith("routes.csv:16")


def test_a_broken_path_does_not_hide_an_unreachable_ticket_elsewhere():
    routes = ROUTES.replace("Ash,Bay,3", "Ash,Bey,3")
    assert found(LISTED + "  - {name: Isle}\n", routes=routes, tickets=SPUR["tickets"]) == [
        "warning unconnected-place game.yaml:16",
        "error unknown-place routes.csv:2",
        "error unreachable-ticket tickets.csv:12",
    ]


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        (LISTED, "{name: Ash}", "{id: ash}"),
        (LISTED, "routes.csv", "gone.csv"),
        (GAME, "routes.csv", "gone.csv"),
        (GAME + "places: gone.csv\n", "", ""),
        (GAME, "max: 4", "max: 9"),
        (GAME, "dealt: 2", "dealt: two"),
        (GAME, "trains: 16", "cards_per_color: 1, locomotives: 1"),
        (GAME_WITH_ROLES, "id: cook, ", ""),
        (GAME_WITH_ROLES, "tickets.csv", "gone.csv"),
        (GAME_WITH_ROLES, "role_tickets_dealt: 2", "role_tickets_dealt: two"),
    ],
)
def test_one_fault_is_one_finding(game, old, new):
    assert old in game
    files = FILES_WITH_ROLES if "roles" in game else FILES
    (finding,) = found(game.replace(old, new), files)
    assert finding.startswith("error")


def test_a_misspelt_kind_is_not_taken_for_a_plain_path():
    routes = ROUTES + 'Glen,Fen,10,"' + "red," * 9 + 'blue",famly,'
    assert found(LISTED, routes=routes) == ["error bad-value routes.csv:16"]


def test_facts_survive_the_loss_of_the_routes():
    facts = load(LISTED.replace("routes.csv", "gone.csv"))[0].facts()
    assert (facts["places"], facts["paths"], facts["tickets"]) == (7, 0, 10)


def test_too_few_trains_for_a_path_and_for_tickets_but_family_spaces_can_be_shared():
    assert found(with_params("trains: 5")) == [
        "warning too-few-trains routes.csv:12",
        "warning too-few-trains tickets.csv:7",
        "warning too-few-trains tickets.csv:10",
    ]


def test_a_path_that_the_deck_cannot_pay():
    assert found(with_params("cards_per_color: 4, locomotives: 1")) == [
        "error bad-value routes.csv:12"
    ]
    assert found(with_params("locomotives: 0")) == ["error bad-value routes.csv:10"]


@pytest.mark.parametrize("scores", ["[1, 2, 4, 7, 10]", "{1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 8: 21}"])
def test_a_length_with_no_score(scores):
    assert found(with_params(f"scores: {scores}")) == ["error bad-value routes.csv:12"]


def test_uneven_colours():
    routes = ROUTES.replace("6,white", "6,red").replace("5,black", "5,red")
    assert found(routes=routes) == ["warning uneven-colors routes.csv:2"]


def test_too_few_tickets_to_deal():
    assert found(GAME.replace("dealt: 2", "dealt: 3")) == ["error too-few-tickets game.yaml:7"]


@pytest.mark.parametrize(
    "params",
    [
        "tickets_drawn: 2, tickets_kept: 3",
        "cards_per_color: 1, locomotives: 12",
        "role_tickets_dealt: 1",
        "colors: [red, orange, yellow, green, blue, purple, black, white, grey]",
        "colors: [red, orange, yellow, green, blue, purple, black, white, Red]",
    ],
)
def test_params_that_cannot_be_played(params):
    assert found(with_params(params)) == ["error bad-value game.yaml:5"]


def test_a_player_count_that_the_rules_do_not_cover():
    assert found(GAME.replace("min: 2", "min: 1")) == ["error bad-value game.yaml:4"]


def test_a_map_with_no_routes():
    assert "error bad-value game.yaml:6" in found(routes="from,to,length\n")


def test_a_map_too_large():
    rows = "".join(f"p{n},p{n + 1},1\n" for n in range(2001))
    assert found(routes="from,to,length\n" + rows) == ["error limit game.yaml:6"]


def roles_found(old, new, game=GAME_WITH_ROLES):
    return found(game, tickets=FILES_WITH_ROLES["tickets.csv"].replace(old, new))


def test_roles_of_unequal_worth():
    assert roles_found("Glen,Fen,,smith", "Cove,Dell,,smith") == [
        "warning uneven-roles game.yaml:10"
    ]


def test_a_role_with_too_few_tickets():
    game = GAME_WITH_ROLES + "  - {id: thief, name: The thief}\n"
    assert roles_found("", "", game) == ["error too-few-tickets game.yaml:13"]


def test_fewer_roles_than_players():
    game = GAME_WITH_ROLES.replace("max: 4", "max: 5")
    assert roles_found("", "", game) == ["error bad-value game.yaml:12"]


def test_role_tickets_that_are_never_dealt():
    game = GAME_WITH_ROLES.replace("role_tickets_dealt: 2", "role_tickets_dealt: 0")
    assert roles_found("", "", game) == ["warning undealt-tickets tickets.csv:12"]


def test_a_row_accepts_a_warning_for_itself_alone():
    tickets = TICKETS.replace("role\n", "accept\n") + "Glen,Fen,9,ticket-points\nAsh,Bay,9,\n"
    assert found(tickets=tickets) == ["warning ticket-points tickets.csv:13"]


@pytest.mark.parametrize(
    ("one", "other", "warned"),
    [("St Ives", "St. Ives", True), ("Zürich", "Zurich", True), ("Pier 1-2", "Pier 12", False)],
)
def test_two_spellings_of_a_place_are_reported(one, other, warned):
    routes = f"from,to,length\nAsh,{one},2\n{other},Ash,2\n"
    assert ("warning similar-value routes.csv:3" in found(routes=routes)) == warned
