"""Figures, glossary terms, drafts, names that decline, and the flags that PO editors read."""

import pypdfium2
import pytest

from kitpress import bundled
from kitpress.content import Folder
from kitpress.findings import Findings, Origin
from kitpress.translate.catalogue import catalogue_files, load_catalogue
from kitpress.translate.flags import ICU_FLAG, format_flag
from kitpress.translate.forms import mentions
from kitpress.translate.proofreading import check_numbers

RULE = "Each player takes {trains} trains."


@pytest.mark.parametrize(
    ("source", "translation", "differs"),
    [
        ("Deal 5 cards.", "Reparte 7 cartas.", True),
        ("Deal 5 cards.", "Reparte cinco cartas.", False),
        ("Deal five cards.", "5枚配る。", False),
        ("Deal 5 cards.", "وزع ٥ بطاقات", False),
        ("Deal 5 cards.", "وزع ٧ بطاقات", True),
        ("Deal 5, keep 2.", "Behalte 2 von 5.", False),
        ("Deal 5, keep 2.", "Gib 2, behalte 2.", True),
        ("Pay 1,000 or 2.5.", "Zahle 1.000 oder 2,5.", False),
        ("Pay 10,000.", "1万を払う。", False),
        ("Pay 1,000.", "Payez 10 000.", True),
        ("Gain +2.", "Erhalte −2.", True),
        ("For 2-4.", "Für 2–4.", False),
    ],
)
def test_numbers(source, translation, differs):
    check_numbers(source, translation, Origin("de.po"), findings := Findings())
    assert bool(list(findings)) == differs


def test_a_changed_figure_is_found_at_its_line_unless_a_comment_accepts_it(deck):
    deck.fill({"+1 coin": "+2 Münzen"})
    [finding] = deck.check()
    assert (finding["code"], deck.line(finding)) == ("numbers", 'msgstr "+2 Münzen"')
    entry = 'msgctxt "card text"\nmsgid "+1'
    deck.edit("locales/de.po", entry, f"# accept: numbers\n{entry}")
    assert deck.check() == []


@pytest.mark.parametrize(
    ("sentence", "term", "found"),
    [
        ("Odporny na truciźnie.", "Trucizna", True),
        ("Odporny na jad.", "Trucizna", False),
        ("Nimm einen Giftmarker.", "Gift", True),
        ("Wähle zwei Zauberbücher.", "Zauberbuch", True),
        ("Ходи в замке.", "Замок", True),
        ("Jedź do kozła.", "Kozioł", True),
        ("Queda envenenado.", "Veneno", True),
        ("تصاب بالسم", "السم", True),
        ("毒を受ける。", "毒", True),
        ("呪いを受ける。", "毒", False),
        ("독을 받는다.", "독", True),
        ("Weź kartę akcji.", "Karta akcji", True),
        ("Weź kartę skarbu.", "Karta akcji", False),
    ],
)
def test_a_term_is_found_with_any_ending(sentence, term, found):
    assert mentions(sentence, term) == found


@pytest.mark.parametrize(
    ("term", "text", "codes"),
    [
        ("Zmierzch", "Weź :star: o zmierzchu.", []),
        ("Zmierzch", "Weź :star: wieczorem.", ["glossary"]),
        ("Zmierzch {loc: wieczorem}", "Weź :star: wieczorem.", []),
    ],
)
def test_the_glossary_holds_other_translations_to_its_own(deck, term, text, codes):
    deck.edit("game.yaml", "rules:", "glossary: [{term: dusk}]\nrules:")
    deck.fill({"dusk": term, "Gain a :star: at dusk.": text})
    assert [finding["code"] for finding in deck.check()] == codes


def test_only_a_draft_prints_unreviewed_text_and_it_is_marked(deck, run, tmp_path):
    deck.fill({RULE: "Nimm {trains} Züge."})
    deck.edit("rules.yaml", "Each", "Every")
    deck.translate("de")
    assert "Nimm" not in deck.printed()
    result = run("build", deck.folder, "-o", tmp_path, "--lang", "de", "--draft", "--format", "pdf")
    assert "warning[fuzzy]" in result.output
    with pypdfium2.PdfDocument(tmp_path / deck.folder.name / "de" / "rules.pdf") as rules:
        assert "⟦Nimm 32 Züge.⟧" in rules[0].get_textpage().get_text_range()


def test_a_sentence_writes_a_name_out_until_the_name_changes(deck):
    deck.edit("rules.yaml", RULE, "Welcome to {title}.")
    deck.fill({"Night Market": "Nocny Targ", "Welcome to {title}.": "Witaj na Nocnym Targu."})
    assert deck.check() == []
    assert "Witaj na Nocnym Targu." in deck.printed()
    deck.edit("locales/de.po", '"Nocny Targ"', '"Jarmark"')
    [finding] = deck.check()
    assert (finding["code"], "{title:gen}" in finding["hint"]) == ("placeholder", True)


def test_a_sentence_asks_for_the_form_of_each_cards_name(deck):
    deck.edit("game.yaml", '"{{ text }}"', '"Discard {{ name }} now."')
    deck.edit("cards.csv", "7,+1 coin\n", "")
    names = {"Lantern": "Latarnia {acc: Latarnię}", ("card name", "Draw"): "Remis"}
    deck.fill({**names, "Discard {name} now.": "Odrzuć {name:acc}."})
    [finding] = deck.check()
    assert (finding["code"], deck.line(finding)) == ("untranslated", 'msgstr "Remis"')
    printed = deck.printed()
    assert all(words in printed for words in ("Latarnia", "Odrzuć Latarnię.", "Odrzuć Remis."))
    assert "acc" not in printed


@pytest.mark.parametrize(
    ("source", "translation", "is_icu"),
    [
        ("Take {n}.", "Nimm {n}.", True),
        ("{n, plural, one {# a} other {# b}}", "{n, plural, other {# c}}", True),
        ("Go to {place.quay}.", "", False),
        ("Take {n}.", "Prends l'{n}.", False),
        ("Take {n}.", "Weź {n:acc}.", False),
        ("Take {n} {{W}}.", "", False),
        ("Take [{n}]{.big}.", "", False),
    ],
)
def test_only_valid_icu_is_flagged_so(source, translation, is_icu):
    assert (format_flag(source, translation) == ICU_FLAG) == is_icu


def test_icu_accepts_every_shipped_entry_that_has_its_flag():
    icu = pytest.importorskip("icu")
    folders = [Folder(path) for path in (bundled.TEMPLATES, *bundled.games().values())]
    catalogues = [load_catalogue(f, tag) for f in folders for tag in catalogue_files(f)]
    flagged = [e for each in catalogues for e in each.entries if ICU_FLAG in e.flags]
    assert len(flagged) > 100
    for entry in flagged:
        icu.MessageFormat(entry.source)
        icu.MessageFormat(entry.translation)
