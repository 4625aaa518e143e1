"""Maps positions in a file's decoded text to bytes in the saved file, and replaces such ranges.

The parsers see cleaned text: no byte-order mark, `\\n` line ends, composed accents, and no code
fence. Cleaning never changes a line's number, so positions are mapped line by line.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from kitpress.content.encoding import decode, guess_encoding, without_fence
from kitpress.findings import Origin, Problem

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
_CHECKPOINT_BYTES = 256


class SourceRange(NamedTuple):
    """The bytes `data[start:end]` of a file as saved."""

    start: int
    end: int
    prefix: str = ""
    """What must come before a value written here: a space after `key:`, or missing separators."""


class _Checkpoint(NamedTuple):
    """The state of a decoder part of the way through a file."""

    characters: int
    offset: int
    state: tuple[bytes, int]


class SourceText:
    """A text file: its saved bytes (`data`) and what the parsers see (`text`).

    Without an `encoding`, one is guessed from the bytes and the `language`. Raises `Problem` if the
    file is not text. Nothing is mapped until a range is asked for.
    """

    def __init__(self, data: bytes, file: str, encoding: str = "", language: str = "") -> None:
        self.data, self.file = data, file
        self._stated_encoding, self._language = encoding, language
        self.encoding = encoding or guess_encoding(data, language)
        self.text = without_fence(decode(data, file, self.encoding))

    def range(self, start: int, end: int, prefix: str = "") -> SourceRange:
        """Returns the saved bytes' range for `text[start:end]`."""
        first, last = (self._byte_offset(self._saved_index(index)) for index in (start, end))
        return SourceRange(first, last, prefix)

    def after(self, data: bytes) -> SourceText:
        """Returns the same file with other bytes, such as the result of a splice."""
        return SourceText(data, self.file, self._stated_encoding, self._language)

    def read(self, where: SourceRange) -> str:
        """Returns the text in a range as it was saved, with its quotes and line ends."""
        return self.data[where.start : where.end].decode(self._codec)

    def splice(self, where: SourceRange, text: str) -> bytes:
        """Returns the file's bytes with one range replaced, and every other byte unchanged.

        `text` must already be quoted for the file's format. It is written in the file's encoding,
        with the file's line ends. Raises `Problem` if the result would not read back as written.
        """
        return self.splice_all([(where, text)])

    def splice_all(self, changes: Iterable[tuple[SourceRange, str]]) -> bytes:
        """Like `splice`, for several ranges that do not overlap."""
        line_end = found[0] if (found := _LINE_END.search(self._saved)) else "\n"
        parts, expected, position = [], "", 0
        try:
            for where, text in sorted(changes, key=lambda change: change[0][:2]):
                kept = self.data[position : where.start]
                text = _LINE_END.sub(line_end, where.prefix + text)
                parts += [kept, text.encode(self._codec)]
                expected += kept.decode(self._codec) + text
                position = where.end
            data = b"".join([*parts, self.data[position:]])
            expected += self.data[position:].decode(self._codec)
            encoding = self._stated_encoding or guess_encoding(data, self._language)
            if data.decode(_plain_codec(encoding, data)) == expected:
                return data
        except UnicodeError:
            pass
        message = f"this text cannot be saved in the file's encoding, {self.encoding}"
        raise Problem("bad-value", message, "save the file as UTF-8 first", Origin(self.file))

    @cached_property
    def _codec(self) -> str:
        return _plain_codec(self.encoding, self.data)

    @cached_property
    def _saved(self) -> str:
        """The decoded file, with nothing cleaned."""
        return self.data.decode(self._codec)

    @cached_property
    def _is_clean(self) -> bool:
        return self._saved == self.text

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.text))]

    @cached_property
    def _saved_line_starts(self) -> list[int]:
        marks = len(self._saved) - len(self._saved.lstrip("\ufeff"))
        return [marks, *(end.end() for end in _LINE_END.finditer(self._saved)), len(self._saved)]

    def _saved_index(self, index: int) -> int:
        """Returns the index in `_saved` for an index in `text`."""
        if self._is_clean:
            return index
        number = bisect_right(self._line_starts, index) - 1
        column = index - self._line_starts[number]
        start, end = self._saved_line_starts[number : number + 2]
        line = self._saved[start:end]
        if column == 0 or unicodedata.is_normalized("NFC", line):
            return start + column

        def composed_length(length: int) -> int:
            return len(unicodedata.normalize("NFC", line[:length]))

        return start + bisect_right(range(len(line) + 1), column, key=composed_length) - 1

    @cached_property
    def _checkpoints(self) -> list[_Checkpoint]:
        decoder = codecs.getincrementaldecoder(self._codec)()
        checkpoints, characters = [], 0
        for offset in range(0, len(self.data), _CHECKPOINT_BYTES):
            checkpoints.append(_Checkpoint(characters, offset, decoder.getstate()))
            characters += len(decoder.decode(self.data[offset : offset + _CHECKPOINT_BYTES]))
        return checkpoints

    def _byte_offset(self, index: int) -> int:
        """Returns how many bytes the first `index` characters of `_saved` take."""
        if index == 0 or len(self._saved) == len(self.data):
            return index
        nearest = bisect_left(self._checkpoints, index, key=lambda point: point.characters) - 1
        characters, offset, state = self._checkpoints[nearest]
        decoder = codecs.getincrementaldecoder(self._codec)()
        decoder.setstate(state)
        while characters < index and offset < len(self.data):
            characters += len(decoder.decode(self.data[offset : offset + 1]))
            offset += 1
        return offset


def _plain_codec(encoding: str, data: bytes) -> str:
    """Returns the form of an encoding that neither adds nor removes a byte-order mark."""
    name = codecs.lookup(encoding).name
    if name in ("utf-16", "utf-32"):
        is_big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return f"{name}-be" if is_big_endian else f"{name}-le"
    return name.removesuffix("-sig")
