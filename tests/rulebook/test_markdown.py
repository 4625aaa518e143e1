"""Tests Markdown as people write it: on GitHub, for Pandoc, and out of Google Docs."""

import base64
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitpress.rulebook import blocks
from kitpress.rulebook.blocks import plain
from kitpress.scene import Size

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>'


@pytest.fixture
def read(book):
    """Returns the blocks of some Markdown, and the codes of its findings."""

    def blocks_of(text):
        rules, findings = book(text, "rules.md", files={"a.svg": SVG})
        own = [s for s in rules.sections if plain(s.title) != "Components"]
        return [block for section in own for block in section.blocks], [f.code for f in findings]

    return blocks_of


@pytest.mark.parametrize(
    ("written", "printed", "codes"),
    [
        ("---\ntitle: Hidden\n---\nShown", "Shown", []),
        ("#Setting up", "#Setting up", ["ignored"]),
        ("#1 goes first", "#1 goes first", []),
        ("\\#tag", "#tag", []),
        ("[Go](#No such place)", "Go", ["unknown-reference"]),
        ("`![a](b c.png)` [2](or more)", "![a](b c.png) [2](or more)", []),
        ("[Attack]: 2", "[Attack]: 2", []),
        ("[Attack]: 2.5", "[Attack]: 2.5", []),
        ("[//]: # (a comment)\n\nShown", "Shown", []),
        ("Pay <gold>, <track> and <B>.", "Pay <gold>, <track> and <B>.", []),
        ("<script>alert(1)</script>", "<script>alert(1)</script>", []),
        ("<div>\n    <p>A <span>b</span><br>c</p>\n</div>", "A b\nc", []),
        ("``` Draw two\ncards\n```", "Draw two\ncards", []),
        ("The 1<sup>st</sup> H<sub>2</sub>O", "The 1ˢᵗ H₂O", []),
        ("`[a](#b) [^1] ~~c~~ <!-- d -->`", "[a](#b) [^1] ~~c~~ <!-- d -->", []),
        ("\\[a\\](#b) \\{W\\}", "[a](#b) {W}", []),
        ("[Site](https://a.org/b_(c))", "Site (https://a.org/b_(c))", []),
        ("[Setup](other.md) <https://a.org>", "Setup https://a.org", []),
        ("[Run](javascript:alert(1))", "Run", []),
        ("Roll {1, 2} or {hand}", "Roll {1, 2} or 5", ["ignored"]),
        ("Stay {nowrap|right **here**}", "Stay right here", ["ignored"]),
        ("{{include:a.html}}", "{{include:a.html}}", ["ignored"]),
        ("See[^none] [this](#none)", "See[^none] this", ["unknown-reference"] * 2),
        ("![Map](https://a.org/m.png)", "Missing picture  Map\nhttps://a.org/m.png", ["missing-picture"]),
        ("Pay ![a coin](none.png)", "Pay a coin", ["missing-picture"]),
        ("{tables.goods.wood.count} {tables.goods.wod.count}", "12 {tables.goods.wod.count}", ["unknown-reference"]),
    ],
)  # fmt: skip
def test_text(read, written, printed, codes):
    [block], found = read(written)
    assert (plain(block.text), found) == (printed, codes)


def test_tags_give_emphasis_and_alignment(read):
    [block], _ = read('<p align="center">Deal <b>five </b><i>new</i> ~~old~~ cards</p>')
    assert block.align == "center"
    styled = [(s.text, s.bold, s.italic, s.link) for s in block.text if s[1:3] > (0, 0) or s.link]
    assert styled == [
        ("five", True, False, ""),
        ("new", False, True, ""),
        ("old", False, False, "~"),
    ]


def test_blocks_keep_their_shape_and_order_in_steps_and_quotes(read):
    text = "1. Score:\n\n   | A | B |\n   |-|-|\n   | 1 | 2 |\n\n   Last\n\n> ### Mind\n> Draw.\n>\n> 1. One\n"
    [steps, note], codes = read(text)
    assert not codes
    assert list(map(type, steps.items[0].blocks)) == [blocks.Table, blocks.Paragraph]
    assert list(map(type, note.blocks)) == [blocks.Heading, blocks.Paragraph, blocks.ItemList]


@pytest.mark.parametrize(
    ("written", "label"),
    [("> [!TIP]\n> Go.", "Tip"), ("::: note\nGo.\n:::", "Note"), ("::: {.callout-warning}\nGo.\n:::", "Warning"),
     ("::: tip Be quick\nGo.\n:::", "Be quick"), ("> Go.", "")],
)  # fmt: skip
def test_notes(read, written, label):
    [note], _ = read(written)
    assert (note.label, plain(note.text)) == (label, "Go.")


def test_tables_lose_no_cell(read):
    [table], codes = read("| A | B |\n|-|-:|\n| Orc | Gain 1 | lose 2 |")
    assert (plain(table.rows[1][1]), table.align, codes) == (
        "Gain 1 | lose 2",
        ("auto", "end"),
        ["ignored"],
    )
    [table], codes = read("<table>\n<tr><td rowspan=2>a<td>b\n<tr><td>c\n</table>")
    assert [list(map(plain, row)) for row in table.rows] == [["a", "b"], ["", "c"]]
    assert not (table.header or codes)


def test_a_picture_is_a_figure_only_when_alone_on_its_line(read):
    text = 'Pay ![a](a.svg) ![b](a.svg){width=20mm} <img src="a.svg" style="height:96px">\n![Map](a.svg)'
    [sentence, figure], codes = read(text)
    sizes = [span.picture.size for span in sentence.text if span.picture]
    assert sizes == [
        pytest.approx(size) for size in (Size(9.2, 4.6), Size(20, 10), Size(50.8, 25.4))
    ]
    assert (plain(figure.caption), codes) == ("Map", [])


def test_an_export_from_google_docs(book):
    data = base64.b64encode(SVG.encode()).decode()
    text = f"## **Setup** {{#1.-set-(up)}}\n\n![][i]\n\n[Back](#1.-set-\\(up\\))\n\n[i]: <data:image/svg+xml;base64,{data}>"
    rules, findings = book(text, "rules.md")
    section = rules.sections[-1]
    assert not findings
    assert plain(section.title) == "Setup"
    assert section.blocks[0].drawing.size == (90, 45)
    assert section.blocks[1].text[0].link == f"#{section.id}"


@pytest.mark.parametrize(
    "text", ["> " * 100 + "a", "*" * 2000 + "a" + "*" * 2000, "[a](#b) " * 1100]
)
def test_what_nests_or_links_without_end_is_refused(book, text):
    assert "limit" in [finding.code for finding in book(text, "rules.md")[1]]


PIECES = [
    "W", "W", " ", "\n", "\n\n", "\n\n", "# W\n", "### W {#x}\n", "- ", "1. ", "  ", "    ", "> ", "> [!TIP]\n",
    "*", "**", "_", "~~", "`", "\\", "[", "]", "[W](#x)", "[W](https://a.org)", "\n[W]: 2\n", "\n\n[W]: a.md\n\n",
    "[^1]", "\n[^1]: W\n", "\n[^2]: W\n", "\n| W | W |\n|-|-|\n", "| W | W | W |\n", "|", "\n::: note\n", "\n:::\n",
    "\n```\nW\n```\n", "\n---\n", "<div>", "</div>", "<b>", "</b>", "<W>", "<br>", "<table>", "<tr>", "<td>",
    "</table>", "<ul>", "<li>", "<p>", "<h2>", "</h2>", "<pre>", "<details><summary>", "![W](a.svg)",
    "![W](a.svg){float=left}", "![W](none.png)", "{ W W }", "{{W: 1}}",
]  # fmt: skip


@settings(max_examples=80, deadline=None, derandomize=True, database=None,
          suppress_health_check=list(HealthCheck))  # fmt: skip
@given(st.lists(st.sampled_from(PIECES), min_size=5, max_size=40))
def test_no_word_is_dropped_in_silence(book, printed_words, pieces):
    numbers = iter(range(100, 1000))
    text = "Start.\n\n" + re.sub("W", lambda _: f"qx{next(numbers)}", "".join(pieces))
    rules, findings = book(text, "rules.md", files={"a.svg": SVG})
    if not any(finding.severity == "error" for finding in findings):
        assert set(re.findall(r"qx\d{3}", text)) <= set(
            re.findall(r"qx\d{3}", printed_words(rules).lower())
        )


@pytest.mark.parametrize("file", ["my map.svg", "Map (1).SVG"])
def test_pictures_and_references_may_have_spaces(book, printed_words, file):
    text = f"# Your turn\n\n![The map]({file})\n\nSee [this](#Your turn)."
    rules, findings = book(text, "rules.md", files={file: SVG})
    words = printed_words(rules)
    assert (findings, "](" in words, "The map" in words) == ([], False, True)
