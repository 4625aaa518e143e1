"""The PDFs in pdf/ are what the games build today. Pages are compared, as bytes vary with zlib."""

import io
import re
import runpy
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from references.pictures import difference

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "tools" / "ready_pdfs.py"))
FILES, FOLDER = TOOL["FILES"], TOOL["FOLDER"]


def first_difference(saved, fresh):
    """Says how two PDFs differ, or returns None if they print the same."""
    if saved == fresh:
        return None
    with pypdfium2.PdfDocument(saved) as old, pypdfium2.PdfDocument(fresh) as new:
        if len(old) != len(new):
            return f"{len(old)} pages became {len(new)}"
        for number, pages in enumerate(zip(old, new, strict=True), 1):
            if len({page.get_textpage().get_text_range() for page in pages}) > 1:
                return f"the text of page {number}"
            if difference(*(page.render(0.8).to_pil().convert("RGB") for page in pages)).getbbox():
                return f"the drawing of page {number}"
    return None


@pytest.mark.parametrize("name", FILES)
def test_a_ready_pdf_is_not_stale(name):
    changed = first_difference((FOLDER / name).read_bytes(), TOOL["make"](name))
    assert changed is None, f"pdf/{name} is stale ({changed}): run `make pdfs`"


def test_the_readme_links_to_each_on_its_first_screen_and_they_are_small():
    first_screen = "".join((ROOT / "README.md").read_text(encoding="utf-8").splitlines()[:20])
    assert set(re.findall(r"\(pdf/(\S+?\.pdf)\)", first_screen)) == set(FILES)
    assert {file.name for file in FOLDER.iterdir()} == set(FILES)
    assert all((FOLDER / name).stat().st_size < 500_000 for name in FILES)


@pytest.mark.parametrize(
    ("added", "expected"),
    [(b"", None), (b"0 g 2 2 4 4 re f", "the drawing of page 1")],
)
def test_other_compression_is_not_stale_but_a_small_mark_is(added, expected):
    saved, other = (FOLDER / "voyage-surprise-en-a4.pdf").read_bytes(), io.BytesIO()
    with pikepdf.open(io.BytesIO(saved)) as pdf:
        pdf.pages[0].contents_add(b"q " + added + b" Q", prepend=True)
        pdf.save(
            other, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.generalized
        )
    assert first_difference(saved, other.getvalue()) == expected
