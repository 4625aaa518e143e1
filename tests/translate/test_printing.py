"""What a translated kit prints, and what `check --lang` finds."""

import re
import runpy
from pathlib import Path

import pikepdf
import pytest
from babel import Locale
from PIL import Image

from export.rendering import saved
from kitpress.content import templates
from kitpress.findings import Findings, Origin
from kitpress.translate import lookup
from kitpress.translate.catalogue import OWN, Catalogue, CatalogueEntry, load_catalogue
from kitpress.translate.checks import check_markup, check_placeholders
from kitpress.translate.plurals import category

RULE = "Each player takes {trains} trains."
POLISH = "{trains, plural, one {# pociąg} few {# pociągi} many {# pociągów} other {# pociągu}}"


def test_one_word_in_two_contexts_has_two_translations(deck):
    deck.fill({("card name", "Draw"): "Ziehen", ("heading", "Draw"): "Unentschieden"})
    deck.translate("de")
    assert {"Ziehen", "Unentschieden"} <= set(deck.printed().split())
    assert deck.check() == []


def test_a_picture_chosen_by_name_stays_the_same(deck):
    for name, color in (("Draw", "red"), ("Lantern", "lime"), ("7", "blue")):
        (deck.folder / f"{name}.png").write_bytes(saved(Image.new("RGB", (99, 99), color)))
    picture = '\n      - {type: image, box: [5, 60, 5, 5], src: "{{ name }}.png"}'
    deck.edit("game.yaml", "markup: true}", "markup: true}" + picture)
    deck.fill({"Lantern": "Laterne", "Draw": "Ziehen"})
    assert "Laterne" in deck.printed()
    deck.printed("en")

    def pictures(language):
        with pikepdf.open(next(deck.folder.parent.glob(f"out/*/{language}/cards.pdf"))) as pdf:
            images = (o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/Width" in o)
            return sorted(image.read_raw_bytes() for image in images)

    assert len(pictures("de")) == 3
    assert pictures("de") == pictures("en")


@pytest.mark.parametrize(("trains", "printed"), [(32, "32 pociągi"), (45, "45 pociągów")])
def test_polish_plurals(deck, trains, printed):
    deck.edit("game.yaml", "32", str(trains))
    deck.fill({RULE: POLISH}, "pl")
    assert printed in deck.printed("pl")


def test_untranslated_text_follows_the_plural_rules_of_its_own_language(deck):
    deck.edit("game.yaml", "32", "1")
    deck.edit("rules.yaml", "{trains} trains", "{trains, plural, one {a train} other {# trains}}")
    deck.translate("ja")
    assert "takes a train." in deck.printed("ja")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja", "ar", "pt-PT"])
def test_plural_categories_are_those_of_cldr(language):
    rule = Locale.parse(language, sep="-").plural_form
    for number in (*range(120), 1.5, 1000, 1_000_000):
        assert category(language, number) == rule(number)


@pytest.mark.parametrize(
    ("source", "translation", "code", "cause"),
    [
        ("Lantern", "", "untranslated", '"Lantern" has no de translation'),
        (RULE, "Jeder nimmt Züge.", "placeholder", "lacks {trains}"),
        (RULE, "Nimm {Züge}.", "placeholder", "lacks {trains} and adds {Züge}"),
        (RULE, "Nimm {trains.", "placeholder", "not a placeholder"),
        (RULE, "{trains, plural, other {# Züge}}", "plural", "one (as for 1)"),
        ("Take **two** cards.", "Nimm ** zwei ** Karten.", "markup", "lacks **bold**"),
        ("Gain a :star: at dusk.", "Nimm :Stern:.", "markup", "lacks :star: and adds :Stern:"),
        ("Lantern", "Sturmlaterne " * 5, "text-overflow", ""),
        ("Lantern", "\U00013000", "missing-glyph", ""),
    ],
)
def test_a_fault_is_found_at_its_line_of_the_catalogue(deck, source, translation, code, cause):
    deck.fill({source: translation})
    [finding] = deck.check()
    assert (finding["code"], finding["file"]) == (code, "locales/de.po")
    assert cause in finding["message"]
    assert deck.line(finding) == f'msgstr "{translation}"'


def test_exact_numbers_can_stand_for_a_category(deck):
    deck.fill({RULE: "{trains, plural, =1 {ein Zug} other {# Züge}}"})
    assert deck.check() == []


def test_fuzzy_and_new_text_print_as_the_source_with_a_warning(deck):
    deck.fill({"Gain a :star: at dusk.": "Nimm :star: abends."})
    deck.edit("cards.csv", "dusk", "dawn")
    [finding] = deck.check()
    assert (finding["code"], finding["file"], finding["line"]) == ("untranslated", "cards.csv", 3)
    deck.translate("de")
    [finding] = deck.check()
    assert (finding["code"], deck.line(finding)) == ("fuzzy", 'msgstr "Nimm :star: abends."')
    assert "at dawn." in deck.printed()


def test_a_damaged_catalogue_is_one_error(deck):
    deck.fill()
    deck.edit("locales/de.po", 'msgstr "Lantern"', "msgstr Laterne")
    [finding] = deck.check()
    assert (finding["code"], deck.line(finding)) == ("syntax", "msgstr Laterne")


def test_no_source_word_is_left_in_a_kit_in_a_language_that_kitpress_lacks(deck):
    deck.translate("ru", "--credit", "Перевод: модель")
    kept = re.compile(r"\{\w+(\}|, plural,)|:star:|\b(?:one|other) \{|([A-Za-z]+)")
    sources = (entry.msgid for entry in deck.read("ru"))
    deck.fill({s: kept.sub(lambda m: "да" if m[2] else m[0], s) for s in sources}, "ru")
    printed = deck.printed("ru")
    assert "Перевод: модель" in printed
    assert set(re.findall("[A-Za-z]{3,}", printed.replace("--with tokens", ""))) <= {"kitpress"}


def test_own_words_come_from_kitpress_unless_the_game_rewords_them(deck, monkeypatch):
    shipped = [
        CatalogueEntry(OWN, "Components", "Material"),
        CatalogueEntry(OWN, "In this kit", "Inhalt"),
    ]
    monkeypatch.setattr(lookup, "built_in_catalogue", lambda _: Catalogue(entries=shipped))
    deck.fill()
    with deck.po().open("a", encoding="utf-8") as file:
        file.write('\nmsgctxt "kitpress"\nmsgid "In this kit"\nmsgstr "Im Karton"\n')
    deck.translate("de")
    printed = deck.printed()
    assert ("Material" in printed, "Im Karton" in printed, "Inhalt" in printed) == (
        True,
        True,
        False,
    )


def test_a_game_supplies_own_words_in_its_source_language(deck):
    deck.edit("game.yaml", "language: en", "language: nl")
    [finding] = deck.check("nl")
    assert (finding["code"], deck.line(finding)) == ("untranslated", "language: nl")
    deck.fill({"Components": "Speelmateriaal"}, "nl")
    assert {entry.msgctxt for entry in deck.read("nl")} == {OWN}
    assert "Speelmateriaal" in deck.printed("nl")
    assert deck.check("nl") == []


def test_the_pseudo_language_is_longer_and_shows_what_will_not_fit(deck):
    printed = deck.printed("pseudo")
    assert "Låå" in printed
    assert " 32 " in printed
    assert not {"Lantern", "Components", "player"} & set(printed.split())
    assert "*" not in printed and "stå" not in printed
    deck.edit("cards.csv", "Lantern", "The lantern of the quiet old harbour town")
    assert deck.check("en") == []
    assert [finding["code"] for finding in deck.check("pseudo")] == ["text-overflow"]


def test_own_words_are_up_to_date_and_translated():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "own_words.py"))
    for file, text in tool["refreshed"]().items():
        assert file.read_text(encoding="utf-8") == text, "run python tools/own_words.py"
    findings = Findings()
    for language in ("fr", "de", "es", "ar", "ja"):
        for entry in load_catalogue(templates(), language).current().values():
            assert entry.done, f"{language}: {entry.source}"
            check_placeholders(entry, language, Origin(language, entry.at.line), findings)
            check_markup(entry, Origin(language, entry.at.line), findings, symbols=False)
    assert list(findings) == []
