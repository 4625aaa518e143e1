import io
import textwrap

import pypdfium2
import pytest

from kitpress.content import Folder
from kitpress.export import Encoder, write_pdf
from kitpress.findings import Findings
from kitpress.kit.document import Document
from kitpress.kit.project import Project
from kitpress.layout import Renderer, RenderOptions, make_context
from kitpress.press import PrintOptions
from kitpress.scene import Group, Matrix, Page, Size
from kitpress.translate import Translator

MARGIN = 5
PIXELS_PER_MM = 5


class Printed:
    """The fronts of a 60 x 80 mm component, read back from a PDF with one to a page."""

    def __init__(self, folder, pdf, **options):
        findings = Findings()
        project = Project.open(Folder(folder), findings)
        context = make_context(
            project.game,
            options.pop("words", Translator)(project.game, "en", findings),
            RenderOptions(**options),
            project.values,
            {},
        )
        self.document = Document(project, PrintOptions(), Renderer(context, project.components))
        rows = range(len(self.document.renderer.component("cards").copies))
        self.rendered = [self.document.piece("cards", index) for index in rows]
        self.pieces = [each.piece for each in self.rendered]
        self.findings = list(findings)
        size = Size(60 + 2 * MARGIN, 80 + 2 * MARGIN)
        pages = [Page(Group((p.front,), Matrix.move(MARGIN, MARGIN)), size) for p in self.pieces]
        write_pdf(pdf, pages, Encoder(), title="Test", language="en")
        self._pdf = pdf.read_bytes()

    @property
    def codes(self):
        return [finding.code for finding in self.findings]

    @property
    def texts(self):
        with pypdfium2.PdfDocument(io.BytesIO(self._pdf)) as pdf:
            return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]

    def picture(self, page=0):
        with pypdfium2.PdfDocument(io.BytesIO(self._pdf)) as pdf:
            return pdf[page].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("RGB")

    def color(self, x, y, page=0):
        point = tuple(round((MARGIN + value) * PIXELS_PER_MM) for value in (x, y))
        return "#" + bytes(self.picture(page).getpixel(point)).hex()


@pytest.fixture
def draw(game, tmp_path):
    """The layout's first line is line 7 of game.yaml."""

    def print_(front, rows=None, more="", files=None, **options):
        head = "format: 1\ncomponents:\n  cards:\n    size: 60 x 80\n"
        head += "    rows: cards.csv\n" if rows else "\n"
        layout = textwrap.indent(textwrap.dedent(front).strip("\n"), " " * 6)
        files = {**(files or {}), **({"cards.csv": rows} if rows else {})}
        folder = game(f"{head}    front:\n{layout}\n{more}", files)
        return Printed(folder, tmp_path / "faces.pdf", **options)

    return print_
