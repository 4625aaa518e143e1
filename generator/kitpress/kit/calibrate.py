"""Writes the sheet that measures how far a printer shifts the backs of pages."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from kitpress.content import templates
from kitpress.export import Encoder, write_pdf
from kitpress.files import report_system_errors, write_output
from kitpress.findings import Findings, UsageError
from kitpress.press import TextDrawer, read_flags
from kitpress.press.calibration import calibration_pages
from kitpress.text import Typesetter
from kitpress.translate import Translator, catalogue_files
from kitpress.translate.lookup import has_own_words


def write_calibration(path: Path, flags: Mapping[str, str]) -> None:
    options = read_flags(flags)
    language = _language(options.lang)
    words = Translator(None, language, Findings())
    typesetter = Typesetter(language, {}, lambda name, color: None)
    pages = calibration_pages(options, TextDrawer(typesetter, words))
    title = words.own("Printer calibration")
    advice = "Name another file with -o."
    with report_system_errors(f"cannot write {path}", advice), TemporaryDirectory() as scratch:
        draft = Path(scratch, path.name)
        write_pdf(draft, pages, Encoder(), title=title, language=language)
        write_output(path, draft.read_bytes(), advice, b"/Producer (kitpress")


def _language(wanted: tuple[str, ...]) -> str:
    language, *others = wanted or ("en",)
    if others or not has_own_words(language):
        known = ", ".join(sorted(["en", *catalogue_files(templates())]))
        raise UsageError(f"--lang: this sheet is printed in one of {known}")
    return language
