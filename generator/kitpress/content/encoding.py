"""Guesses the encoding of a text file, and decodes it."""

from __future__ import annotations

import codecs
import posixpath
import re
import unicodedata

from kitpress.findings import Origin, Problem

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CODE_PAGES = {
    "windows-1250": "bs cs hr hu pl ro sk sl sq sr-Latn",
    "windows-1251": "be bg mk ru sr uk",
    "windows-1253": "el",
    "windows-1254": "az tr",
    "windows-1255": "he",
    "windows-1256": "ar fa ur",
    "windows-1257": "et lt lv",
    "windows-1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-Hant zh-HK zh-TW",
    "gb18030": "zh",
}
"""The code page that Windows uses for each language."""
_BY_LANGUAGE = {tag: page for page, tags in _CODE_PAGES.items() for tag in tags.split()}
_SAVE_HINT = 'save the file as UTF-8 (in Excel: "CSV UTF-8")'
# Western text never has this many accented letters in a row; other code pages always do.
_NOT_WESTERN = re.compile(rb"[\xc0-\xff]{4}|[\x80-\xff]{6}")
# Mac Roman accents, read as Windows-1252, are quotes, dashes and Ž inside lower-case words.
_MAC_ACCENT = re.compile(rb"[a-z][\x87-\x8f\x99\x9f][a-z]")
# Polish letters, read as Windows-1252, are ³, ¹ and ¿ inside words.
_POLISH_LETTER = re.compile(rb"[a-z\xf3][\xb3\xb9\xbf][a-z\xe6\xea\xf3]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\xa0-\xbf]")


def guess_encoding(data: bytes, language: str = "") -> str:
    """Returns the likely encoding. The language chooses among code pages, as bytes cannot."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    if head.count(0) > len(head) / 8:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # With no likely code page, decoding as UTF-8 fails, and the error gives the line.
        return _code_page(data, language) or "utf-8"
    return "utf-8"


def _code_page(data: bytes, language: str) -> str | None:
    subtags = language.split("-")
    if page := _BY_LANGUAGE.get("-".join(subtags[:2])) or _BY_LANGUAGE.get(subtags[0]):
        text = data.decode("utf-8", "replace")
        accented = len(text) - len(text.encode("ascii", "ignore"))
        return page if 2 * text.count("\ufffd") > accented else None
    if _UTF8_LETTER.search(data) or _NOT_WESTERN.search(data):
        return None
    if _POLISH_LETTER.search(data):
        return "windows-1250"
    accents = len(re.findall(rb"[\xc0-\xcf\xd6-\xff]", data))
    return "mac-roman" if len(_MAC_ACCENT.findall(data)) > accents else "windows-1252"


def decode(data: bytes, file: str, encoding: str) -> str:
    """Returns the text with `\\n` line ends and composed accents (NFC). Raises `Problem`."""
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = "this file is not text, or its encoding is not recognised"
        hint = f"{_SAVE_HINT}, or state the game's language or the file's encoding"
        raise Problem("syntax", message, hint, Origin(file, line)) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        at = Origin(file, text.count("\n", 0, text.index("\0")) + 1)
        raise Problem(
            "syntax", "this file is not text: it contains a NUL character", _SAVE_HINT, at
        )
    return unicodedata.normalize("NFC", text)


def file_name(name: str) -> str:
    """Returns a file name as it would be typed.

    macOS decomposes the accents in file names, and an ASCII locale escapes them.
    """

    def unescaped(run: re.Match[str]) -> str:
        return run[0].encode("ascii", "surrogateescape").decode("utf-8", "replace")

    return unicodedata.normalize("NFC", re.sub("[\udc80-\udcff]+", unescaped, name))


def without_fence(text: str) -> str:
    """Removes the ``` lines around data pasted from a chat. Other lines keep their numbers."""
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") :].rstrip().removesuffix("```")
    return text


def normal_path(name: str) -> str:
    """Returns one spelling for all the ways to write a path in a game."""
    return posixpath.normpath(file_name(name.strip()).replace("\\", "/"))
