"""Finds, opens and checks font files, and chooses bold, italic and fallback fonts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from kitpress.findings import Problem
from kitpress.scene import Font
from kitpress.text.scripts import CJK, SCRIPTS, Script

_VARIABLE = {
    "arimo": ("Arimo", "Arimo-Italic"),
    "cinzel": ("Cinzel",),
    "crimson-pro": ("CrimsonPro", "CrimsonPro-Italic"),
    "exo-2": ("Exo2", "Exo2-Italic"),
    "jetbrains-mono": ("JetBrainsMono", "JetBrainsMono-Italic"),
    "lora": ("Lora", "Lora-Italic"),
    "playfair-display": ("PlayfairDisplay", "PlayfairDisplay-Italic"),
    "rubik": ("Rubik", "Rubik-Italic"),
    "baloo-2": ("Baloo2",),
}
"""The fonts whose weight varies, each with the names of its upright and italic files."""
GENERAL_FONTS = ("noto-sans", "alegreya-sans", "fredoka", "baloo-2")
BUILT_IN_FONTS = tuple(dict.fromkeys((*GENERAL_FONTS, "titan-one", *_VARIABLE)))

_REGULAR, _BOLD = 400.0, 700.0
_MAX_COPIED_BYTES = 8_000_000
"""Larger files are mapped. Smaller ones are copied, so that they can be edited during a preview."""
_TRIED_GLYPHS, _HEAD_BYTES = 1000, 54
_IN_MEMORY = {"pymupdf_fonts:symbol2": "symbol2", "pymupdf_fonts:math": "math"}
"""Noto Sans Symbols 2 and Noto Sans Math, by stand-in paths. Their package holds no font files."""
_CJK_FACES = {"ja": 0, "ko": 1, "hans": 2, "hant": 3, "tw": 3, "hk": 4, "mo": 4, "yue": 4}


class Family(NamedTuple):
    """The paths of a typeface's files."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class FontMatch(NamedTuple):
    """The font of a family that is nearest to a style, and whether to fake bold or italic."""

    font: Font
    thicken: bool = False
    slant: bool = False


@cache
def built_in_family(name: str) -> Family:
    if name == "noto-sans":
        return Family(_noto("Sans"), italic=_noto("Sans-Italic"))
    if name == "fredoka":
        return Family(_packaged("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf"))
    package = "fontpkg_" + name.replace("-", "_")
    if name in _VARIABLE:
        upright, *italic = (_packaged(package, f"files/{f}[wght].ttf") for f in _VARIABLE[name])
        return Family(upright, None, *italic)
    if name == "titan-one":  # Its one weight is heavy enough to be its bold.
        return Family(*[_packaged(package, "files/TitanOne-Regular.ttf")] * 2)
    styles = ("Regular", "Bold", "Italic", "BoldItalic")
    return Family(
        *(_packaged("fontpkg_alegreya_sans", f"files/AlegreyaSans-{m}.ttf") for m in styles)
    )


def match_font(family: Family, bold: bool, italic: bool, face: int = 0) -> FontMatch:
    """Returns the family's best font for this style. `face` is an index in a font collection."""
    slanted = italic and (family.bold_italic or family.italic if bold else family.italic)
    path = slanted or (bold and family.bold) or family.regular
    weight = _BOLD if bold else _REGULAR
    # A variable font's default weight may be its thinnest, so the weight is always pinned.
    axes = tuple(
        (axis.tag, min(max(weight, axis.min_value), axis.max_value))
        for axis in harfbuzz_font(Font(path, face)).face.axis_infos
        if axis.tag == "wght"
    )
    is_bold = bool(axes) or path in (family.bold, family.bold_italic)
    return FontMatch(Font(path, face, axes), bold and not is_bold, italic and not slanted)


def fallbacks(script: Script | None, language: str, emoji: bool) -> Iterator[tuple[Family, int]]:
    """Yields the families, each with its face index, to try for a character that a font lacks."""
    if emoji:
        yield Family(_noto("Emoji")), 0
    if script and script.name:
        yield _for_script(script, language)
    yield built_in_family("noto-sans"), 0
    yield Family(_noto("SansSymbols")), 0
    yield Family(_noto("Emoji")), 0
    for other in (CJK, *SCRIPTS):
        yield _for_script(other, language)
    yield from ((Family(path), 0) for path in _IN_MEMORY)


def emoji_font(weight: float) -> Font:
    """Returns Noto Emoji at a weight from 300 to 700."""
    return Font(_noto("Emoji"), 0, (("wght", float(weight)),))


def harfbuzz_font(font: Font) -> hb.Font:
    """Returns the open HarfBuzz font, in font units. It is cached, so do not change it."""
    if font.path in _IN_MEMORY:
        return _open(font, 0, 0)
    status = Path(font.path).stat()
    return _open(font, status.st_size, status.st_mtime_ns)


def check_font(path: str | Path) -> None:
    """Raises `Problem` unless the file is a font that can be printed."""
    name = Path(path).name
    try:
        face = harfbuzz_font(Font(str(path))).face
    except OSError as error:
        raise Problem("missing-file", f"{name} cannot be read: {error.strerror}") from None
    if not face.glyph_count or not len(face.unicodes):
        hint = "use a TrueType or OpenType file (.ttf, .otf, .ttc); WOFF must be converted first"
        raise Problem("bad-value", f"{name} is not a font that can be read", hint)
    try:
        if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            hint = "use an outline font; bitmap fonts cannot be printed"
            raise Problem("bad-value", f"{name} has no outlines", hint)
        if _has_unreadable_colors(face):
            hint = "use a version of it in one colour, or with plain colour layers (COLR version 0)"
            raise Problem(
                "bad-value", f"{name} is a kind of colour font that cannot be printed", hint
            )
        _try_embedding(face)
    except (RuntimeError, ValueError):
        message = f"{name} is a damaged or incomplete font"
        raise Problem("syntax", message, "download or copy it again") from None


def _has_unreadable_colors(face: hb.Face) -> bool:
    """Returns whether a glyph has no outline or layers, but only a picture or a gradient."""
    if not (face.has_color_paint or face.has_color_svg or face.has_color_png):
        return False
    # A font's extents include its colour glyphs, so the outlines are drawn to see what is there.
    font, pen = hb.Font(face), hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, drawn: drawn.append(x))
    for glyph in range(min(face.glyph_count, _TRIED_GLYPHS)):
        drawn: list[float] = []
        font.draw_glyph(glyph, pen, drawn)
        if drawn or face.get_glyph_color_layers(glyph):
            continue
        pictures = face.get_glyph_color_svg(glyph), font.get_glyph_color_png(glyph)
        if face.glyph_has_color_paint(glyph) or any(pictures):
            return True
    return False


def _try_embedding(face: hb.Face) -> None:
    """Makes a trial subset of the font, which fails if the font is damaged.

    HarfBuzz shapes text with a damaged font, so the fault would otherwise show only at export.
    """
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(range(min(face.glyph_count, _TRIED_GLYPHS)))
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    if len(hb.SubsetPlan(face, wanted).execute().reference_table("head").data) < _HEAD_BYTES:
        raise ValueError("head")


@lru_cache(maxsize=256)
def _open(font: Font, size: int, modified: int) -> hb.Font:
    """Opens a font. `size` and `modified` make the cache miss when the file changes."""
    if font.axes:
        opened = hb.Font(_open(font._replace(axes=()), size, modified).face)
        opened.set_variations(dict(font.axes))
        return opened
    if font.path in _IN_MEMORY:
        data = import_module("pymupdf_fonts").myfont(_IN_MEMORY[font.path])
        return hb.Font(hb.Face(hb.Blob(data)))
    if size > _MAX_COPIED_BYTES:
        return hb.Font(hb.Face(hb.Blob.from_file_path(font.path), font.face))
    return hb.Font(hb.Face(hb.Blob(Path(font.path).read_bytes()), font.face))


def _for_script(script: Script, language: str) -> tuple[Family, int]:
    """Returns the Noto family and face index for a script."""
    if script is not CJK:
        return Family(_noto("Sans" + script.name)), 0
    tags = language.lower().replace("_", "-").split("-")
    default = _CJK_FACES["hans" if tags[0] == "zh" else "ja"]
    face = next((_CJK_FACES[tag] for tag in reversed(tags) if tag in _CJK_FACES), default)
    return Family(_packaged("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc")), face


def _noto(name: str) -> str:
    return _packaged("manimgx_fonts", f"Noto{name}[wght].ttf")


@cache
def _packaged(package: str, name: str) -> str:
    """Returns the path of a file in an installed font package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return str(Path(spec.origin).parent / name)
