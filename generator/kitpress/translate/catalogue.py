"""Reads and writes catalogues: the gettext PO files that hold a language's translations."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from kitpress.content import Folder, quoted, read_language, templates
from kitpress.content.encoding import decode, guess_encoding
from kitpress.content.limits import TEXT_BYTES
from kitpress.content.table_reader import read_encoding
from kitpress.findings import BUILT_IN, Origin, Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.text.locales import parents
from kitpress.translate.forms import split_forms

OWN = "kitpress"
"""The context of kitpress's own words."""
PICTURE = "picture"
"""The context of the words in an SVG file."""
CREDIT = "X-Credit"
"""The header that says who translated."""
VIA = "X-Via"
"""The header that names the language to show beside the source, and to fall back to."""
LOCALES = "locales"

Key = tuple[str, str]
"""A context and a source text."""

_REWORDED = {
    "Minutes": "{minutes, plural, one {Minute} other {Minutes}}",
    "Players": "{players, plural, one {Player} other {Players}}",
}
"""kitpress's own words as earlier releases had them, and as they are now. Translations follow."""

_LINE = lazy_regex(r"(#~\|?|#\|)?\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(.*)")
_ENTRY_END = lazy_regex(r'\nmsgstr ".*\n\n(?=#[ .:,]|msgctxt|msgid )')
_HEADER = "", ""
_BLOCK_LENGTH = 20_000
_STRING = lazy_regex(r'"((?:[^"\\]++|\\.)*+)"')
_CHARSET = re.compile(rb"Content-Type: *text/plain; *charset=([\w-]+)", re.IGNORECASE)
_ESCAPE = lazy_regex(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "f": "\f", "v": "\v", "b": "\b", '"': '"', "\\": "\\"}
_QUOTING = 'put the text between double quotes, and write \\" for a quote within it'


@dataclass
class CatalogueEntry:
    """One source text and its translation."""

    context: str = ""
    source: str = ""
    translation: str = ""
    flags: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """Comments written by the translator."""
    notes: list[str] = field(default_factory=list)
    """Comments that kitpress writes for the translator."""
    places: list[str] = field(default_factory=list)
    previous: str | None = None
    """The source that a fuzzy translation was made from."""
    obsolete: bool = False
    at: Origin = field(default=Origin(""), compare=False)
    """Where the translation is in the PO file."""

    @property
    def key(self) -> Key:
        return self.context, self.source

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags and bool(self.translation)

    @property
    def done(self) -> bool:
        return bool(self.translation.strip()) and not self.fuzzy

    @property
    def words(self) -> str:
        """The translation without the forms that are listed after it."""
        return split_forms(self.translation, self.source)[0]

    def moved_down(self, lines: int) -> CatalogueEntry:
        """Returns a copy that is this many lines further down its file."""
        at = Origin(self.at.file, self.at.line + lines, self.at.column, self.at.width)
        lists = self.flags[:], self.comments[:], self.notes[:], self.places[:]
        return CatalogueEntry(
            self.context, self.source, self.translation, *lists, self.previous, self.obsolete, at
        )

    def confirm(self) -> None:
        """Marks the translation as reviewed."""
        self.flags, self.previous = [flag for flag in self.flags if flag != "fuzzy"], None


@dataclass
class Catalogue:
    """The content of one PO file."""

    headers: dict[str, str] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    entries: list[CatalogueEntry] = field(default_factory=list)
    shared: dict[Key, CatalogueEntry] | None = field(default=None, init=False, compare=False)
    """What `current` returns, for a catalogue whose entries are cached and so never change."""

    def current(self) -> dict[Key, CatalogueEntry]:
        """Returns the entries that are not obsolete, by key."""
        return self.shared or {entry.key: entry for entry in self.entries if not entry.obsolete}

    def as_po(self) -> str:
        import polib

        # Lines are not wrapped, so that a finding shows the whole of a translation.
        file = polib.POFile(wrapwidth=0)
        file.header, file.metadata = "\n".join(self.comments), self.headers
        for entry in self.entries:
            written = polib.POEntry(
                msgctxt=entry.context or None,
                msgid=entry.source,
                msgstr=entry.translation,
                flags=entry.flags,
                tcomment="\n".join(entry.comments),
                comment="\n".join(entry.notes),
                occurrences=[(place, "") for place in entry.places],
                previous_msgid=entry.previous,
                obsolete=entry.obsolete,
            )
            file.append(written)
        return str(file)


def catalogue_files(folder: Folder) -> dict[str, str]:
    """Returns the name of each language's PO file. Poedit's `pt_BR.po` counts as pt-BR."""
    files: dict[str, str] = {}
    for path in sorted((folder.root / LOCALES).glob("*.po")):
        with suppress(Problem):
            files.setdefault(read_language(path.stem), f"{LOCALES}/{path.name}")
    return files


def current_key(context: str, source: str) -> Key:
    """Returns an entry's key, under today's wording if it is one of kitpress's own words."""
    return context, _REWORDED.get(source, source) if context == OWN else source


def load_catalogue(folder: Folder, language: str, *, shared: bool = False) -> Catalogue | None:
    """Returns a game's catalogue, or None. Raises `Problem` if the file is damaged.

    With `shared`, it is quicker, but the entries are cached: do not change them.
    """
    name = catalogue_files(folder).get(language)
    return None if name is None else read_catalogue(folder, name, language, shared=shared)


def read_catalogue(folder: Folder, name: str, language: str, *, shared: bool = False) -> Catalogue:
    """Returns the content of a PO file. Raises `Problem` if it is damaged."""
    data = folder.read(name, Origin(name), TEXT_BYTES)
    return read_po(decode(data, name, po_encoding(data, language)), name, shared=shared)


def po_encoding(data: bytes, language: str) -> str:
    """Returns a PO file's encoding. UTF-8 wins over the header, which editors do not update."""
    declared = _CHARSET.search(data)
    is_other = declared and not declared[1].lower().startswith(b"utf")
    if declared and is_other and data.decode("utf-8", "ignore").encode() != data:
        with suppress(Problem):
            return read_encoding(declared[1].decode())
    return guess_encoding(data, language)


@cache
def built_in_catalogue(language: str) -> Catalogue | None:
    """Returns the translations of kitpress's own words. `es-MX` falls back to `es`."""
    files = catalogue_files(templates())
    name = next((files[tag] for tag in (language, *parents(language)) if tag in files), None)
    return _built_in(name) if name else None


def own_words() -> Catalogue:
    """Returns all of kitpress's own words, in English."""
    return _built_in(f"{LOCALES}/{OWN}.pot")


def _built_in(name: str) -> Catalogue:
    return read_po(templates().text(name, Origin(name)), BUILT_IN + name)


def read_po(text: str, file: str, *, shared: bool = False) -> Catalogue:
    """Parses a PO file. Raises `Problem` at the first error.

    polib's reader is not used because it silently loses text: a letter after a missing quote, and
    an entry before a final comment.
    """
    blocks = [_block(block, file, above) for block, above in _parts(text, _BLOCK_LENGTH, 0)]
    entries = list(chain.from_iterable(block.entries for block in blocks))
    catalogue, current = Catalogue(), dict[Key, CatalogueEntry]()
    for block in blocks:
        current.update(block.current)
    if len(current) < sum(block.current_count for block in blocks):
        _refuse_repeats(filter(_is_current, entries))
    if header := next((entry for entry in entries if entry.key == _HEADER), None):
        pairs = (line.partition(":") for line in header.translation.split("\n"))
        catalogue.headers = {name.strip(): value.strip() for name, _, value in pairs if name}
        catalogue.comments = header.comments[:]
        entries.remove(header)
    catalogue.entries = entries if shared else list(map(copied, entries))
    catalogue.shared = current if shared else None
    return catalogue


def _is_current(entry: CatalogueEntry) -> bool:
    return not entry.obsolete and entry.key != _HEADER


def _refuse_repeats(entries: Iterable[CatalogueEntry]) -> None:
    seen: dict[Key, CatalogueEntry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.key, entry)) is not entry:
            message = f"{quoted(entry.source)} is already translated at line {first.at.line}"
            raise Problem("duplicate-key", message, "keep one of the two entries", entry.at)


class _Block(NamedTuple):
    """Some entries of a file. They are parsed once, since the editor reads it after every key."""

    entries: list[CatalogueEntry]
    current: dict[Key, CatalogueEntry]
    current_count: int


def _parts(text: str, length: int, above: int) -> Iterator[tuple[str, int]]:
    """Splits text between entries, about every `length`. Yields each part and the lines above."""
    start = 0
    while start < len(text):
        found = _ENTRY_END.search(text, start + length)
        part = text[start : found.end() if found else None]
        yield part, above
        start, above = start + len(part), above + part.count("\n")


@lru_cache(maxsize=256)
def _block(text: str, file: str, above: int) -> _Block:
    entries = [each for part, line in _parts(text, 0, above) for each in _placed(part, file, line)]
    current = list(filter(_is_current, entries))
    return _Block(entries, {entry.key: entry for entry in current}, len(current))


def copied(entry: CatalogueEntry) -> CatalogueEntry:
    """Returns a copy of a shared entry, which may be changed."""
    return entry.moved_down(0)


def _placed(part: str, file: str, above: int) -> tuple[CatalogueEntry, ...]:
    """Returns the entries in a part of a file that has this many lines above it."""
    try:
        return tuple(entry.moved_down(above) for entry in _parsed(part, file))
    except Problem:
        return tuple(_PoReader(file).entries("\n" * above + part))  # It raises, at the line.


@lru_cache(maxsize=20_000)
def _parsed(part: str, file: str) -> tuple[CatalogueEntry, ...]:
    return tuple(_PoReader(file).entries(part))


class _PoReader:
    """Parses the entries of a PO file, line by line."""

    def __init__(self, file: str) -> None:
        self._at = Origin(file)
        self._entry = CatalogueEntry()
        self._strings: dict[str, list[str]] = {}
        self._last = ""

    def entries(self, text: str) -> Iterator[CatalogueEntry]:
        for number, written in enumerate(text.split("\n"), 1):
            line = written.strip(" \t")
            match = _LINE.fullmatch(line)
            assert match
            mark, keyword, rest = match[1] or "", match[2], match[3]
            if not (keyword or rest):
                continue
            is_comment = not mark and line.startswith("#")
            if "msgstr" in self._strings and (is_comment or keyword):
                yield self._finish()
            self._at = Origin(
                self._at.file, number, len(written.rstrip(" \t")) - len(rest) + 1, len(rest)
            )
            if is_comment:
                self._comment(line)
            else:
                self._string(mark, keyword, rest)
        if "msgstr" in self._strings:
            yield self._finish()
        elif self._strings:
            raise self._syntax_error("the file ends in the middle of an entry", 'add its msgstr ""')

    def _comment(self, line: str) -> None:
        entry, kind, text = self._entry, line[1:2], line[2:].strip()
        if kind == ",":
            entry.flags += filter(None, map(str.strip, text.split(",")))
        elif kind == ":":
            entry.places += text.split()
        elif kind == ".":
            entry.notes.append(text)
        else:
            entry.comments.append(line[1:].removeprefix(" "))

    def _string(self, mark: str, keyword: str | None, rest: str) -> None:
        if keyword:
            self._begin(("previous " if "|" in mark else "") + keyword)
            self._entry.obsolete = "~" in mark
        elif rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise self._syntax_error(
                "a merge conflict is left here", "keep one side, and drop the marks"
            )
        elif not self._last or not rest.startswith('"'):
            raise self._syntax_error("this line is not part of a PO entry", _QUOTING)
        if not (string := _STRING.fullmatch(rest)):
            raise self._syntax_error("the quotes on this line do not match", _QUOTING)
        try:
            self._strings[self._last].append(_ESCAPE.sub(lambda e: _ESCAPED[e[1]], string[1]))
        except KeyError as error:
            message = f"\\{error.args[0]} is not a valid escape in a PO file"
            raise self._syntax_error(message, "write \\\\ for a backslash") from None

    def _begin(self, name: str) -> None:
        if "_plural" in name or "[" in name:
            hint = "write one msgstr, such as {trains, plural, one {# train} other {# trains}}"
            raise self._syntax_error("gettext's plural entries are not used here", hint)
        has_source = "msgid" in self._strings
        if name in self._strings or has_source != (name == "msgstr"):
            missing = "msgstr" if has_source else "msgid"
            raise self._syntax_error(
                f"a {missing} is missing before this line", f"add the {missing}"
            )
        if name == "msgstr":
            self._entry.at = self._at
        self._strings[name], self._last = [], name

    def _finish(self) -> CatalogueEntry:
        entry = self._entry
        texts = {name: "".join(parts) for name, parts in self._strings.items()}
        entry.context, entry.source = current_key(texts.get("msgctxt", ""), texts["msgid"].strip())
        entry.translation, entry.previous = texts["msgstr"], texts.get("previous msgid")
        self._entry, self._strings, self._last = CatalogueEntry(), {}, ""
        return entry

    def _syntax_error(self, message: str, hint: str) -> Problem:
        return Problem("syntax", message, hint, self._at)
