"""The sheet that explains itself, PO files as imports, and the calls that change one text."""

import csv
import io

import openpyxl
import pytest
from PIL import Image

from kitpress.content import Folder
from kitpress.findings import Findings, UsageError
from kitpress.kit.translating import Words

RULE = "Each player takes {trains} trains."


def rows_of(page):
    header, *rows = page.values
    return {
        row[1]: {"line": n, **dict(zip(header, row, strict=True))} for n, row in enumerate(rows, 2)
    }


def test_the_workbook_gives_each_row_its_reference_values_and_picture(deck, tmp_path):
    deck.fill({RULE: "Nimm {trains}.", "Draw": "Ziehen", "Night Market": "Nachtmarkt"})
    deck.translate("pl", "--via", "de", "--export", path := tmp_path / "pl.xlsx")
    page, instructions = openpyxl.load_workbook(path).worksheets
    rows = rows_of(page)
    seen = [rows[RULE][column] for column in ("German (de)", "Values", "Where")]
    assert seen == ["Nimm {trains}.", "{trains} = 32", "rules: Ziehen"]
    assert rows["Gain a :star: at dusk."]["Where"] == "cards: Lantern"
    pictures = {image.anchor._from.row + 1: image for image in page._images}
    assert rows[RULE]["line"] not in pictures
    card = Image.open(io.BytesIO(pictures[rows["Lantern"]["line"]]._data()))
    assert card.width / card.height == pytest.approx(63 / 88, abs=0.02)
    assert any(red > 200 and green < 60 for _, (red, green, _) in card.getcolors(1 << 20))
    text = " ".join(filter(None, (cell for row in instructions.values for cell in row)))
    assert "Nachtmarkt into Polish" in text
    assert "few: 2, 3, 4, 22" in text


def test_a_sheet_alone_brings_back_the_credit_and_via_and_then_shows_problems(deck, tmp_path):
    deck.fill()
    deck.translate("pl", "--via", "de", "--export", path := tmp_path / "pl.xlsx")
    deck.po("pl").unlink()
    book = openpyxl.load_workbook(path)
    book.active.cell(book.active.max_row, 4, "Przekład: Ala")
    book.active.cell(rows_of(book.active)["+1 coin"]["line"], 4, "+3 monety")
    book.save(path)
    assert "Took 1 translation " in deck.translate("pl", "--import", path)
    assert deck.read("pl").metadata["X-Via"] == "de"
    assert "Przekład: Ala" in deck.printed("pl")
    deck.translate("pl", "--export", path)
    rows = rows_of(openpyxl.load_workbook(path).active).values()
    assert [row["Problem"] for row in rows if row["Problem"]] == [
        "the translation has 3 where the source has 1"
    ]


def test_a_sheet_of_the_first_release_imports(deck, tmp_path):
    deck.edit("game.yaml", "language: en", "language: en\nminutes: 20")
    header = "Context,Source,Translation,Status,Where,Room,Previous source,Comment,Stamp"
    with (path := tmp_path / "pl.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header.split(","))
        for row in (("card name", "Lantern", "Latarnia"), ("kitpress", "Minutes", "Czas")):
            writer.writerow([*row, *[""] * 5, "pl/cec7eacec7ea"])
    assert "Took 2 translations" in deck.translate("pl", "--import", path)
    assert "20 Czas" in deck.printed("pl")


def test_a_po_file_is_merged_and_its_fuzzy_entries_replace_no_finished_one(deck, tmp_path):
    deck.fill({"Lantern": "Lampe", "Cards": "Karten", "Tokens": ""})
    deck.translate("de", "--export", path := tmp_path / "theirs.po")
    theirs = deck.read()
    theirs.metadata["X-Credit"] = "Von Ada"
    for source, text in {"Lantern": "Laterne", "Cards": "Blätter", "Tokens": "Marken"}.items():
        theirs.find(source).msgstr, theirs.find(source).fuzzy = text, source != "Lantern"
    theirs.save(str(path))
    assert "and not pl" in deck.translate("pl", "--import", path, status=1)
    assert "Took 2 translations" in deck.translate("de", "--import", path)
    ours = deck.read()
    found = [
        (e.msgstr, e.fuzzy, e.tcomment) for e in map(ours.find, ("Lantern", "Cards", "Tokens"))
    ]
    assert found == [
        ("Laterne", False, ""),
        ("Karten", False, "Unreviewed: Blätter"),
        ("Marken", True, ""),
    ]
    assert ours.metadata["X-Credit"] == "Von Ada"


def test_one_translation_is_set_and_saved(deck):
    words = Words.of(Folder(deck.folder), Findings())
    translation = words.translation("de")
    translation.set(("card name", "Lantern"), "Laterne")
    with pytest.raises(UsageError):
        translation.set(("card name", "Moon"), "Mond")
    translation.save()
    assert deck.done() == {("card name", "Lantern"): "Laterne"}
    assert words.translation("de").progress == (1, 0, 10)
