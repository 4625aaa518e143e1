"""Reads a rulebook from a DOCX file, and reports what is left out of it."""

from __future__ import annotations

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from kitpress.findings import Origin, Problem
from kitpress.import_base.account import Guess, left_out_warning
from kitpress.importer.rules.document import Block, ImportedRules, Picture, paragraphs
from kitpress.importer.rules.docx.body import BodyReader
from kitpress.importer.rules.docx.by_look import LARGE, restructure
from kitpress.importer.rules.docx.overlays import OverlayFinder
from kitpress.importer.rules.docx.package import Package
from kitpress.importer.rules.docx.styles import Styles
from kitpress.importer.rules.outline import finish

# The exceptions that zipfile, zlib and the XML parsers raise for a damaged archive.
_READ_ERRORS = (
    zipfile.BadZipFile, zlib.error, ExpatError, SyntaxError, LookupError, ValueError, EOFError,
    OSError, RuntimeError, StopIteration,
)  # fmt: skip
_PLACES, _MANY_PICTURES = 5, 8
_LETTER_AREA = 10.0
"""The square millimetres that a character takes on a page."""


def read_docx(data: bytes, file: str) -> ImportedRules:
    """Returns the rules. Raises `Problem` for a file that is damaged or too large."""
    rules = ImportedRules()
    try:
        package = Package(data, file)
        blocks = _read_blocks(package, rules)
        _count_margins(package)
    except _READ_ERRORS:
        message = "this file is damaged, has a password, or is not a DOCX file"
        hint = "open it in a word processor, and save it again as Word (.docx)"
        raise Problem("syntax", message, hint, Origin(file)) from None
    for what, count in (+package.left_out).items():
        message = f"left out: {count} {what.replace('{s}', 's' * (count > 1))}"
        if places := [f'"{words}"' for words in package.places.get(what, ())]:
            message += f", near {', '.join(places[:_PLACES])}{' …' * (len(places) > _PLACES)}"
        hint = "if the rules need it, add it to rules.md, as words or as a screenshot"
        rules.warnings.append(left_out_warning(message, hint, Origin(file)))
    if package.overlaid:
        names = ", ".join(package.overlaid[:_PLACES]) + " …" * (len(package.overlaid) > _PLACES)
        rules.guesses.append(Guess("  shapes", f"placed by estimate, so look at {names}"))
    if _is_mostly_pictures(blocks):
        rules.settings["rule_columns"] = 1
        rules.guesses.append(Guess("  columns", "one, for its many pictures; see rule_columns"))
    return finish(restructure(blocks), rules)


def _is_mostly_pictures(blocks: list[Block]) -> bool:
    """Returns whether large pictures take more of the pages than the text does."""
    lines = list(paragraphs(blocks))
    pictures = (part for line in lines for part in line.parts if isinstance(part, Picture))
    areas = [each.width * each.height for each in pictures if each.height >= LARGE]
    text = sum(len(line.text) for line in lines) * _LETTER_AREA
    return len(areas) >= _MANY_PICTURES and sum(areas) > text


def _read_blocks(package: Package, rules: ImportedRules) -> list[Block]:
    styles, body = Styles(package), next(package.xml(package.main).iterfind("body"))
    overlays = OverlayFinder(package, styles, body)
    notes: dict[tuple[str, str | None], list[Block]] = {}
    for kind in ("footnote", "endnote"):
        for part in package.linked(f"{kind}s")[:1]:
            reader = BodyReader(package, part, styles, rules.pictures, lambda *key: [], overlays)
            notes |= {(kind, note.get("id")): reader.blocks(note) for note in package.xml(part)}
    reader = BodyReader(
        package, package.main, styles, rules.pictures, lambda *key: notes.pop(key, []), overlays
    )
    return reader.blocks(body)


def _count_margins(package: Package) -> None:
    """Counts comments, and the headers and footers that hold more than a page number."""
    package.left_out["comment{s}"] += len(package.first("comments"))
    for kind in ("header", "footer"):
        for part in map(package.xml, dict.fromkeys(package.linked(kind))):
            words = " ".join("".join(text.text or "" for text in part.iter("t")).split())
            if any(map(str.isalpha, words)):
                package.left_out[f'page {kind}{{s}}, "{words[:60]}"'] = 1
            package.left_out[f"picture{{s}} in a page {kind}"] += len(list(part.iter("blip")))
