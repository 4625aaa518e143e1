"""Tables whose headers or layout point the wrong way, so that the values must decide."""

import csv
import io

import pytest

PLACES = {"Ash": (10, 15), "Birch Bay": (90, 20), "Cedar": (95, 80), "Dale": (12, 85)}
ROUTES = [
    ("Ash", "Birch Bay", 3, "red"),
    ("Ash", "Cedar", 5, "blue"),
    ("Birch Bay", "Cedar", 2, "green"),
    ("Cedar", "Dale", 4, "black"),
]
BEASTS = ["Wolf", "Bear", "Lynx", "Hare", "Stoat"]


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def use_of(result, use):
    """Returns the words after a use in the account, such as `column Name`."""
    lines = [line.split("--")[0].split() for line in result.stdout.splitlines()]
    return next((" ".join(words[1:]) for words in lines if words[:1] == [use]), None)


def routes_of(tmp_path):
    with (tmp_path / "made" / "routes.csv").open(encoding="utf-8-sig") as file:
        return [(r["from"], r["to"], int(r["length"]), r["color"]) for r in csv.DictReader(file)]


@pytest.mark.parametrize(
    "code",
    ['[{"op": "draw", "amount": 2, "of": "%s"}]', '"name": "%s",', "{ font-family: %s, serif }"],
)
def test_code_is_not_printed(imported, printed, code):
    result = imported({"a.csv": table(["Name", "Effect"], *([b, code % b] for b in BEASTS))})
    assert "column Effect: a program's code" in result.stdout
    assert '"' not in printed()
    assert use_of(result, "text") is None


def test_symbols_in_braces_are_text(imported):
    rows = [[beast, "{T}: draw a card, then pay {2}"] for beast in BEASTS]
    assert use_of(imported({"a.csv": table(["Name", "Effect"], *rows)}), "text") == "column Effect"


def test_a_column_of_icons_is_no_name(imported, printed):
    rows = [[f"{beast}-glyph", f"Tell us of a {beast} that you met one day."] for beast in BEASTS]
    assert use_of(imported({"a.csv": table(["Icon", "Text"], *rows)}), "name") is None
    assert "glyph" not in printed()


def test_the_text_belongs_to_the_name(imported):
    rows = [[b, "Draw a card.", f"Old {b}", "Discard your hand, then draw two."] for b in BEASTS]
    result = imported({"a.csv": table(["day_name", "day_text", "night_name", "night_text"], *rows)})
    assert (use_of(result, "name"), use_of(result, "text")) == (
        "column day_name",
        "column day_text",
    )


def test_a_note_under_numbered_cards_is_left_out(imported, printed):
    rows = [[n, beast, "Draw a card."] for n, beast in enumerate(BEASTS, 1)]
    result = imported({"a.csv": table(["No", "Name", "Text"], *rows, ["", "Ask Jo", ""])})
    assert "line 7 is left out" in result.stdout + result.stderr
    assert "Ask Jo" not in printed()


def test_a_lone_name_among_full_cards_is_printed_with_a_warning(imported, printed):
    rows = [[beast, "Beast", "Draw a card."] for beast in BEASTS]
    result = imported({"a.csv": table(["Name", "Type", "Text"], *rows, ["Ask Jo", "", ""])})
    assert 'a heading or a note: "Ask Jo"' in result.stdout + result.stderr
    assert "Ask Jo" in printed()


def test_two_tags_in_a_cell_are_no_route(imported):
    tags = ["wild;fast", "fast;big", "big;wild", "shy;fast", "wild;shy"]
    rows = [[b, t, n, "Draw."] for b, t, n in zip(BEASTS, tags, (2, 5, 3, 3, 1), strict=True)]
    result = imported({"a.csv": table(["Name", "Tags", "Cost", "Text"], *rows)})
    assert use_of(result, "a.csv") == "deck, 5 rows"


def test_an_unquoted_colour_in_yaml_is_kept(imported, checked, tmp_path):
    imported({"a.yml": "".join(f"- name: {beast}\n  color: #aa3300\n" for beast in BEASTS)})
    assert checked()[0] == []
    assert (tmp_path / "made" / "cards.csv").read_text("utf-8").count("#aa3300") == 5


def test_json_may_have_comments_and_last_commas(imported, printed):
    text = '[ // beasts\n{"name": "Wolf", "text": "a // b, ]",},\n{"name": "Bear"}, // last\n]'
    imported({"a.json": text})
    words = printed()
    assert "a // b, ]" in words
    assert "Bear" in words


@pytest.mark.parametrize(
    ("top", "place", "neighbour", "between"),
    [
        ("centre: 50 50\nzoom: 4\n\n", "{}; {}; {}", "| {}; {}; {}", "\n"),
        ("", "{} {} {}", "{} {} {}", ","),
        ("", "{},{},{}", "  - {},{},{}", "\n"),
    ],
)
def test_places_may_list_their_neighbours(imported, tmp_path, top, place, neighbour, between):
    lines = []
    for name, position in PLACES.items():
        lines.append(place.format(name, *position))
        lines.append(between.join(neighbour.format(*r[1:]) for r in ROUTES if r[0] == name))
    result = imported({"map.txt": top + "\n".join(filter(None, lines))})
    assert routes_of(tmp_path) == ROUTES
    assert use_of(result, "map.txt:1") == "places, 4 rows"


def test_routes_under_all_the_places_keep_their_own_ends(imported, tmp_path):
    places = "".join(f"{name};{x};{y}\n" for name, (x, y) in PLACES.items())
    imported({"map.txt": places + "\n" + "".join("{};{};{};{}\n".format(*r) for r in ROUTES)})
    assert routes_of(tmp_path) == ROUTES


def test_the_flag_beside_a_column_of_icons_works(imported):
    rows = [[f"Card {beast}", f"a {beast}", "Draw."] for beast in BEASTS]
    result = imported({"a.csv": table(["Name", "Shows", "Text"], *rows)}, "--column", "icon=Shows")
    assert use_of(result, "icon") == "column Shows"
