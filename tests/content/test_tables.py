import json

import pytest

from content.reading import cards, deck, load, places
from kitpress.content import limits, read_number

CARDS = [
    {"name": "Épée", "count": "2", "text": "Cut, then thrust"},
    {"name": "Œuf", "count": "1", "text": "It costs 5 €"},
]
CLEAN = 'name,count,text\nÉpée,2,"Cut, then thrust"\nŒuf,1,It costs 5 €\n'
SEMICOLONS = "name;count;text\nÉpée;2;Cut, then thrust\nŒuf;1;It costs 5 €\n"
TABS = SEMICOLONS.replace(";", "\t")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", CLEAN.encode("utf-8-sig")),
        ("a.csv", SEMICOLONS.replace("\n", "\r\n").encode("cp1252")),
        ("a.csv", TABS.encode("utf-16")),
        ("a.txt", TABS.encode("utf-16-be")),
        ("a.tsv", TABS.replace("\n", "\r")),
        ("a.csv", CLEAN.replace("\n", "\r\r\n")),
        ("a.csv", "sep=|\n" + SEMICOLONS.replace(";", "|")),
        ("a.csv", f"```csv\n{CLEAN}```\n"),
        ("a.csv", "My deck, second draft\n\n" + SEMICOLONS),
        ("a.csv", "My deck,,\nPrinted,Monday,\n,,\n" + CLEAN.replace("\n", "\n\n,,\n")),
        ("a.csv", CLEAN.replace("\n", "," * 1000 + "\n")),
        ("a.csv", "".join(f",{line}\n" for line in CLEAN.splitlines())),
        ("a.csv", ' name ,count , text\n Épée , 2, "Cut, then thrust" \nŒuf,1,It costs 5 €'),
        ("a.csv", CLEAN.replace("É", "E\u0301")),
        (
            "a.json",
            json.dumps([{**card, "count": int(card["count"])} for card in CARDS], indent="\t"),
        ),
        ("a.json", json.dumps({"version": 2, "cards": CARDS})),
        (
            "a.yaml",
            "Épée: {count: 2, text: 'Cut, then thrust'}\nŒuf: {count: 1, text: It costs 5 €}",
        ),
    ],
    ids=lambda value: value if len(value) < 8 else "",
)
def test_however_it_was_saved_a_table_gives_the_same_cards(tmp_path, name, data):
    component, findings = deck(tmp_path, name, data)
    assert (cards(component), findings) == (CARDS, [])


def test_a_title_is_skipped_above_headers_that_mean_nothing_to_us(tmp_path):
    component, _ = deck(tmp_path, "a.csv", "Mon jeu\nNom,Rang\nDuc,Title\nRoi,Haut\n")
    assert cards(component) == [{"Nom": "Duc", "Rang": "Title"}, {"Nom": "Roi", "Rang": "Haut"}]


def test_a_single_column_is_not_split_at_a_stray_semicolon(tmp_path):
    component, _ = deck(tmp_path, "a.csv", "question\nWhy; and how?\nWho?\n")
    assert cards(component) == [{"question": "Why; and how?"}, {"question": "Who?"}]


def test_decimal_commas_read_as_numbers(tmp_path):
    component, _ = deck(tmp_path, "a.csv", "name;cost\nOrc;1,5\nElf;2,25\n")
    assert [read_number(row.get("COST")) for row in component.rows.rows] == [1.5, 2.25]


def test_no_column_is_the_count_by_its_position(tmp_path):
    component, findings = deck(tmp_path, "a.csv", "id,name\n90210,Orc\n")
    assert component.copies(None) == [1]
    assert findings == []


def test_counts(tmp_path):
    rows = "name,Count\na,0\nb,\nc,2.0\nd,+\ne,-1\nf,1e12\ng,1.000\n"
    game, findings = load(tmp_path, "components: {a: {rows: a.csv, count: 3}}", {"a.csv": rows})
    assert game.components["a"].copies(findings) == [0, 3, 6, 0, 0, 0, 0]
    assert places(findings) == [
        ("bad-value", "a.csv", 5, 3),
        ("bad-value", "a.csv", 6, 3),
        ("limit", "a.csv", 7, 3),
        ("bad-value", "a.csv", 8, 3),
    ]


def test_copies_are_limited_in_total(tmp_path):
    _, findings = deck(tmp_path, "a.csv", "name,count\n" + "a,150000\n" * 2)
    assert [finding.code for finding in findings] == ["limit"]


def test_cells_know_their_place_after_a_cell_of_several_lines(tmp_path):
    text = 'sep=,\nname,text,count\nOrc,"one\n""two""", 3\n\nElf,,4\n'
    orc, elf = deck(tmp_path, "a.csv", text)[0].rows.rows
    assert orc.cells == ("Orc", 'one\n"two"', "3")
    assert [orc.at(column)[1:3] for column in range(3)] == [(3, 1), (3, 5), (4, 11)]
    assert elf.at(2)[1:4] == (6, 6, 1)


@pytest.mark.parametrize(
    "text", ["R&D", "Pay <gold> now", "{{ 7*7 }}", "{W}", '"Go" he said', '6"']
)
def test_cells_are_kept_as_typed(tmp_path, text):
    assert cards(deck(tmp_path, "a.csv", f"name,text\na,{text}\n")[0])[0]["text"] == text


def test_an_open_quote_does_not_swallow_the_rows_below(tmp_path):
    _, findings = deck(tmp_path, "a.csv", 'name,text\nOrc,"Grr\nElf,Hi\n')
    assert places(findings) == [("syntax", "a.csv", 2, 5)]


def test_cells_under_no_header_give_one_warning(tmp_path):
    component, findings = deck(tmp_path, "a.csv", "name,,text\nOrc,x,a,y\nElf,z\n,note\n")
    assert cards(component) == [{"name": "Orc", "text": "a"}, {"name": "Elf", "text": ""}]
    assert places(findings) == [("ignored", "a.csv", 2, 5)]


def test_a_header_twice(tmp_path):
    _, findings = deck(tmp_path, "a.csv", "name,Name \nOrc,Elf\n")
    assert places(findings) == [("duplicate-key", "a.csv", 1, 6)]


def test_columns_go_by_other_names(tmp_path):
    source = "{file: a.csv, columns: {count: qty}}"
    component, _ = deck(tmp_path, "a.csv", "Card Name,Qty\nOrc,4\n", source)
    (row,) = component.rows.rows
    assert (row.get("card_name"), row.get("Qty"), component.copies(None)) == ("Orc", "4", [4])


def test_a_mapped_header_that_is_not_there(tmp_path):
    _, (finding,) = deck(
        tmp_path, "a.csv", "name,Qty\nOrc,4\n", "{file: a.csv, columns: {count: Qyt}}"
    )
    assert (finding.code, finding.file) == ("unknown-key", "game.yaml")
    assert "Qty" in finding.hint


def test_what_cannot_be_guessed_can_be_stated(tmp_path):
    data = "Привет:1\n".encode("cp1251")
    assert deck(tmp_path, "a.csv", data)[1][0].code == "syntax"
    source = "{file: a.csv, header: 0, encoding: windows-1251, separator: ':'}"
    assert cards(deck(tmp_path, "a.csv", data, source)[0]) == [{"A": "Привет", "B": "1"}]


def test_a_key_that_any_row_has_is_blank_in_the_others(tmp_path):
    component, _ = deck(
        tmp_path, "a.yaml", "- {name: a, Tags: [x, y]}\n- {NAME: b, cost: {gold: 2}}"
    )
    assert cards(component) == [
        {"name": "a", "Tags": "x, y", "cost gold": ""},
        {"name": "b", "Tags": "", "cost gold": "2"},
    ]


def test_json_keeps_digits_and_places(tmp_path):
    component, _ = deck(tmp_path, "a.json", '[\n {"a": 1.10, "b": null, "c": "\\ud83d\\ude00"}]')
    assert cards(component) == [{"a": "1.10", "b": "", "c": "😀"}]
    assert component.rows.rows[0].at(0)[:3] == ("a.json", 2, 8)
    assert places(deck(tmp_path, "a.json", '[\n{"a": 1;}]')[1]) == [("syntax", "a.json", 2, 8)]


@pytest.mark.parametrize(
    "make",
    [
        lambda: "name\n" + "a\n" * (limits.ROWS + 1),
        lambda: "name\n" + "a" * 200_000,
        lambda: ",".join(f"c{n}" for n in range(limits.COLUMNS + 1)),
        lambda: "a," * (limits.CELLS + 1),
        lambda: "a" * (limits.TEXT_BYTES + 1),
    ],
)
def test_limits(tmp_path, make):
    assert [finding.code for finding in deck(tmp_path, "a.csv", make())[1]] == ["limit"]


@pytest.mark.parametrize("last", ["Total,5", ",5", "Summe:,5"])
def test_a_row_of_totals_is_not_a_card(tmp_path, last):
    component, findings = deck(tmp_path, "a.csv", f"name,count\nOrc,2\nElf,3\n{last}\n")
    assert (component.copies(None), places(findings)) == ([2, 3], [("ignored", "a.csv", 4, 1)])


@pytest.mark.parametrize("last", ["Total,4", "Troll,5"])
def test_a_card_is_not_taken_for_totals(tmp_path, last):
    component, findings = deck(tmp_path, "a.csv", f"name,count\nOrc,2\nElf,3\n{last}\n")
    assert (len(component.rows.rows), findings) == (3, [])


def test_lists_under_a_header_lose_no_cell_in_silence(tmp_path):
    lists = "cards:\n- [name, text, name]\n- [Orc, Draw]\n- [Elf, Draw, '', then discard]"
    component, findings = deck(tmp_path, "a.yaml", lists)
    assert cards(component) == [{"name": "Orc", "text": "Draw"}, {"name": "Elf", "text": "Draw"}]
    assert places(findings) == [("duplicate-key", "a.yaml", 2, 16), ("ignored", "a.yaml", 4, 19)]
