"""`Sheet`: the rows and columns of a translator's spreadsheet, and their export as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b

from kitpress.text.locales import english_name
from kitpress.translate.catalogue import OWN, CatalogueEntry, Key
from kitpress.translate.rows import TranslationRow

SHEET = "Translation"
REVIEW = "review"
CREDIT_KEY = "your credit", "Translated by (your name)"
"""The context and source of the row in which translators name themselves."""
WIDTHS = {
    "Context": 11, "Source": 48, "Translation": 48, "Status": 8, "Where": 20, "Room": 16,
    "Previous source": 30, "Comment": 26, "Stamp": 18, "Values": 22, "Problem": 28, "Picture": 26,
}  # fmt: skip
"""The columns that any sheet may have, and how many characters wide each is."""
LANGUAGE_HEADER = re.compile(r".+ \(([a-zA-Z-]+)\)")
"""Matches the header of another language's column, such as `English (en)`."""

FORMULA = re.compile(r"'*[=+\-@]")
"""In CSV, such a cell gets an apostrophe before it, or a spreadsheet program would run it."""
_UNWRITABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
STAMP = re.compile(
    r"(?P<language>[a-z]{2,3})[\w-]*/(?P<translation>[0-9a-f]{6})(?P<comment>[0-9a-f]{6})(?P<review>r?)"
)
"""Matches a row's Stamp cell: its language, and hashes that show which cells were edited."""


def normalize_spaces(text: str) -> str:
    """Returns text with its white space normalised, as spreadsheet programs may change it."""
    return " ".join(_UNWRITABLE.sub("", text).split())


def digest(text: str) -> str:
    """Returns a short hash of text, ignoring differences in white space."""
    return blake2b(normalize_spaces(text).encode(), digest_size=3).hexdigest()


def writable(text: str) -> str:
    """Returns text without the control characters that a spreadsheet cannot hold."""
    return _UNWRITABLE.sub("", text)


@dataclass(frozen=True)
class Sheet:
    """All that one language's spreadsheet holds."""

    title: str
    language: str
    rows: list[TranslationRow]
    credit: str
    via: str = ""
    parent: str = ""
    """The nearest language that it inherits from."""
    problems: Mapping[Key, str] = field(default_factory=dict)
    """What is wrong with the translations so far."""

    @property
    def reference_header(self) -> str:
        return _header(self.via)

    @property
    def inherited_header(self) -> str:
        return _header(self.parent)

    @property
    def columns(self) -> list[str]:
        unused = ("Picture", "" if self.problems else "Problem")
        context, source, *rest = (name for name in WIDTHS if name not in unused)
        others = dict.fromkeys(filter(None, [self.reference_header, self.inherited_header]))
        return [context, source, *others, *rest]

    def cells(self) -> Iterator[tuple[Key, dict[str, str]]]:
        """Yields each row's key, and its cells by column. The translator's credit comes last."""
        signed = CatalogueEntry(*CREDIT_KEY, self.credit)
        credit = TranslationRow(signed, CREDIT_KEY[1], "", "rules", "Credits", "", ())
        reference, inherited, columns = self.reference_header, self.inherited_header, self.columns
        for row in (*self.rows, credit):
            cells = {inherited: row.inherited, reference: row.reference, **self._own_cells(row)}
            yield row.entry.key, {name: writable(cells[name]) for name in columns}

    def _own_cells(self, row: TranslationRow) -> dict[str, str]:
        entry, comment = row.entry, "\n".join(row.entry.comments)
        stamp = f"{digest(entry.translation)}{digest(comment)}{'r' * entry.fuzzy}"
        where = row.where or ("cover, or a page's margin" if entry.context == OWN else "")
        return {
            "Context": entry.context,
            "Source": entry.source,
            "Translation": entry.translation,
            "Status": REVIEW if entry.fuzzy else "",
            "Where": f"{where}: {row.section}" if row.section else where,
            "Room": row.room,
            "Previous source": entry.previous or "",
            "Comment": comment,
            "Stamp": f"{self.language}/{stamp}",
            "Values": row.values_text,
            "Problem": self.problems.get(entry.key, ""),
        }


def as_csv(sheet: Sheet, separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(sheet.columns)
    for _, cells in sheet.cells():
        writer.writerow("'" + cell if FORMULA.match(cell) else cell for cell in cells.values())
    # Without the byte-order mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _header(language: str) -> str:
    return f"{english_name(language)} ({language})" if language else ""
