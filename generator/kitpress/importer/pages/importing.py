"""Makes a game of the pages of a PDF."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kitpress.content import GAME_FILE, limits, read_language
from kitpress.content.serialize import to_yaml
from kitpress.findings import Origin, Problem, UsageError
from kitpress.import_base.account import Guess, left_out_warning, unsure_warning
from kitpress.import_base.language import guess_language
from kitpress.import_base.request import Corrections, Draft, read_flag
from kitpress.importer.pages.lines import find_lines
from kitpress.importer.pages.page_layout import PageWriter
from kitpress.importer.pages.paragraphs import find_paragraphs
from kitpress.importer.pages.read import SourcePage, cut_icons, read_pages
from kitpress.importer.pages.spelling import UNREADABLE
from kitpress.scene import PT, Box

MAX_PARAGRAPHS = 1_000
"""On one page."""
_ORIGINAL = "original.pdf"
_PRINT = "print: {layout: pages, one_file: true, bleed: 0, marks: none, format: pdf}"
_MANY_LOOSE_LETTERS = 12
_OWN_BOXES = "cover each text with a `rect` and add a `text` in the page's file"


def import_pages(files: Sequence[str], corrections: Corrections) -> Draft:
    """Returns the game. Raises `UsageError` for a file that cannot be translated in place."""
    if len(set(files)) > 1:
        raise UsageError("--as pages takes one PDF; import each into a folder of its own")
    language = read_flag("language", corrections.language, read_language)
    try:
        return _draft(
            _checked(Path(files[0])), Draft(corrections.title, language, is_for_translation=True)
        )
    except Problem as problem:
        raise UsageError(f"{problem.message}; {problem.hint}") from None


def _checked(path: Path) -> Path:
    if not path.is_file():
        raise UsageError(
            f"{path} is a folder, not a PDF" if path.is_dir() else f"{path} does not exist"
        )
    if path.stat().st_size > limits.FILE_BYTES:
        message = f"{path.name} is larger than {limits.FILE_BYTES // limits.MEGABYTE} MB"
        raise Problem("limit", message, "split it, or export it with smaller pictures")
    return path


def _draft(path: Path, draft: Draft) -> Draft:
    writer, components, untranslated = PageWriter(_ORIGINAL), [], _UntranslatedPages(path.name)
    for page in read_pages(path):
        lines = find_lines(page)
        paragraphs = find_paragraphs(lines, page, MAX_PARAGRAPHS)
        readable = [paragraph for paragraph in paragraphs if paragraph.is_readable]
        loose = sum(
            len(line.text) == 1 and line.text.isalpha() and line.style.angle % 90 > 0
            for line in lines
        )
        untranslated.add(
            page, bool(paragraphs), any(UNREADABLE in p.text for p in paragraphs), loose
        )
        name = f"pages/{page.number}.yaml"
        draft.files[name] = writer.layout(page, lines, readable).encode()
        size = " x ".join(f"{round(side / PT, 5):.10g}pt" for side in page.size)
        keys = f'title: "{page.number}", size: {size}, shape: rectangle, safe: 0, front: {name}'
        components.append(f"  page-{page.number}: {{{keys}}}")
    if not writer.texts:
        raise untranslated.no_text()
    draft.language = draft.language or guess_language(writer.texts)
    styles = (f"  {name}: {keys}" for keys, name in writer.styles.items())
    written = [*draft.opening(), _PRINT, "", "components:", *components, "", "styles:", *styles]
    draft.files[GAME_FILE] = "\n".join([*written, *_icons(path, writer, draft), ""]).encode()
    draft.files[_ORIGINAL] = path
    draft.tables.append("pages")
    untranslated.warn(draft)
    found = f"{len(writer.texts):,} on {len(components)} page{'s' * (len(components) > 1)}"
    draft.guesses += [
        Guess("paragraphs", f"{found}; {len(set(writer.texts)):,} to translate"),
        *(Guess("font", f"{ours} for {theirs}") for theirs, ours in writer.fonts.chosen.items()),
    ]
    draft.add_opening_guesses()
    return draft


def _icons(path: Path, writer: PageWriter, draft: Draft) -> list[str]:
    """Adds the pictures of the symbols in sentences, and returns their lines of `game.yaml`."""
    by_page: dict[int, dict[str, Box]] = {}
    for name, number, box in writer.icons.values():
        by_page.setdefault(number, {})[name] = box
    pictures = cut_icons(path, {number: [*boxes.values()] for number, boxes in by_page.items()})
    lines = []
    for number, boxes in by_page.items():
        for name, png in zip(boxes, pictures[number], strict=True):
            draft.files[file := f"icons/{name}.png"] = png
            lines.append(f"  {name}: {to_yaml(file)}")
    return ["", "icons:", *lines] if lines else []


class _UntranslatedPages:
    """Collects the pages that have words which no translator will get."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._textless: list[int] = []
        self._scanned: list[int] = []
        self._garbled: list[int] = []
        self._curved: list[int] = []

    def add(self, page: SourcePage, has_text: bool, is_garbled: bool, loose_letters: int) -> None:
        area = page.size.width * page.size.height
        is_scan = not has_text and sum(b.width * b.height for b in page.pictures) > 0.6 * area
        is_blank = page.whole.getcolors(1) is not None
        self._scanned += [page.number] * is_scan
        self._textless += [page.number] * (not has_text and not is_blank)
        self._garbled += [page.number] * is_garbled
        self._curved += [page.number] * (loose_letters >= _MANY_LOOSE_LETTERS)

    def no_text(self) -> Problem:
        """Returns the reason why a file has nothing to translate."""
        cause = "has no text: it is blank, or its words were turned into outlines"
        if self._garbled:
            cause = "does not say which letters its fonts draw, so its text cannot be read"
        elif self._scanned:
            cause = "is a scan: its words are part of its pictures, and cannot be lifted out"
        hint = "ask for a PDF exported with its text; to print it as it is, use --as faces"
        return Problem("bad-value", f"{self._name} {cause}", hint)

    def warn(self, draft: Draft) -> None:
        for numbers, warning, fault, hint in (
            (
                self._textless,
                left_out_warning,
                "no text is found; any words there are drawn as pictures",
                f"to translate them, {_OWN_BOXES}",
            ),
            (
                self._curved,
                left_out_warning,
                "letters on a curve stay in the artwork",
                f"to translate them, {_OWN_BOXES}",
            ),
            (
                self._garbled,
                unsure_warning,
                f"some letters cannot be read, and stand as {UNREADABLE} or stay in the artwork",
                "correct the texts in the page's file before you translate",
            ),
        ):
            if numbers:
                pages = f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
                draft.warnings.append(warning(f"on {pages}, {fault}", hint, Origin(self._name)))
