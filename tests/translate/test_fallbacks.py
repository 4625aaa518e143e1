"""`--via`, regional languages, and what each language has of its own."""

import pypdfium2
import pytest
from PIL import Image

from kitpress.text import is_rtl
from kitpress.text.breaks import break_units
from kitpress.text.locales import parents

RULE = "Each player takes {trains} trains."
GERMAN = {"Lantern": "Laterne", "Draw": "Ziehen", RULE: "Jeder nimmt {trains} Züge."}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 60">{}</svg>'


def write_po(deck, language, entries):
    deck.po(language).parent.mkdir(exist_ok=True)
    text = "".join(f'msgctxt "{c}"\nmsgid "{s}"\nmsgstr "{t}"\n\n' for (c, s), t in entries.items())
    deck.po(language).write_text(text, encoding="utf-8")


def test_via_is_shown_remembered_and_printed_where_a_translation_lacks(deck):
    deck.fill(GERMAN)
    write_po(deck, "pl", {("card name", "Lantern"): "Latarnia"})
    deck.translate("pl", "--via", "de-AT")
    deck.translate("pl")
    assert deck.read("pl").find(RULE).comment.split("\n") == [
        "de: Jeder nimmt {trains} Züge.",
        "Printed in: rules",
        "Under: Ziehen",
        "{trains} = 32",
    ]
    printed = deck.printed("pl")
    assert all(words in printed for words in ("Latarnia", "Jeder nimmt 32 Züge.", "Drucken"))
    assert not any(words in printed for words in ("Laterne", "Each player", "Printing"))
    assert '"Ziehen" has no pl translation' in [f["message"] for f in deck.check("pl")]
    deck.translate("pl", "--via", "en")
    assert "Each player takes 32 trains." in deck.printed("pl")


def test_via_must_be_another_language_of_the_game_and_may_go_in_a_circle(deck):
    assert "choose one of: en" in deck.translate("pl", "--via", "it", status=2)
    deck.translate("it")
    deck.translate("pl", "--via", "it")
    deck.translate("it", "--via", "pl")
    assert {f["code"] for f in deck.check("pl")} == {"untranslated"}
    deck.po("it").unlink()
    assert {f["code"] for f in deck.check("pl")} == {"untranslated", "ignored"}


def test_a_region_inherits_from_its_base(deck):
    deck.fill(GERMAN)
    write_po(deck, "de-CH", {("card name", "Lantern"): "Lämpli"})
    write_po(deck, "en-GB", {("card name", "Lantern"): "Torch"})
    assert deck.check("de-CH") == deck.check("en-GB") == []
    assert all(words in deck.printed("de-CH") for words in ("Lämpli", "Jeder nimmt"))
    assert deck.translate().count("(100%)") == 3


def test_lang_takes_the_nearest_parent_that_the_game_has(deck, run):
    deck.fill({"+1 coin": "+2 Münzen"})
    assert [finding["file"] for finding in deck.check("de-AT")] == ["locales/de.po"]
    assert deck.check("en-US") == []
    deck.fill(language="zh")
    assert run("check", deck.folder, "--lang", "zh-TW").exit_code == 2


@pytest.mark.parametrize(
    ("language", "has", "lacks"),
    [
        ("es-MX", ["es-419", "es"], []),
        ("pt-AO", ["pt-PT", "pt"], ["pt-BR"]),
        ("zh-TW", ["zh-Hant"], ["zh"]),
        ("zh-CN", ["zh-Hans", "zh"], ["zh-Hant"]),
        ("sr-Latn-RS", ["sr-Latn"], ["sr"]),
    ],
)
def test_parents_are_those_of_cldr(language, has, lacks):
    assert [tag for tag in parents(language) if tag in has + lacks] == has


def test_direction_follows_the_likely_script():
    assert all(map(is_rtl, ["ary", "prs", "pa-PK", "ff-Adlm", "iw", "dv"]))
    assert not any(map(is_rtl, ["pa", "ar-Latn", "sd-IN", "ku", "pseudo", "qqq"]))


def test_no_one_letter_word_ends_a_polish_line():
    units = break_units("Idź i w las z psem", "pl", "ragged")
    assert units == ["Idź ", "i w las ", "z psem"]
    assert len(break_units("Take a card", "en", "ragged")) == 3


def test_a_list_takes_the_comma_of_its_language(deck):
    deck.edit("game.yaml", "text: First player", "text: \"{{ ['A', 'B'] }}\"")
    deck.edit("game.yaml", "optional: true", "count: 1")
    deck.edit("game.yaml", "params: {trains: 32}", "params: {trains: [A, B]}")
    deck.fill(language="ja")
    assert deck.printed("ja").count("A、B") >= 2


@pytest.mark.parametrize(("minutes", "caption"), [("20", "20 Minut "), ("2-3", "2–3 Minuty ")])
def test_minutes_take_a_plural_even_under_their_earlier_wording(deck, minutes, caption):
    deck.edit("game.yaml", "language: en", f"language: en\nminutes: {minutes}")
    forms = "{minutes, plural, one {Minuta} few {Minuty} many {Minut} other {Minuty}}"
    write_po(deck, "pl", {("kitpress", "Minutes"): forms})
    assert caption in deck.printed("pl")


def test_the_words_of_an_svg_file_are_translated_unless_it_is_the_languages_own(deck):
    for name, words in {"map": "Far shore", "map-fr": "Autre rive"}.items():
        text = f'<text y="30" font-size="20">{words}</text>'
        (deck.folder / f"{name}.svg").write_text(SVG.format(text))
    deck.edit("game.yaml", "    front:\n", "    front:\n      - {type: image, src: map.svg}\n")
    deck.edit("game.yaml", "rules:", "languages: {fr: {pictures: {./map.svg: map-fr.svg}}}\nrules:")
    deck.fill({("picture", "Far shore"): "Fernes Ufer"})
    deck.fill(language="fr")
    assert "Fernes Ufer" in deck.printed()
    assert "Far shore" not in deck.printed()
    assert "Autre rive" in deck.printed("fr")
    assert deck.check("fr") == []


OWN = """
styles: {big: {size: 20, color: black}}
languages:
  de: {pictures: {a.png: b.png}, styles: {big: {size: 10}}, fonts: {body: fredoka}}
components:
  cards:
    size: poker
    front: [{type: image, src: a.png}, {type: text, box: [5, 5, 50, 12], text: "88", style: big}]
"""


def test_a_language_has_its_own_picture_font_and_size(game, run, tmp_path):
    folder = game(OWN, {"locales/de-AT.po": ""})
    for name, color in {"a": "red", "b": "blue"}.items():
        Image.new("RGB", (700, 1000), color).save(folder / f"{name}.png")
    assert run("build", folder, "-o", tmp_path, "--lang", "all", "--format", "pdf").exit_code == 0
    seen = {}
    for language in ("en", "de-AT"):
        file = tmp_path / folder.name / language / "kit.pdf"
        with pypdfium2.PdfDocument(file) as kit:
            text = kit[0].get_textpage()
            _, bottom, _, top = text.get_charbox(text.get_text_range().index("88"))
            colors = {c for _, c in kit[0].render(0.3).to_pil().convert("RGB").getcolors(99999)}
        is_blue = any(red < 9 and blue > 246 for red, _, blue in colors)
        seen[language] = round((top - bottom) / 7), is_blue, b"Fredoka" in file.read_bytes()
    assert seen == {"en": (2, False, False), "de-AT": (1, True, True)}


def test_faults_in_a_languages_keys_are_reported(deck):
    keys = "languages: {de: {pictures: {no.png: cards.csv}, styles: {bgi: {size: 9}}}, German: {}}"
    deck.fill()
    deck.edit("game.yaml", "rules:", f"{keys}\nrules:")
    assert sorted(f["code"] for f in deck.check()) == ["bad-value", "ignored", "missing-file"]
