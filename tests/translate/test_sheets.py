"""The round trip through a spreadsheet."""

import csv
import io

import openpyxl
import pytest

RULE = "Each player takes {trains} trains."
GERMAN = {
    ("card name", "Draw"): "Ziehen",
    ("heading", "Draw"): "Unentschieden",
    ("card name", "Lantern"): '=Laterne; "groß", hell',
    ("card text", "+1 coin"): "+1 Münze",
    ("card text", "Take **two** cards."): "-Nimm\n**zwei** Karten.",
    ("label", "First player"): "'@Start",
    ("title", "Night Market"): "007",
}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def write_csv(path, rows, encoding="utf-8", separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding, "replace"))


@pytest.fixture
def sheet(deck, tmp_path):
    """Exports a CSV file, and fills in the rows whose sources are given."""

    def filled(translations, language="de"):
        path = tmp_path / f"{language}.csv"
        deck.translate(language, "--export", path)
        rows = read_csv(path)
        for row in rows[1:]:
            row[2] = translations.get(row[1], row[2])
        write_csv(path, rows)
        return path

    return filled


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "tsv"])
def test_text_that_looks_like_a_formula_stays_text_and_comes_back(deck, tmp_path, suffix):
    deck.fill(GERMAN)
    before, path = deck.done(), tmp_path / f"de.{suffix}"
    deck.translate("de", "--export", path)
    if suffix == "xlsx":
        cells = [cell for row in openpyxl.load_workbook(path).active for cell in row if cell.value]
        assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
        assert set(GERMAN.values()) <= {cell.value for cell in cells}
    elif suffix == "csv":
        assert not [
            cell for row in read_csv(path) for cell in row if cell.startswith(tuple("=+-@"))
        ]
    deck.po().unlink()
    assert "Took 11 translations" in deck.translate("de", "--import", path)
    assert deck.done() == before


def test_a_workbook_that_was_sorted_and_added_to(deck, tmp_path):
    deck.translate("de", "--export", path := tmp_path / "de.xlsx")
    header, *rows = openpyxl.load_workbook(path).active.values
    book = openpyxl.Workbook()
    book.active.append(["My glossary"])
    page = book.create_sheet("Translation")
    page.append(["German, second draft"])
    page.append(["Mine", *header])
    for context, source, _, *rest in reversed(rows):
        page.append(
            ["ok", context, source, GERMAN.get((context, source), " ").replace("=", ""), *rest]
        )
    book.save(path)
    deck.translate("de", "--import", path)
    assert deck.done() == {key: text.replace("=", "") for key, text in GERMAN.items()}


@pytest.mark.parametrize(
    ("encoding", "separator"), [("cp1252", ";"), ("utf-16", "\t"), ("utf-8", ",")]
)
def test_csv_as_excel_saves_it(deck, sheet, encoding, separator):
    path = sheet({"Lantern": "Große Laterne", "'+1 coin": "+1 Münze"})
    header, *rows = read_csv(path)
    write_csv(
        path, [[f" {name.upper()}" for name in header], [], *sorted(rows)], encoding, separator
    )
    deck.translate("de", "--import", path)
    assert sorted(deck.done().values()) == ["+1 Münze", "Große Laterne"]


def test_two_columns_are_enough_where_a_source_is_not_ambiguous(deck, tmp_path):
    rows = [["translation", "source"], ["Laterne", "Lantern"], ["Ziehen", "Draw"]]
    write_csv(path := tmp_path / "de.csv", rows)
    assert 'without its Context, "Draw"' in deck.translate("de", "--import", path)
    assert deck.done() == {("card name", "Lantern"): "Laterne"}


def test_a_sheet_of_an_older_source_imports_what_matches_and_names_the_rest(deck, sheet):
    path = sheet({"Lantern": "Laterne", RULE: "Nimm {trains}.", "First player": "Start"})
    deck.edit("rules.yaml", "Each", "Every")
    deck.edit("game.yaml", "First player", "Moon")
    output = deck.translate("de", "--import", path)
    assert output.count("warning[outdated] de.csv:") == 2
    assert '"First player"' in output
    assert deck.done() == {("card name", "Lantern"): "Laterne"}
    assert [entry.msgstr for entry in deck.read().fuzzy_entries()] == ["Nimm {trains}."]
    assert [entry.msgstr for entry in deck.read().obsolete_entries()] == ["Start"]


def test_blank_and_untouched_cells_undo_no_later_work(deck, sheet):
    deck.fill({"Lantern": "Lampe", "Cards": "Karten"})
    path = sheet({"Cards": "", "Tokens": "Marken"})
    deck.edit("locales/de.po", "Lampe", "Laterne")
    assert "Took 1 translation " in deck.translate("de", "--import", path)
    assert {"Laterne", "Karten", "Marken"} <= set(deck.done().values())


@pytest.mark.parametrize(
    ("column", "text", "fuzzy"),
    [(7, "Ask Ada", True), (3, "", False), (2, "Alle {trains}.", False)],
)
def test_a_row_under_review_is_settled_by_editing_it_or_its_status(
    deck, sheet, column, text, fuzzy
):
    deck.fill()
    deck.edit("rules.yaml", "Each", "Every")
    rows = read_csv(path := sheet({}))
    [row] = [row for row in rows if row[3] == "review"]
    assert row[6] == RULE
    row[column] = text
    write_csv(path, rows)
    deck.translate("de", "--import", path)
    entry = deck.read().find(row[1])
    assert (entry.fuzzy, entry.msgstr, entry.tcomment) == (fuzzy, row[2], row[7])


@pytest.mark.parametrize(
    ("translation", "encoding", "cause"),
    [
        ("提灯", "cp1252", "lost letters"),
        ("Świeca", "cp1252", "lost letters"),
        ("#NAME?", "utf-8", "formula"),
    ],
)
def test_a_cell_that_the_spreadsheet_spoilt_is_refused(deck, sheet, translation, encoding, cause):
    path = sheet({"Lantern": translation, "Cards": "Karten?"})
    write_csv(path, read_csv(path), encoding)
    output = deck.translate("de", "--import", path, status=1)
    assert cause in output
    assert "1 error" in output
    assert deck.done() == {}


def test_the_wrong_sheet_is_refused(deck, sheet):
    assert "exported for fr" in deck.translate("de", "--import", sheet({}, "fr"), status=1)
    assert "no columns headed" in deck.translate(
        "de", "--import", deck.folder / "cards.csv", status=1
    )
    rows = read_csv(path := sheet({"Lantern": "Lampe"}))
    write_csv(path, [*rows, ["card name", "Lantern", "Laterne"]])
    assert "translated differently" in deck.translate("de", "--import", path, status=1)


def test_an_export_overwrites_no_work(deck, sheet):
    path = sheet({"Lantern": "Laterne"})
    assert "--import it first" in deck.translate("de", "--export", path, status=2)
    deck.translate("de", "--export", deck.folder / "cards.csv", status=2)
    deck.translate("de", "--import", path)
    deck.edit("cards.csv", "Lantern", "Lanterns")
    deck.translate("de")
    deck.translate("de", "--export", path)
    assert ["card name", "Lanterns", "Laterne", "review"] in [row[:4] for row in read_csv(path)]


@pytest.mark.parametrize(
    ("language", "encoding", "word"),
    [("cs", "cp1250", "Svíčka"), ("ru", "cp1251", "Фонарь"), ("ja", "cp932", "提灯")],
)
def test_a_sheet_in_its_translator_s_code_page(deck, sheet, language, encoding, word):
    path = sheet({"Lantern": word}, language)
    write_csv(path, read_csv(path), encoding, ";")
    deck.translate(language, "--import", path)
    assert deck.done(language) == {("card name", "Lantern"): word}


def test_an_old_sheet_undoes_no_later_comment_or_doubt(deck, sheet):
    def annotate(comment, flags):
        catalogue = deck.read()
        entry = catalogue.find("Lantern")
        entry.tcomment, entry.flags = comment, flags
        catalogue.save()

    deck.fill()
    annotate("Ask Ada", [])
    path = sheet({})
    annotate("Ada says no", ["fuzzy"])
    deck.translate("de", "--import", path)
    entry = deck.read().find("Lantern")
    assert (entry.tcomment, entry.fuzzy) == ("Ada says no", True)


def test_the_untouched_rows_of_another_region_s_sheet_only_fill_gaps(deck, sheet):
    deck.fill({"Lantern": "Lampe", "Cards": "Karten"})
    deck.fill({"Lantern": "Latärne", "Cards": ""}, "de-CH")
    deck.translate("de-CH", "--import", sheet({}))
    assert {"Latärne", "Karten"} <= set(deck.done("de-CH").values())
