"""What stands beside a floated picture, and what goes under it."""

import pypdfium2
import pytest

import kitpress

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'


@pytest.mark.parametrize(("width", "beside"), [(30, ["Words"]), (50, [])])
def test_a_later_heading_and_cramped_text_go_under(game, tmp_path, width, beside):
    rules = f"## Top\n\n![](a.svg){{width={width}mm float=left}}\n\nWords\n\n### Next\n\n"
    files = {"rules.md": rules + "More. " * 300, "a.svg": SVG}
    kitpress.build(game("format: 1\ntitle: A\nrules: rules.md", files), tmp_path / "out")
    with pypdfium2.PdfDocument(tmp_path / "out/game1/en/rules.pdf") as pdf:
        text = pdf[0].get_textpage()
        left = {w: text.get_charbox(text.search(w).get_next()[0])[0] for w in ("Words", "Next")}
    assert [word for word, x in left.items() if x > 100] == beside
