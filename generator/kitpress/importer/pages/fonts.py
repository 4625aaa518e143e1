"""Chooses the built-in font that is nearest to each font of a PDF."""

from __future__ import annotations

import re
import statistics
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from PIL import ImageColor, ImageStat

from kitpress.importer.pages.read import Letter, LetterStyle, SourcePage
from kitpress.scene import PT, Box, GlyphRun
from kitpress.text import Style, Typesetter

_BOLD = re.compile(
    r"bold|black|heavy|demi|[-,]bd|^(cs|cm|sf|ec|dc)(ss)?(bx|b\d|bi)|ultra", re.IGNORECASE
)
_ITALIC = re.compile(
    r"ital|obli|kursiv|(?-i:It$)|^(cs|cm|sf|ec|dc)(bx)?(ti|sl|bi)\d", re.IGNORECASE
)
_SERIF_FLAG, _BOLD_FLAG = 2, 1 << 18
_SANS, _SERIF = ("noto-sans", "arimo", "alegreya-sans"), ("crimson-pro", "lora")
_BY_NAME = {
    r"mono(?!type)|courier|consol|menlo|typewriter|^(cs|cm|sf)tt": ("jetbrains-mono",),
    r"cooper|impact|titan|lilita": ("titan-one",),
    r"cinzel|trajan|copperplate": ("cinzel",),
    r"playfair|bodoni|didot|abril": ("playfair-display",),
    r"orbitron|^exo|eurostile|audiowide|rajdhani|gothic ?bt": ("exo-2",),
    r"quicksand|round|nunito|comfortaa|fredoka|comic|baloo": ("fredoka", "baloo-2"),
    r"arial|helvetica|arimo|liberationsans|nimbussan": ("arimo",),
    r"rubik|montserrat|poppins|gotham": ("rubik",),
    r"dengxian|yahei|simhei|cjk|meiryo|malgun|segoe|verdana|(open|noto) ?sans": ("noto-sans",),
    r"sans|calibri|carlito|tahoma|roboto|lato|futura"
    r"|myriad|gothic|hei|^(cs|cm|sf)ss": _SANS,
    r"serif|times|roman|tinos|georgia|garamond|cambria|palatino|minion|book|baskerv|caslon"
    r"|clarendon|charter|libertin|merriw|lora|crimson|song|simsun|mincho"
    r"|century|slab|^(cs|cm|sf|ec)(r|bx|ti|sl|rm)\d": _SERIF,
}
_BOLD_INK, _HEAVY_INK = 0.33, 0.46
"""The share of their line that bold letters, and those of a poster face, cover."""
_SAMPLE = 120


class NearestFont(NamedTuple):
    name: str
    is_bold: bool
    """Whether the original is bold by its look, whatever its name says."""


@cache
def is_bold(style: LetterStyle) -> bool:
    """Returns whether a font's name says so, or its letters are thickened with an outline."""
    thickened = style.outline == style.color and not style.hollow
    return bool(_BOLD.search(style.font) or style.flags & _BOLD_FLAG or thickened)


@cache
def is_italic(style: LetterStyle) -> bool:
    return bool(_ITALIC.search(style.font) or style.slanted)


class FontChooser:
    """Chooses once for each family, by its name, its weight on the page and its widths."""

    def __init__(self) -> None:
        self._typesetter = Typesetter("en", {}, lambda name, color: None)
        self._families: dict[str, str] = {}
        self._ink: dict[str, float] = {}
        self.chosen: dict[str, str] = {}

    def nearest(self, style: LetterStyle, page: SourcePage) -> NearestFont:
        key = style.font or f"{style.em} {style.flags}"
        if key not in self._ink:
            own = (
                e
                for e in page.letters
                if e.style == style and e.text.isalpha() and e.text < "\u0530"
            )
            sample = list(islice(own, _SAMPLE))
            self._ink[key] = _ink_share(sample, page)
            if (family := _family(style)) not in self._families:
                self._families[family] = self._choose(style, sample, self._ink[key])
        name = self.chosen[_family(style) or "unnamed"] = self._families[_family(style)]
        return NearestFont(name, self._ink[key] > _BOLD_INK)

    def middle(self, font: str) -> float:
        """Returns how far, in ems, the middle of a line in this font is above its baseline."""
        style = Style(font=font, size=1 / PT, line_height=1)
        [run] = self._typesetter.fit("8", style, Box(0, 0, 9, 9), style.size).nodes
        assert isinstance(run, GlyphRun)
        return run.y - 0.5

    def _choose(self, style: LetterStyle, sample: Sequence[Letter], ink: float) -> str:
        named = (
            fonts
            for words, fonts in _BY_NAME.items()
            if re.search(words, style.font, re.IGNORECASE)
        )
        usual = _SERIF if style.flags & _SERIF_FLAG and not style.font else _SANS
        fonts = next(named, ("titan-one",) if ink > _HEAVY_INK else usual)
        text, width = "".join(e.text for e in sample), sum(e.right - e.left for e in sample)

        def difference(font: str) -> float:
            ours = Style(font=font, size=style.em / PT, bold=is_bold(style))
            return abs(self._typesetter.set(text, ours).width - width)

        return min(fonts, key=difference) if len(sample) > 3 else fonts[0]


def _family(style: LetterStyle) -> str:
    """Returns a font's name without its weight and slant."""
    if re.match(r"(?i)(cs|cm|sf)(r|bx|ti|sl|rm)\d", style.font):
        return "Computer Modern"
    return re.sub(r"(?:PS|MT|Bold|Italic|Regular|\d)*(?:[-,_].*)?$", "", style.font)


def _ink_share(letters: Sequence[Letter], page: SourcePage) -> float:
    """Returns the usual share of an em-high line that these letters cover."""
    shares = []
    for letter in letters:
        box, angle = letter.box, letter.style.angle
        behind = ImageStat.Stat(page.cut(page.artwork, box, angle)).mean
        color = ImageColor.getrgb(letter.style.color)
        if (contrast := max(abs(a - b) for a, b in zip(behind, color, strict=False))) > 60:
            shares.append(ImageStat.Stat(page.cut(page.ink, box, angle)).mean[0] / contrast)
    return statistics.mean(shares) if len(shares) > 3 and not letters[0].style.outline else 0
