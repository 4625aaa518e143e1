import csv
import json

import pytest

from content.reading import xlsx

ROUTES = [
    ("North End", "Westby", 3, "R"),
    ("North End", "Eastby", 3, "K"),
    ("Westby", "Eastby", 4, "X"),
    ("Westby", "Southsea", 3, "B"),
    ("Eastby", "Southsea", 3, "G"),
    ("Eastby", "Southsea", 3, "Y"),
]
TICKETS = [("North End", "Southsea", 6), ("Westby", "Eastby", 4)]
PIXELS = {"North End": (400, 50), "Westby": (90, 300), "Eastby": (700, 310), "Southsea": (450, 560)}
COLORS = ["red", "black", "grey", "blue", "green", "yellow"]


def table(rows, header="", separator=","):
    return "\n".join([*filter(None, [header]), *(separator.join(map(str, row)) for row in rows)])


@pytest.fixture
def written(tmp_path):
    def read(name):
        with (tmp_path / "made" / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))[1:]

    return read


def objects(rows, *keys):
    return [dict(zip(keys, row, strict=True)) for row in rows]


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": table(ROUTES, "City A,City B,Distance,Color"), "b.csv": table(TICKETS, "City A,City B,Points")},
        {"routes.txt": table(TICKETS), "tickets.txt": table(ROUTES)},
        {"a.txt": "My map\n\n" + table(ROUTES, separator="   "), "b": table(TICKETS, separator="\t")},
        {"a.csv": table([r[::-1] for r in ROUTES], "Colour;Carriages;Target;Source", ";"),
         "b.csv": table([t[::-1] for t in TICKETS], "Distance,To,From")},
        {"a.xlsx": xlsx(One=[("Von", "Nach", "Punkte"), *TICKETS], Two=ROUTES, Notes=[["a"], ["b"]])},
        {"a.json": json.dumps({"edges": objects(ROUTES, "city1", "city2", "length", "color"), "goals": TICKETS})},
    ],
    ids=["headers", "misnamed", "spaces", "reversed", "workbook", "json"],
)  # fmt: skip
def test_tables_are_told_apart_by_what_they_hold(imported, written, files):
    assert imported(files).exit_code == 0
    expected = [[a, b, str(n), color] for (a, b, n, _), color in zip(ROUTES, COLORS, strict=True)]
    assert written("routes.csv") == expected
    assert written("tickets.csv") == [[a, b, str(points)] for a, b, points in TICKETS]


@pytest.mark.parametrize(
    ("name", "data", "flags"),
    [
        ("p.csv", table([(n, *xy) for n, xy in PIXELS.items()], "City,X,Y"), []),
        ("p.txt", table([(n, *xy) for n, xy in PIXELS.items()]), []),
        ("p.json", json.dumps({n: [x / 800, 1 - y / 600] for n, (x, y) in PIXELS.items()}), []),
        ("p.json", json.dumps({n: {"x": x / 800, "y": y / 600} for n, (x, y) in PIXELS.items()}), ["--y-axis", "down"]),
        ("p.csv", table([(x / 99, 50 - y / 99, n) for n, (x, y) in PIXELS.items()], "Longitude,Latitude,Name"), []),
        ("p.csv", table([(n, 50 - y / 99, x / 99 - 120) for n, (x, y) in PIXELS.items()]), []),
        ("p.csv", table([(n, -y / 99, (x / 99 + 356) % 360 - 180) for n, (x, y) in PIXELS.items()], "Name,Lat,Lon"), []),
    ],
    ids=["pixels", "bare pixels", "fractions", "corrected", "degrees", "bare degrees", "date line"],
)  # fmt: skip
def test_the_board_keeps_its_geography(imported, written, checked, name, data, flags):
    assert imported({name: data, "r.csv": table(ROUTES)}, *flags).exit_code == 0
    places = {name: (float(x), float(y)) for name, x, y, *_ in written("places.csv")}
    across, down = (sorted(places, key=lambda name: places[name][axis]) for axis in (0, 1))
    assert (across[0], across[-1], down[0], down[-1]) == (
        "Westby",
        "Eastby",
        "North End",
        "Southsea",
    )
    codes, facts = checked()
    assert "overlap" not in codes
    assert [facts[key] for key in ("places", "routes", "paths", "spaces")] == [4, 5, 6, 19]


def test_colours_in_words_pairs_or_not_at_all(imported, written):
    routes = "from,to,length,color,tunnel\nA,B,2,Rouge/pink,\nB,C,2,,yes\nc,a,3,Gray,\n"
    assert imported({"r.csv": routes}).exit_code == 0
    assert [row[:5] for row in written("routes.csv")] == [
        ["A", "B", "2", "red", ""],
        ["A", "B", "2", "pink", ""],
        ["B", "C", "2", "grey", "tunnel"],
        ["C", "A", "3", "grey", ""],
    ]


def test_a_name_like_a_formula_stays_text_in_the_tables_written(imported, written, run, tmp_path):
    assert imported({"r.csv": "from,to,length\n=1+1,@Bay,2\n@Bay,Cove,2\n"}).exit_code == 0
    assert run("place", tmp_path / "made", "-o", tmp_path / "made/saved.csv").exit_code == 0
    for name in ("routes.csv", "places.csv", "saved.csv"):
        cells = {cell for row in written(name) for cell in row}
        assert {" =1+1", " @Bay"} <= cells
        assert not any(cell.startswith(("=", "@")) for cell in cells)
    played = run("simulate", tmp_path / "made", "--games", 1, "--json")
    assert json.loads(played.stdout)["routes"][0]["from"] == "=1+1"


def test_tickets_need_neither_points_nor_header(imported, written):
    files = {"r.csv": table(r[:3] for r in ROUTES), "t.csv": table(t[:2] for t in TICKETS)}
    assert imported(files).exit_code == 0
    assert written("tickets.csv") == [[a, b, ""] for a, b, _ in TICKETS]


def test_places_may_be_named_by_id(imported, written):
    files = {
        "r.csv": "source,target,weight\n1,2,3\n2,3,2\n",
        "p.csv": "id,name\n1,Ay\n2,Bee\n3,Sea\n",
    }
    assert imported(files).exit_code == 0
    assert [row[:2] for row in written("routes.csv")] == [["Ay", "Bee"], ["Bee", "Sea"]]


def test_an_unknown_colour_is_shown_in_the_original_and_can_be_named(imported, written, tmp_path):
    files = {"r.csv": "from,to,length,color\nA,B,2,Q\n"}
    result = imported(files)
    assert (result.exit_code, "r.csv:2:7" in result.stdout) == (1, True)
    assert not (tmp_path / "made").exists()
    assert (
        imported(files, "--color", "q=white", "--size", "300x200", "--trains", "9").exit_code == 0
    )
    assert written("routes.csv") == [["A", "B", "2", "white"]]
    game = (tmp_path / "made/game.yaml").read_text("utf-8")
    assert "size: 300 x 200" in game and "trains: 9" in game


def test_a_kind_can_be_stated(imported, written):
    files = {"t.csv": table(TICKETS, "from,to,points")}
    assert imported(files).exit_code == 2
    assert imported(files, "--as", "t.csv=routes").exit_code == 0
    assert len(written("routes.csv")) == 2


def test_routes_with_one_end_are_not_taken_for_a_deck(imported):
    result = imported({"r.csv": "from,length\nA,2\nB,3\n"})
    assert (result.exit_code, "--column to=" in result.stderr) == (2, True)


def test_kinds_of_route_are_kept(imported, written):
    result = imported(
        {
            "r.csv": "from,to,length,color,kind,locomotives\n"
            'A,B,3,"red,blue,green",family,\nB,C,2,red,Ferry,\nC,D,3,,VRAI,2.0\nD,A,2,blue,road,no\n'
        }
    )
    assert result.exit_code == 0
    assert [row[3:] for row in written("routes.csv")] == [
        ["red, blue, green", "family", ""],
        ["red", "", "1"],
        ["grey", "tunnel", "2"],
        ["blue", "", ""],
    ]
    assert "road" in result.stdout


def test_locomotives_that_cannot_be_read_are_an_error(imported):
    result = imported({"r.csv": "from,to,length,locomotives\nA,B,3,two\n"})
    assert (result.exit_code, "r.csv:2:7" in result.stdout) == (1, True)


def test_cells_that_are_left_behind_are_named(imported):
    result = imported({"r.csv": "from,to,length,color\nA,B,3,red\nB,C,2,red,steep\n"})
    assert 'column "E" is left out' in result.stdout


def test_a_place_named_like_a_header_loses_no_route(imported, written):
    assert (
        imported({"r.csv": "Start,Mill,2,red\nMill,Pond,3,blue\nPond,Farm,2,red\n"}).exit_code == 0
    )
    assert written("routes.csv")[0] == ["Start", "Mill", "2", "red"]
