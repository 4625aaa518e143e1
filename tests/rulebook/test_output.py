"""Tests rulebooks by reading them back: the PDF with PDFium, the web page with an HTML parser."""

from html.parser import HTMLParser

import pypdfium2
import pytest

from kitpress.export import Encoder, write_pdf
from kitpress.export.svg import to_svg
from kitpress.scene import PT, GlyphRun, Size

A4 = Size(210, 297)
SENTENCE = "Each player in turn draws a card and then plays one of those in hand. "


def long_rules(sections):
    return "".join(
        f"## Part {number}\n\n{SENTENCE * (2 + number % 5)}\n\n- Item{number}.\n\n"
        for number in range(sections)
    )


@pytest.fixture
def printed(tmp_path):
    def read(rules, paper=A4):
        path = tmp_path / "rules.pdf"
        write_pdf(path, rules.pages(paper), Encoder(), title="Rules", language="en")
        return pypdfium2.PdfDocument(path.read_bytes())

    return read


def place(page, word):
    """Returns the left and top of a word, in millimetres from the page's top left."""
    text = page.get_textpage()
    left, _, _, top = text.get_charbox(text.search(word).get_next()[0])
    return left * PT, (page.get_height() - top) * PT


def body_runs(page):
    """Returns the text of a page, outside its figures."""
    lines = [node for node in page.node.children if getattr(node, "tag", None)]
    nodes = [*(node for line in lines for node in line.children), *page.node.children]
    return [node for node in nodes if isinstance(node, GlyphRun)]


@pytest.mark.parametrize("paper", [A4, Size(215.9, 279.4), Size(148, 210), Size(297, 210)])
def test_all_text_is_on_numbered_and_bookmarked_pages(book, printed, paper):
    pdf = printed(book(long_rules(30), "rules.md")[0], paper)
    texts = [page.get_textpage().get_text_bounded() for page in pdf]
    assert all(f"{n} / {len(texts)}" in text for n, text in enumerate(texts, 1))
    assert all("".join(texts).count(f"Item{number}.") == 1 for number in range(30))
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
    assert list(marks) == ["Components", *(f"Part {number}" for number in range(30))]
    assert all(title in texts[index] for title, index in marks.items())


@pytest.mark.parametrize("sections", range(6, 26, 2))
def test_no_small_text_stranded_heading_or_nearly_empty_page(book, sections):
    pages = book(long_rules(sections), "rules.md")[0].pages(A4)
    for page in pages:
        *runs, _, _ = body_runs(page)
        assert min(run.size for run in runs) >= 10 * PT - 1e-9
        for left in (True, False):
            lowest = max((run for run in runs if (run.x < 105) == left), key=lambda run: run.y)
            assert lowest.size < 12 * PT
            assert 297 / 4 < lowest.y < 277


def test_right_to_left_mirrors_columns_lists_and_tables(book, printed):
    text = long_rules(4) + "| Alpha | Omega |\n|-|-|\n| a | b |\n"
    for language, sign in (("en", 1), ("he", -1)):
        rules, _ = book(text, "rules.md", more=f"language: {language}")
        page = printed(rules)[0]
        assert (place(page, "Item3")[0] - place(page, "Goods")[0]) * sign > 0
        assert (place(page, "Omega")[0] - place(page, "Alpha")[0]) * sign > 0


@pytest.mark.parametrize("sentences", range(4, 44, 8))
def test_a_short_list_of_components_stays_in_one_column(book, printed, sentences):
    kinds = "".join(f"  k{n}: {{title: Kind{n}, size: poker, front: []}}\n" for n in range(8))
    rules = f"- {{title: Aim, body: [{SENTENCE * sentences}, {{components: true}}]}}"
    page = printed(book(rules, components=kinds)[0])[0]
    assert len({place(page, f"Kind{n}")[0] < 105 for n in range(8)}) == 1


@pytest.mark.parametrize("words", range(60, 100, 5))
def test_no_column_ends_in_half_a_word(book, words):
    text = "Take extraordinarily uncharacteristic cards in no particular order. " * (words // 8)
    rules = f"- {{title: Aim, body: [{{components: false}}, {'So ' * (words % 8)}{text}]}}"
    [page] = book(rules)[0].pages(A4)
    *runs, _, _ = body_runs(page)
    assert any(run.words[-1].text.endswith("-") for run in runs)
    last = max((run for run in runs if run.x < 105), key=lambda run: run.y)
    assert not last.words[-1].text.endswith("-")


def test_a_die_is_pictured_by_three_faces(book, printed):
    rows = ", ".join(f"{{word: Face{n}}}" for n in range(1, 7))
    front = '[{type: text, text: "{{ word }}", size: 9}]'
    die = f"  die: {{size: 20x20, fold: die, rows: [{rows}], front: {front}}}\n"
    text = printed(book("Roll.", "rules.md", components=die)[0])[0].get_textpage().get_text_range()
    assert [n for n in range(1, 7) if f"Face{n}" in text] == [1, 3, 5]


@pytest.mark.parametrize(("word", "leans"), [("cards", True), ("枚", False), ("بطاقة", False)])
def test_digits_in_a_caption_lean_only_with_its_words(book, word, leans):
    [page] = book(f"- {{title: Aim, body: [{{figure: goods, caption: 77 {word}}}]}}")[0].pages(A4)
    [digits] = [each for run in body_runs(page) for each in run.words if "77" in each.text]
    assert ("Italic" in digits.font.path) == leans


def test_what_is_too_long_for_a_column_or_a_page_still_prints(book):
    text = f"{'x1' * 200}\n\n| A | B |\n|-|-|\n| {SENTENCE * 150} | b |\n\n> {SENTENCE * 150}"
    rules, findings = book(text, "rules.md")
    pages = rules.pages(A4)
    runs = [run for page in pages for run in body_runs(page)]
    assert not findings and len(pages) < 8
    assert "".join(word.text for run in runs for word in run.words).count("hand.") == 300
    for run in runs:
        assert run.x + sum(word.advance for word in run.words) * run.size < 197 and run.y < 286


class Outline(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def test_the_web_page_is_whole_semantic_and_keeps_text_as_text(book):
    rules, _ = book(
        """
        - title: A <b>bold</b> start
          body:
            - Pay <script>2</script> **R&D**:wood:.
            - {list: [One, Two], numbered: true}
            - {table: [[A, B], [1, 2]]}
            - {figure: goods, caption: '"><i>Cards'}
            - {figure: goods}
        """,
        more="language: ar",
    )
    page = Outline(rules.html(to_svg))
    names = {tag for tag, _ in page.tags}
    assert page.tags[0] == ("html", {"lang": "ar", "dir": "rtl"})
    assert names >= {"h1", "h2", "main", "nav", "ol", "th", "figure", "figcaption", "strong"}
    assert not names & {"script", "link", "b", "i"}
    assert "Pay <script>2</script> R&D" in page.text
    labels = [attrs["aria-label"] for _, attrs in page.tags if attrs.get("role") == "img"]
    assert labels == ["Goods", "wood", '"><i>Cards', "Goods"]
    ids = ["#" + attrs["id"] for _, attrs in page.tags if "id" in attrs]
    assert len(ids) == len(set(ids))
    assert {attrs["href"] for _, attrs in page.tags if "href" in attrs} <= set(ids)
