"""Maps the font names in an SVG file to the game's fonts, for resvg."""

from __future__ import annotations

from functools import cache
from itertools import product
from pathlib import Path

from kitpress.artwork.svg.fonts import family_name, font_named
from kitpress.artwork.svg.styles import inherited
from kitpress.artwork.svg.text import typeset
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.words import text_runs
from kitpress.findings import Problem
from kitpress.scene import Font, Group, glyph_runs
from kitpress.text import Style, Typesetter, harfbuzz_font

_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_STYLES = tuple(product((False, True), repeat=2))
"""Whether each style of a font is bold, and whether it is italic."""


class RasterFonts:
    """Rewrites font names, and collects the font files that resvg must load."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self.files: dict[str, None] = {}
        """The paths of the fonts that resvg must load."""
        self._fonts = cache(self._find_fonts)
        self._named = cache(self._find_named)
        self._fallback = cache(self._find_fallback)

    def options(self) -> dict[str, object]:
        """Returns resvg's font options. Call it after every element is rewritten."""
        if not self.files:
            return {}
        body = self._family("body")
        return {**{f"{kind}_family": body for kind in _GENERIC}, "font_files": list(self.files)}

    def attributes(self, tree: Tree, element: Element) -> dict[str, str]:
        """Returns the element's attributes that name fonts, rewritten."""
        changed = {}
        if families := element.attributes.get("font-family"):
            changed["font-family"] = f"'{self._family(families)}'"
        text: Element | None = element
        while text and text.tag in ("a", "textPath", "tspan"):
            text = text.parent
        try:
            if text and text.tag == "text" and (font := self._fallback(text)):
                changed["font-family"] = f"'{family_name(font)}'"
        except Problem as problem:
            raise tree.problem(element, problem) from None
        return changed

    def _family(self, families: str) -> str:
        return family_name(self._named(families))

    def _find_named(self, families: str) -> Font:
        """Returns the regular font for a `font-family`, and collects the files of its styles."""
        name = font_named(families, self._typesetter)
        styles = (Style(name, bold=bold, italic=italic) for bold, italic in _STYLES)
        fonts = list(map(self._typesetter.font, styles))
        self.files |= dict.fromkeys(font.path for font in fonts)
        return fonts[0]

    def _find_fallback(self, text: Element) -> Font | None:
        """Returns one font that covers a text, or None if its own or the body font does.

        resvg drops glyphs when a text needs two fonts.
        """
        letters = sorted({letter for letter in text.text if letter.isprintable()} - {" "})
        named = {inherited(holder, "font-family", "") for holder, _, _ in text_runs(text)}
        if all(_covers(self._named(families), letters) for families in sorted(named)):
            return None
        fonts = self._fonts("body", " ".join(letters))
        if {font.path for font in fonts} <= {font.path for font in self._fonts("body", "a")}:
            return None
        for font in fonts:
            # resvg reads only files, and the fonts of the rarer symbols are held in memory.
            if _covers(font, letters) and Path(font.path).is_file():
                return font
        message = "text of mixed scripts cannot be drawn in an SVG that is drawn as pixels"
        raise Problem("bad-value", message, "turn it into outlines, or print it from the layout")

    def _find_fonts(self, font: str, sample: str) -> list[Font]:
        fonts: list[Font] = []
        for bold, italic in _STYLES:
            block = typeset(sample, Style(font, bold=bold, italic=italic), self._typesetter)
            runs = glyph_runs(Group(tuple(block.nodes(0, 0))))
            fonts += [run.words[0].font for run in runs]
        self.files |= dict.fromkeys(font.path for font in fonts)
        return fonts


def _covers(font: Font, letters: list[str]) -> bool:
    return all(map(harfbuzz_font(font).get_nominal_glyph, map(ord, letters)))
