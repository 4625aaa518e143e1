"""Tests the reading of rules from YAML and Markdown."""

import pytest

from kitpress.rulebook import blocks
from kitpress.rulebook.blocks import plain

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>'


def section(body):
    return f"- title: Play\n  body:\n    - {body}\n"


def titles(rules):
    return [plain(each.title) for each in rules.sections]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Take {hand} of the {pieces.goods} cards.", "Take 5 of the 20 cards."),
        ("Note: the bridge", "Note: the bridge"),
        ("Do this:", "Do this:"),
        ("A {{ brace, 2*3*4 and <gold>", "A { brace, 2*3*4 and <gold>"),
    ],
)
def test_paragraphs(book, written, read):
    rules, findings = book(section(written))
    assert not findings
    assert plain(rules.sections[-1].blocks[0].text) == read


@pytest.mark.parametrize(
    ("block", "code", "hint"),
    [
        ("{figur: goods}", "unknown-key", "figure"),
        ("{figure: good}", "bad-value", "goods"),
        ("{figure: goods, captoin: x}", "unknown-key", "caption"),
        ("{figure: goods, rows: [Wod]}", "bad-value", "Wood"),
        ("{figure: goods, side: back}", "bad-value", "back"),
        ("{figure: goods, width: 0}", "bad-value", "50%"),
        ("{picture: ../outside.png}", "bad-value", "folder"),
        ("{picture: none.png}", "missing-file", ""),
        ("{layout: [{type: rect}]}", "bad-value", "size"),
        ("{table: good}", "unknown-reference", "goods"),
        ("{table: [a, b]}", "bad-value", "rows"),
        ("{table: [[" + "a, " * 13 + "]]}", "limit", "split"),
        ("{list: one}", "bad-value", "dash"),
        ("{list: [" * 9 + "a" + "]}" * 9, "limit", "headings"),
        ("{note: [a]}", "bad-value", "quote"),
        ("[a, b]", "bad-value", "quote"),
        ("{example: Ana plays., moves: []}", "ignored", "--engine"),
        ("Take {hnad} cards.", "placeholder", "hand"),
        ("A \U00013000 sign", "missing-glyph", "font"),
    ],
)
def test_a_faulty_block_is_reported_at_its_line(book, block, code, hint):
    rules, [finding] = book(section(block) + "    - The rest is read.\n")
    assert (finding.code, finding.file, finding.line) == (code, "rules.yaml", 3)
    assert hint in finding.hint
    assert plain(rules.sections[-1].blocks[-1].text) == "The rest is read."


@pytest.mark.parametrize(
    ("name", "text"), [("rules.yaml", "title: x"), ("rules.yaml", "- Play."), ("rules.txt", "x")]
)
def test_rules_that_are_not_sections(book, name, text):
    assert [finding.code for finding in book(text, name)[1]] == ["bad-value"]


def test_components_are_counted_and_listed_unless_the_author_declines(book):
    rules, _ = book(section("Play."), more="needs: [A pencil]\ncredits: By us, for you")
    assert titles(rules) == ["Components", "Play", "Credits"]
    assert [(entry.title, entry.count) for entry in rules.sections[0].blocks[0].entries] == [
        ("Goods", 20)
    ]
    assert plain(rules.sections[0].blocks[-1].items[0].text) == "A pencil"
    assert titles(book(section("components: false"))[0]) == ["Play"]


MARKDOWN = """\
# Market Day

Trade _well_ and **win**,
2*3*4 \\*times\\*: `{hand}` is {hand}.<!-- not yet -->

## Setting up

3. Deal.
   - One each.
4. Play.

![A *stall*](<art/my stall.svg>)

### Prices

| Good | Price |
|---|---|
| Wood | 2 |

> Keep some.

```kitpress
- ruling: Ties are shared.
- components: false
```
"""


def test_markdown(book):
    rules, findings = book(MARKDOWN, "text/rules.md", files={"text/art/my stall.svg": SVG})
    assert not findings
    assert titles(rules) == ["", "Setting up"]
    [opening] = rules.sections[0].blocks
    assert plain(opening.text) == "Trade well and win, 2*3*4 *times*: {hand} is 5."
    assert [span.text for span in opening.text if span.bold or span.italic] == ["well", "win"]
    steps, figure, heading, table, note, ruling = rules.sections[1].blocks
    assert (steps.start, plain(steps.items[0].blocks[0].items[0].text)) == (3, "One each.")
    assert plain(figure.caption) == "A stall"
    assert isinstance(heading, blocks.Heading)
    assert [list(map(plain, row)) for row in table.rows] == [["Good", "Price"], ["Wood", "2"]]
    assert (note.kind, ruling.kind) == ("note", "ruling")


def test_faults_in_markdown_have_their_lines(book):
    text = "# A\n<!--\n\n-->\n- one\n- {tow}\n\n![](../x.png)\n\n```kitpress\n- figure: no\n```\n"
    assert [(finding.code, finding.line) for finding in book(text, "rules.md")[1]] == [
        ("placeholder", 6),
        ("bad-value", 8),
        ("bad-value", 11),
    ]


def test_a_callout_stops_short_of_an_icon_that_begins_its_text(book, monkeypatch):
    parts = []
    monkeypatch.setattr("kitpress.rulebook.explained._mark", lambda *a: parts.append(a[3]) or [])
    card = (
        "  cards:\n    size: poker\n    rows: [{name: A, plain: 2, starred: ':star: 2'}]\n    front:\n"
        "      - {type: text, box: [5, 5, 50, 10], align: right, text: '{{ plain }}'}\n"
        "      - {type: text, box: [5, 25, 50, 10], align: right, text: '{{ starred }}', markup: true}\n"
    )
    book("- body: [{figure: cards, callouts: {plain: A, starred: B}}]", components=card)
    plain, starred = sorted(parts, key=lambda box: box.y)[:: len(parts) - 1]
    assert 2 < plain.x - starred.x < 8
