"""The emoji font's pictures as icons, each under its English name: `fox`, `crossed-swords`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

import uharfbuzz as hb

from kitpress.icons.silhouette import silhouette
from kitpress.scene import Color, Drawing, Font, Group, Matrix, Outline, Shape, Shared, Size, paths
from kitpress.text.fonts import emoji_font, harfbuzz_font
from kitpress.text.outlines import EM, glyph_outline

TEXT_WEIGHT = 700
"""The font's boldest lines, which stay clear at the size of a letter."""
_SIDE, _MARGIN = 24, 0.5
SQUARE = Size(_SIDE, _SIDE)
"""Each icon is centred in a square, as those in `templates/icons` are."""
_SKIN_TONES_AND_FLAGS = re.compile(
    "[\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]"
)


@cache
def emoji_by_name() -> Mapping[str, str]:
    """Returns each emoji that the font draws as one picture, by its icon name."""
    import emoji

    return {
        icon_name(data["en"]): text
        for text, data in emoji.EMOJI_DATA.items()
        if data["status"] == emoji.STATUS["fully_qualified"]
        and not _SKIN_TONES_AND_FLAGS.search(text)
        and _glyph(text)
    }


def icon_name(words: str) -> str:
    """Returns an emoji's English name as an icon's: `:Santa_Claus:` gives `santa-claus`."""
    words = words.replace("#", "hash").replace("*", "asterisk").replace("&", "and")
    plain = unicodedata.normalize("NFKD", words.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))


def find_emoji(name: str) -> str | None:
    """Returns the emoji of this name, or None. `_` may stand for `-`, as in chat programs.

    An emoji is also its own name.
    """
    if not name.isascii() and not name[0].isalpha():
        return _by_character().get(name.replace("\ufe0f", ""))
    return emoji_by_name().get(name.replace("_", "-")) if name.islower() else None


@cache
def _by_character() -> dict[str, str]:
    return {text.replace("\ufe0f", ""): text for text in emoji_by_name().values()}


def weight_for(size: float) -> int:
    """Returns the weight of line that suits an icon of this size in mm: large ones are finer."""
    return TEXT_WEIGHT if size < 12 else 600 if size < 24 else 500


@lru_cache(maxsize=1024)
def draw_emoji(
    text: str, color: Color, fill: Color | None = None, weight: int = TEXT_WEIGHT
) -> Drawing:
    """Returns an emoji in lines of `color`. `fill` colours the areas that the lines enclose."""
    font, glyph = emoji_font(weight), _glyph(text)
    outline = glyph_outline(font, glyph)
    shapes = (Shape(silhouette(outline), fill),) if fill else ()
    node = Group((*shapes, Shape(outline, color)), _centred(font, glyph))
    return Drawing(Shared(node), SQUARE)


def emoji_outline(text: str, weight: int) -> Outline:
    """Returns the lines of an emoji, centred in `SQUARE`."""
    font, glyph = emoji_font(weight), _glyph(text)
    return paths.transformed(glyph_outline(font, glyph), _centred(font, glyph))


def _glyph(text: str) -> int:
    """Returns the one glyph that draws an emoji, or 0 if the font has none."""
    buffer = hb.Buffer()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(_regular_font(), buffer)
    glyphs = buffer.glyph_infos
    return glyphs[0].codepoint if len(glyphs) == 1 else 0


@cache
def _regular_font() -> hb.Font:
    return harfbuzz_font(emoji_font(400))


def _centred(font: Font, glyph: int) -> Matrix:
    """Returns the transform that centres a glyph in the square. Small emoji stay small."""
    opened = harfbuzz_font(font)
    extents = opened.get_glyph_extents(glyph)
    assert extents is not None
    left, top, width, height = (value * EM / opened.scale[0] for value in extents)
    scale = (_SIDE - 2 * _MARGIN) / max(width, -height, EM)
    x, y = left + width / 2, -(top + height / 2)
    return Matrix(scale, 0, 0, scale, _SIDE / 2 - x * scale, _SIDE / 2 - y * scale)
