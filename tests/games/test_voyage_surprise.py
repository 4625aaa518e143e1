"""What Voyage surprise promises: its board's figure, and rules that a child can read."""

import math

import pypdfium2
import pytest

import kitpress

GAME = "voyage-surprise"


def labels(page, names):
    """Yields each of these texts that stands alone on the page, with its size as printed."""
    text = page.get_textpage()
    for index in range(text.count_chars()):
        shown = pypdfium2.raw.FPDFText_GetTextObject(text, index)
        if not shown:
            continue
        for name in names:
            if text.get_text_range(index, 1) == name[0] and name == words_of(shown, text):
                matrix = pypdfium2.raw.FS_MATRIX()
                pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
                yield name, size * math.hypot(matrix.a, matrix.b)


def words_of(shown, text):
    buffer = (pypdfium2.raw.FPDF_WCHAR * 200)()
    length = pypdfium2.raw.FPDFTextObj_GetText(shown, text, buffer, 400)
    return bytes(buffer)[: length - 2].decode("utf-16-le").strip()


@pytest.mark.parametrize("players", [2, 3])
def test_an_unusable_tile_seldom_comes_early(players):
    early = kitpress.simulate(GAME, games=1000, players=players).data["early_unusable"]
    assert early["of"] == 1000 * players
    assert 0.08 < early["sides"] / early["of"] <= 0.15


@pytest.mark.parametrize(
    ("language", "paper", "ends", "first_step"),
    [
        ("fr", "a4", ["Départ", "Butoir"], "Chacun choisit"),
        ("de", "letter", ["Start", "Prellbock"], "Sucht euch"),
    ],
)
def test_labels_are_6_pt_and_the_set_up_is_with_its_steps(
    tmp_path, language, paper, ends, first_step
):
    report = kitpress.build(GAME, tmp_path, lang=language, paper=paper, format="pdf")
    for name, pages in (("rules.pdf", slice(4)), ("kit.pdf", slice(1, 5))):
        with pypdfium2.PdfDocument(next(f for f in report.files if f.name == name)) as pdf:
            rules = list(pdf)[pages]
            found = [list(labels(page, ["A", "B", *ends])) for page in rules]
            steps = [first_step in page.get_textpage().get_text_range() for page in rules]
        assert sum(map(len, found)) >= 28
        assert min(size for page in found for _, size in page) >= 6
        assert set(ends) <= {label for label, _ in found[steps.index(True)]}
