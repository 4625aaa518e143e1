"""Reads rule text into spans: its translation, values, links, footnotes and pictures."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import unquote

from kitpress.content import Value, origin, quoted
from kitpress.content.scalars import read_measure
from kitpress.findings import Origin, Problem
from kitpress.rulebook import syntax
from kitpress.rulebook.blocks import FOOTNOTE_LINK, STRUCK_LINK, Text
from kitpress.rulebook.game_data import escape_value, table_values
from kitpress.rulebook.pictures import MAX_SIDE, crossed_box, picture_or_none, short_source
from kitpress.rulebook.references import References
from kitpress.rulebook.syntax import MarkdownText
from kitpress.rulebook.translate_text import check_characters, sentence
from kitpress.scene import Drawing, Group, Size, Tag
from kitpress.text import Span, escape_markup

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

LINE_PICTURE = 4.6
"""The height of a picture in a sentence, unless it is given a size."""
MAX_LINKS = 1_000

_COLUMN = 86.0
"""The width that a percentage within a sentence is a share of."""
_MARKS = re.compile("([\U000f0000-\U000ffffd])")
_FIRST_MARK = 0xF0000
_MAY_HOLD_MORE = re.compile(r"\]\\?\(|\[\\?\^|~\\?~|://")
_BARE_ADDRESS = re.compile(r"(https?://[!-'*-;=?-~]*[A-Za-z0-9/=_#])")
_TAGS = re.compile(r"</?(?:(b|strong)|(i|em)|a|img|p|div|span)\b[^<>]*>", re.I)

_PictureUses = dict[str, list[tuple[str, str]]]
"""The alternative text and the keys of each use of a picture in a text, by its source."""


@dataclass
class _Marks:
    """What the private characters in a text stand for, while its markup is parsed."""

    meanings: list[Span | str] = field(default_factory=list)
    """A span to put there, or the target of the link that begins there: blank ends one."""

    def add(self, meaning: Span | str) -> str:
        if len(self.meanings) >= 2 * MAX_LINKS:
            message = f"one paragraph has more than {MAX_LINKS:,} links and pictures"
            raise Problem("limit", message, "split it")
        self.meanings.append(meaning)
        return chr(_FIRST_MARK + len(self.meanings) - 1)

    def resolve(self, spans: Text) -> Iterator[Span]:
        links = [""]
        for span in spans:
            for index, part in enumerate(_MARKS.split(span.text)):
                if index % 2 == 0:
                    yield from _linked(span._replace(text=part, link=links[-1]))
                elif isinstance(meaning := self.meanings[ord(part) - _FIRST_MARK], Span):
                    yield meaning._replace(link=meaning.link or links[-1])
                else:
                    links = [*links, meaning] if meaning else links[:-1] or [""]


def _linked(span: Span) -> Iterator[Span]:
    """Yields a span, with each bare address in it made a link."""
    if span.icon or span.link:
        yield from [span] if span.icon or span.text else []
        return
    for index, part in enumerate(_BARE_ADDRESS.split(span.text)):
        if part:
            yield span._replace(text=part, link=part if index % 2 else "")


class TextReader:
    """Reads the texts of one rulebook."""

    def __init__(self, context: RenderContext, references: References) -> None:
        self._context, self._references = context, references
        self._printable: set[tuple[str, str, str]] = set()

    def read(self, value: Value | None, kind: str = "rule") -> Text:
        """Returns the text translated, filled in and parsed into spans."""
        if value is None:
            return ()
        context, written = self._context, sentence(value)
        keys: _PictureUses = {}
        source = MarkdownText(self._without_keys(written.strip(), keys, written.at), written.at)
        source.former = getattr(written, "former", "")
        values = ChainMap(table_values(context, source, source.at), dict(context.setup.values))
        text = context.translator.message(source, kind, source.at, values, escape=escape_value)
        at = origin(text, value.at)
        if at != source.at:
            text = _with_lost_parts(text, source)
        if _MAY_HOLD_MORE.search(text):
            marks = _Marks()
            text = self._marked(_MARKS.sub("", text), keys, marks, source.at, at)
            spans = tuple(marks.resolve(context.spans(text, lambda: at)))
        else:
            spans = context.spans(text, lambda: at)
        return self._checked(spans, at, kind)

    def _checked(self, text: Text, at: Origin, kind: str) -> Text:
        """Reports missing glyphs. A text whose characters have all printed before is not set."""
        keys = {(kind, span.style.font, char) for span in text for char in set(span.text)}
        if not keys <= self._printable:
            _, log = self._context.logged(lambda: check_characters(self._context, text, at, kind))
            if not log.findings.failed:
                self._printable |= keys
        return text

    def _without_keys(self, text: str, keys: _PictureUses, at: Origin) -> str:
        """Returns the text as translators see it. Of a picture, it keeps only the source."""

        def shortened(picture: re.Match[str]) -> str:
            source = short_source(self._context, picture["source"], at)
            alt = self._context.translator.message(
                picture["alt"].strip(), "caption", at, self._context.setup.values
            )
            keys.setdefault(source, []).append((alt, picture["keys"] or ""))
            return f"![]({source})"

        return syntax.PICTURE.sub(shortened, text)

    def _marked(
        self, text: str, keys: _PictureUses, marks: _Marks, written: Origin, at: Origin
    ) -> str:
        def picture(found: re.Match[str]) -> str:
            uses = keys.get(found["source"], [("", "")])
            alt, given = uses.pop(0) if len(uses) > 1 else uses[0]
            where = written if found["source"] in keys else at
            spans = self._picture(found["source"], found["alt"] or alt, given, where)
            return "".join(map(marks.add, spans))

        def footnote(found: re.Match[str]) -> str:
            mark = self._references.footnote_mark(found["label"], at)
            link = FOOTNOTE_LINK + found["label"].casefold()
            return marks.add(Span(mark, link=link)) if mark else found[0]

        def link(found: re.Match[str]) -> str:
            words, target = found["words"], unquote(found["target"])
            if target.startswith("#"):
                target = "#" + self._references.refer(target[1:], at)
            elif "://" in target and _needs_address(words, target):
                words += f" ({escape_markup(target)})"
            return marks.add(target) + words + marks.add("")

        text = syntax.FOOTNOTE.sub(footnote, syntax.PICTURE.sub(picture, text))
        text = syntax.LINK.sub(link, text)
        text = syntax.STRUCK.sub(
            lambda found: marks.add(STRUCK_LINK) + found[1] + marks.add(""), text
        )
        return syntax.ESCAPED.sub("", text)

    def _picture(self, source: str, alt: str, keys: str, at: Origin) -> list[Span]:
        context, drawing = self._context, None
        alt = "".join(span.text for span in context.spans(alt)).strip()
        with context.findings.catching(at):
            sizes = self._sizes(keys, at)
            height = sizes.get("height", MAX_SIDE if sizes else LINE_PICTURE)
            room = Size(sizes.get("width", MAX_SIDE), height)
            drawing = picture_or_none(context, unquote(source.strip("<>")), at, room, sharp=False)
        shown = drawing or crossed_box(LINE_PICTURE)
        tag = Tag("Figure", alt=alt or context.translator.own("Illustration"))
        picture = Span("", picture=Drawing(Group((shown.node,), tag=tag), shown.size))
        return [picture] if drawing or not alt else [picture, Span(alt, italic=True)]

    def _sizes(self, keys: str, at: Origin) -> dict[str, float]:
        sizes = {}
        for name, value in syntax.written_keys(keys).items():
            if name in ("width", "height"):
                length = read_measure(value).of(_COLUMN)
                sizes[name] = min(MAX_SIDE, max(0.5, length))
            else:
                message = f"{quoted(name)} does nothing to a picture here"
                hint = "within a text, a picture takes a width and a height"
                self._context.findings.warning("ignored", message, at, hint)
        return sizes


def _needs_address(words: str, address: str) -> bool:
    """Returns whether a link's address is worth printing after its words."""
    shown = _MARKS.sub("", words).replace("\\", "").strip("*/ ")
    return bool(shown) and shown not in (address.strip("/"), address.partition("://")[2].strip("/"))


def _with_lost_parts(translation: str, source: MarkdownText) -> str:
    """Returns a translation, followed by the pictures, footnotes and references that it lacks."""
    text = str(translation)
    if "<" in source.former and "<" not in source:
        text = _TAGS.sub(lambda tag: "**" if tag[1] else "*" if tag[2] else "", text)
    for picture in syntax.PICTURE.finditer(source):
        if f"]({picture['source']})" not in translation:
            text += f" {picture[0]}"
    for note in syntax.FOOTNOTE.finditer(source):
        text += "" if note[0] in text else note[0]
    places = [link["target"] for link in syntax.LINK.finditer(source) if link["target"][0] == "#"]
    if "](#" not in text:
        # A word joiner is all the link's words, so only its page is printed.
        text += "".join(f"[\u2060]({place})" for place in places)
    return text
