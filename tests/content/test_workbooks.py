import datetime

import pytest

from content.reading import cards, cell, deck, ods, patched, places, xlsx, zipped
from kitpress.content import Folder, limits
from kitpress.findings import Origin


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (3, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (48.8566, "0.00", "48.8566"),
        (True, "General", "TRUE"),
        (datetime.date(2024, 2, 1), "dd/mm/yyyy", "2024-02-01"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (" 007 ", "@", "007"),
    ],
)
def test_xlsx_cells_read_as_they_show(tmp_path, value, pattern, text):
    component, findings = deck(tmp_path, "a.xlsx", xlsx({"A2": pattern}, Deck=[["name"], [value]]))
    assert (cards(component), findings) == ([{"name": text}], [])


def test_formulas(tmp_path):
    fresh = xlsx(Deck=[["name", "cost"], ["Orc", "=1+1"]])
    (finding,) = deck(tmp_path, "a.xlsx", fresh)[1]
    assert places([finding]) == [("bad-value", "a.xlsx", 2, 2)]
    assert "open" in finding.hint and "save" in finding.hint

    calculated = patched(fresh, b"1+1</f>", b"1+1</f><v>2</v><!--")
    calculated = patched(calculated, b"</c></row></sheetData>", b"--></c></row></sheetData>")
    component, findings = deck(tmp_path, "a.xlsx", calculated)
    assert (cards(component), findings) == ([{"name": "Orc", "cost": "2"}], [])


def test_a_failed_formula_is_not_a_blank(tmp_path):
    (finding,) = deck(tmp_path, "a.xlsx", xlsx(Deck=[["name", "count"], ["Orc", "#DIV/0!"]]))[1]
    assert "#DIV/0!" in finding.message


def test_sheets_are_named_after_a_hash(tmp_path):
    book = xlsx(
        Empty=[],
        Orcs=[["name"], ["Orc"]],
        Elves=[["My elves"], [], [None, "name", "count"], [None, "Elf", "x"]],
    )
    assert cards(deck(tmp_path, "a.xlsx", book)[0]) == [{"name": "Orc"}]
    component, findings = deck(tmp_path, "a.xlsx", book, "a.xlsx#elves")
    assert cards(component) == [{"name": "Elf", "count": "x"}]
    assert places(findings) == [("bad-value", "a.xlsx#Elves", 4, 3)]
    (finding,) = deck(tmp_path, "a.xlsx", book, "a.xlsx#Elfes")[1]
    assert (finding.code, finding.hint) == ("missing-file", 'did you mean "Elves"?')


def test_a_row_is_shown_as_a_line(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(xlsx(Deck=[["name", "count"], ["Orc", 2]]))
    folder = Folder(tmp_path)
    folder.grid("a.xlsx", Origin("game.yaml"), ())
    assert folder.line("a.xlsx", 2) == "Orc | 2"


def test_ods(tmp_path):
    book = ods(
        cell("name")
        + cell("a")
        + cell("b")
        + cell("odds")
        + cell("", 'table:number-columns-repeated="16000"'),
        '<table:table-row table:number-rows-repeated="3"/>',
        cell("Big<text:s/>Orc\nof the hills")
        + cell(
            "1,5", 'office:value-type="float" office:value="1.5" table:number-columns-repeated="2"'
        )
        + cell("25 %", 'office:value-type="percentage" office:value="0.25"'),
        cell("Elf") + cell("", 'table:formula="of:=1+1"'),
        f'<table:table-row table:number-rows-repeated="1048000">{cell()}</table:table-row>',
    )
    component, findings = deck(tmp_path, "a.ods", book)
    assert cards(component)[0] == {
        "name": "Big Orc\nof the hills",
        "a": "1.5",
        "b": "1.5",
        "odds": "25%",
    }
    assert places(findings) == [("bad-value", "a.ods", 6, 2)]


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.xlsx", lambda: zipped({"xl/workbook.xml": b" " * (limits.UNPACKED_BYTES + 1)})),
        ("a.xlsx", lambda: patched(xlsx(Deck=[["name"], [1]]), b'r="A2"', b'r="XFD1048576"')),
        ("a.ods", lambda: ods(cell("x", 'table:number-columns-repeated="999999999"'))),
        (
            "a.ods",
            lambda: ods(
                '<table:table-row table:number-rows-repeated="999999999">'
                f"{cell('x')}</table:table-row>"
            ),
        ),
    ],
)
def test_a_small_file_cannot_ask_for_a_vast_sheet(tmp_path, name, make):
    assert [finding.code for finding in deck(tmp_path, name, make())[1]] == ["limit"]


@pytest.mark.parametrize(
    "data", [b"", b"name,count\n", zipped({"a": "b"})], ids=["empty", "csv", "zip"]
)
def test_a_file_that_is_no_workbook(tmp_path, data):
    assert places(deck(tmp_path, "a.xlsx", data)[1]) == [("syntax", "a.xlsx", 1, 1)]
