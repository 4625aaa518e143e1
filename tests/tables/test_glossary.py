"""A glossary's terms take their style and icon wherever markup is read."""

import polib
import pypdfium2
import pytest

import kitpress
from kitpress.text import Span, SpanStyle, parse_markup
from kitpress.text.terms import Term, TermFinder

MARKED = SpanStyle(font="marked")


@pytest.mark.parametrize(
    ("terms", "text", "marked"),
    [
        ("Poison", "Poison, POISON; no poison, Poisonous or AntiPoison.", "Poison|POISON"),
        ("poison", "Poison and poison", "Poison|poison"),
        ("First,First strike", "First  strike, First strikes", "First  strike|First"),
        ("Poison", "**Poi**son, not **Poison**ous", "Poi|son"),
        ("+1 Card,Coup d'état", "Take +1 Card. Coup d’état", "+1 Card|Coup d’état"),
        ("яд", "яд, ядро", "яд"),
        ("विष", "विषय विषैला विष।", "विष"),
        ("毒,HP,ガス", "毒を与え、HPを失う。ガスト", "毒|HP"),
        ("독", "독을 준다", "독"),
        ("سم", "اسم، سم،", "سم"),
    ],
)
def test_terms_are_found_as_whole_words(terms, text, marked):
    spans = parse_markup(text, lambda name: False)
    styled = TermFinder(Term(words, MARKED) for words in terms.split(",")).styled(spans)
    assert "|".join(span.text for span in styled if span.style == MARKED) == marked
    assert "".join(span.text for span in styled) == "".join(span.text for span in spans)


def test_the_icon_stands_once_before_its_term():
    finder = TermFinder([Term("Poison", icon="skull")])
    for markup in ("Take Poison", "Take :skull: Poison", "Take **Poi**son"):
        styled = finder.styled(parse_markup(markup, lambda name: True))
        assert "".join(span.text or "@" for span in styled).split() == ["Take", "@", "Poison"]


def test_a_runs_own_style_wins():
    finder = TermFinder([Term("Poison", SpanStyle(font="term", bold=True))])
    assert finder.styled([Span("Poison", style=MARKED)])[0].style == SpanStyle(
        font="marked", bold=True
    )


GAME = """
    styles: {venom: {color: "#00ff00", background: "#00ff00"}}
    glossary: terms.csv
    components:
      a: {size: poker, front: [{type: text, box: [5, 5, 50, 30], text: Take Poison., markup: true}]}
      b: {size: poker, front: [{type: text, box: [5, 5, 50, 30], text: Take Poison.}]}
    rules: [{title: Play, body: [Beware of Poison.]}]
    """


def has_green(folder, name):
    with pypdfium2.PdfDocument(next(folder.rglob(name))) as pdf:
        colors = pdf[0].render().to_pil().convert("RGB").getcolors(1 << 24)
    return (0, 255, 0) in [color for _, color in colors]


def test_terms_are_styled_in_the_kits_language(game, run):
    folder = game(GAME, {"terms.csv": "term,style\nPoison,venom\n"})
    run("translate", folder, "de")
    catalogue = polib.pofile(folder / "locales/de.po")
    assert [entry.msgctxt for entry in catalogue if entry.msgid == "Poison"] == ["glossary term"]
    for entry in catalogue:
        entry.msgstr = entry.msgid.replace("Poison", "Gift")
    catalogue.save()
    for language in ("en", "de"):
        assert kitpress.build(folder, folder / language, lang=language, format="pdf").ok
        found = [has_green(folder / language, f"{name}.pdf") for name in ("a", "b", "rules")]
        assert found == [True, False, True]


def test_faults_stand_at_their_cells(game):
    terms = "term,style,icon\nPoison,venon,\nBurn,,no-such-icon\nPoison,,\n"
    findings = kitpress.check(game(GAME, {"terms.csv": terms})).findings
    assert [(f.code, f.file, f.line, f.column) for f in findings if f.severity == "error"] == [
        ("bad-value", "terms.csv", 2, 8),
        ("bad-value", "terms.csv", 3, 7),
        ("duplicate-key", "terms.csv", 4, 1),
    ]
