"""Maps the font names in an SVG file to the game's fonts, for resvg."""

from __future__ import annotations

import re
from functools import cache
from itertools import product
from pathlib import Path

from kitpress.artwork.svg.text import font_named, typeset
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.findings import Problem
from kitpress.scene import Font, Group, glyph_runs
from kitpress.text import Style, Typesetter, harfbuzz_font

_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


class RasterFonts:
    """Rewrites font names, and collects the font files that resvg must load."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self.files: dict[str, None] = {}
        """The paths of the fonts that resvg must load."""
        self._fonts = cache(self._find_fonts)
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
                changed["font-family"] = f"'{_name(font)}'"
        except Problem as problem:
            raise tree.problem(element, problem) from None
        return changed

    def _family(self, families: str) -> str:
        return _name(self._fonts(font_named(families, self._typesetter), "a")[0])

    def _find_fallback(self, text: Element) -> Font | None:
        """Returns one font that covers a text, or None if the body font does.

        resvg drops glyphs when a text needs two fonts.
        """
        letters = sorted({letter for letter in text.text if letter.isprintable()} - {" "})
        fonts = self._fonts("body", " ".join(letters))
        if {font.path for font in fonts} <= {font.path for font in self._fonts("body", "a")}:
            return None
        for font in fonts:
            covers = all(map(harfbuzz_font(font).get_nominal_glyph, map(ord, letters)))
            # resvg reads only files, and the fonts of the rarer symbols are held in memory.
            if covers and Path(font.path).is_file():
                return font
        message = "text of mixed scripts cannot be drawn in an SVG that is drawn as pixels"
        raise Problem("bad-value", message, "turn it into outlines, or print it from the layout")

    def _find_fonts(self, font: str, sample: str) -> list[Font]:
        fonts: list[Font] = []
        for bold, italic in product((False, True), repeat=2):
            block = typeset(sample, Style(font, bold=bold, italic=italic), self._typesetter)
            runs = glyph_runs(Group(tuple(block.nodes(0, 0))))
            fonts += [run.words[0].font for run in runs]
        self.files |= dict.fromkeys(font.path for font in fonts)
        return fonts


def _name(font: Font) -> str:
    """Returns a font's family name."""
    import uharfbuzz as hb

    face, names = harfbuzz_font(font).face, hb.OTNameIdPredefined
    name = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
    return re.sub(r"['\\;{}]", "", name or "")
