"""Shapes spans into paragraphs, which can then be wrapped at any width and size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from kitpress.lazy_regex import lazy_regex
from kitpress.scene import PT, Color, Drawing
from kitpress.text.bidi import embedding_levels, has_rtl, is_rtl
from kitpress.text.breaks import Breaking, break_units
from kitpress.text.cleaning import ICON, clean, space_french
from kitpress.text.fonts import Family
from kitpress.text.shaping import (
    ICON_HEIGHT,
    Effects,
    FontStyle,
    IconShaper,
    RunStyle,
    Shaper,
    Unit,
    UnitSource,
    shape_source,
)
from kitpress.text.shaping_font import ShapingFont
from kitpress.text.style import NO_STYLE, Span, Style

WORD = attrgetter("word")

_WORD_JOINER = "\u2060"
_FIRST_IDEOGRAPH = "\u2e80"
_RIGHT_TO_LEFT_MARK = "\u200f"
_MARKER = lazy_regex(
    r"(?P<indent> *)(?:(?:[-*•–]|(?P<number>\d{1,3}[.)])) +|(?P<wide>・|\d{1,3}．(?!\d)) *)"
)
_MAX_LIST_DEPTH = 4


class Marker(NamedTuple):
    """The bullet or number of a list's item."""

    sign: Paragraph
    depth: int


@dataclass(slots=True, eq=False, repr=False)
class Paragraph:
    """The shaped break units of one paragraph."""

    text: str
    units: list[Unit]
    rtl: bool
    mixed: bool
    """Whether its lines need reordering."""
    run_style: RunStyle | None
    """The style of the whole paragraph, if it has only one. Each line is then one glyph run."""
    has_effects: bool = False
    """Whether any of it has a size of its own, a background, a link or a picture."""
    marker: Marker | None = None


class ParagraphShaper:
    """Shapes paragraphs in one language, and caches the results."""

    def __init__(
        self,
        language: str,
        icon: Callable[[str, Color], Drawing | None],
        family: Callable[[str], Family],
    ) -> None:
        self._family = family
        tags = language.lower().replace("_", "-").split("-")
        self._language, self._rtl, self._icon = tags[0], is_rtl(language), icon
        self._french = tags[0] == "fr"
        open_font = cache(partial(ShapingFont, language=language))
        self._shaper = lru_cache(maxsize=256)(
            lambda font_style: Shaper(font_style, language, open_font)
        )
        self._icon_shaper = lru_cache(maxsize=1024)(self._new_icon_shaper)
        self._joined = lru_cache(maxsize=8192)(shape_source)

    def shaper(self, family: Family, bold: bool, italic: bool) -> Shaper:
        return self._shaper(FontStyle(family, bold, italic, None))

    def paragraphs(
        self, text: str | Sequence[Span], base: Shaper, style: Style, tight: bool
    ) -> list[Paragraph]:
        """Splits text at newlines, and returns each paragraph shaped."""
        breaking: Breaking = (
            "tight" if tight else "justified" if style.align == "justify" else "ragged"
        )
        if isinstance(text, str) and (style.background or style.letter_spacing or style.lists):
            text = [Span(text)]
        if not isinstance(text, str):
            lines = _split_lines(self.cleaned(text, style.color))
            shape = self._item if style.lists else self._paragraph
            return [shape(spans, base, style, breaking) for spans in lines]
        text = clean(text).rstrip("\n")
        if self._french:
            text = space_french(text, "")
        if not text or "\n" in text or self._rtl or has_rtl(text):
            lines = _split_lines([Span(text)] if text else [])
            return [self._paragraph(spans, base, style, breaking) for spans in lines]
        return [self._uniform(text, base, breaking)]

    def _uniform(self, text: str, shaper: Shaper, breaking: Breaking) -> Paragraph:
        """Shapes a left-to-right paragraph that is all in one style."""
        units = list(map(shaper.__getitem__, break_units(text, self._language, breaking)))
        is_plain = shaper.is_all_plain or all(map(WORD, units))
        return Paragraph(text, units, False, False, shaper.run_style if is_plain else None)

    def _item(self, spans: list[Span], base: Shaper, style: Style, breaking: Breaking) -> Paragraph:
        """Shapes a paragraph. If it begins with a list's marker, that is shaped apart."""
        if not (spans and (found := _MARKER.match(spans[0].text))):
            return self._paragraph(spans, base, style, breaking)
        first, *others = spans
        rest = [first._replace(text=text)] if (text := first.text[found.end() :]) else []
        item = self._paragraph(rest + others, base, style, breaking)
        text = _RIGHT_TO_LEFT_MARK * item.rtl + (found["number"] or found["wide"] or "•")
        sign = self._paragraph([first._replace(text=text)], base, style, breaking)
        item.marker = Marker(sign, min(len(found["indent"]) // 2, _MAX_LIST_DEPTH))
        return item

    def _paragraph(
        self, spans: list[Span], base: Shaper, style: Style, breaking: Breaking
    ) -> Paragraph:
        text = "".join([span.text for span in spans])
        mixed = bool(text) and (self._rtl or has_rtl(text))
        rtl, stretches = False, [(span, 0, span.text) for span in spans]
        if mixed:
            rtl, levels = embedding_levels(text, self._rtl)
            stretches = list(_by_level(spans, levels, rtl))
        source = [(self._shaper_for(span, base, style, level), t) for span, level, t in stretches]
        effects = any(shaper.effects for shaper, _ in source)
        if not (mixed or effects) and len(source) == 1 and isinstance(source[0][0], Shaper):
            return self._uniform(text, source[0][0], breaking)
        sources = _regroup(source, break_units(text, self._language, breaking))
        return Paragraph(text, list(map(self._joined, sources)), rtl, mixed, None, effects)

    def _shaper_for(
        self, span: Span, base: Shaper, style: Style, level: int
    ) -> Shaper | IconShaper:
        _, bold, italic, icon, color, own, link, picture = span
        color, effects = own.color or color, None
        if own is not NO_STYLE or link or picture or style.background:
            scale = own.size / style.size if own.size and not picture else 1
            background = own.background or style.background
            if scale != 1 or background or link or picture:
                effects = Effects(scale, background, link)
        if picture:
            return IconShaper(picture, level, effects, picture.size.height / (style.size * PT))
        if icon:
            return self._icon_shaper(icon, color or style.color, level, effects)
        spacing = style.letter_spacing
        if not (bold or italic or color or level or effects or spacing) and own is NO_STYLE:
            return base
        family = self._family(own.font) if own.font else base.font_style.family
        bold = bold or (style.bold if own.bold is None else own.bold)
        # Emphasis within italics is upright.
        italic = italic != (style.italic if own.italic is None else own.italic)
        return self._shaper(FontStyle(family, bold, italic, color, level, spacing, effects))

    def _new_icon_shaper(
        self, name: str, color: Color, level: int, effects: Effects | None
    ) -> IconShaper:
        drawing = self._icon(name, color)
        assert drawing is not None
        return IconShaper(drawing, level, effects, ICON_HEIGHT)

    def cleaned(self, spans: Sequence[Span], color: Color) -> list[Span]:
        """Returns the spans normalised, with a placeholder character for each icon.

        An icon that cannot be drawn becomes the text that was typed.
        """
        cleaned: list[Span] = []
        for span in spans:
            before = cleaned[-1].text[-1] if cleaned else ""
            if span.picture or (span.icon and self._icon(span.icon, span.color or color)):
                cleaned.append(span._replace(text=_WORD_JOINER * _stays_with_icon(before) + ICON))
                continue
            text = f":{span.icon}:" if span.icon else clean(span.text)
            if self._french:
                text = space_french(text, before)
            if before == ICON and _stays_with_icon(text[:1]):
                text = _WORD_JOINER + text
            if text:
                cleaned.append(Span(text, span.bold, span.italic, "", *span[4:]))
        return cleaned


def _stays_with_icon(character: str) -> bool:
    """Returns whether an icon stays on the same line as this neighbour, as in `2:wood:`."""
    return bool(character.strip()) and character < _FIRST_IDEOGRAPH


def _split_lines(spans: Iterable[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        if "\n" not in span.text:
            lines[-1].append(span)
            continue
        first, *others = ([span._replace(text=t)] if t else [] for t in span.text.split("\n"))
        lines[-1] += first
        lines += others
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _by_level(
    spans: Iterable[Span], levels: Iterable[int], rtl: bool
) -> Iterator[tuple[Span, int, str]]:
    """Splits spans where the bidi level changes.

    Levels start at 1; 0 means text of one direction.
    """
    remaining = (level + (0 if rtl else 2) for level in levels)
    for span in spans:
        own = list(islice(remaining, len(span.text)))
        if span.icon or span.picture:
            yield span, own[-1], span.text
            continue
        start = 0
        for level, run in groupby(own):
            end = start + len(list(run))
            yield span, level, span.text[start:end]
            start = end


def _regroup(
    source: Iterable[tuple[Shaper | IconShaper, str]], texts: Iterable[str]
) -> Iterator[UnitSource]:
    """Splits the styled text of a paragraph into that of each break unit."""
    stretches = iter(source)
    rest = ""
    for text in texts:
        pieces, wanted = [], len(text)
        while wanted:
            if not rest:
                shaper, rest = next(stretches)
            piece, rest = rest[:wanted], rest[wanted:]
            pieces.append((shaper, piece))
            wanted -= len(piece)
        yield tuple(pieces)
