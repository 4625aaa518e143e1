"""Makes subsets of fonts, and embeds them in a PDF."""

from __future__ import annotations

import re
import struct
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from kitpress.export.pdf.resources import FontUse, PdfDict, PdfString, deflated
from kitpress.export.pdf.text import glyph_width
from kitpress.scene import Font
from kitpress.text import harfbuzz_font
from kitpress.text.outlines import EM

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"VORG")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""
_CMAP_BLOCK = 100


def embedded(use: FontUse) -> PdfDict:
    """Returns a Type 0 font dictionary that holds the glyphs used."""
    glyphs = tuple(sorted((glyph, text.text) for glyph, text in use.glyphs.items()))
    return _embedded(use.font, glyphs, harfbuzz_font(use.font))


@lru_cache(maxsize=64)
def _embedded(font: Font, texts: tuple[tuple[int, str], ...], opened: Any) -> PdfDict:
    """Builds the font dictionary. `opened` makes the cache miss if the file is replaced."""
    glyphs = [glyph for glyph, _ in texts]
    name = _subset_name(font, glyphs)
    descriptor = _descriptor(font, name)
    descendant: PdfDict = {
        "Type": "/Font",
        "BaseFont": name,
        "CIDSystemInfo": {
            "Registry": PdfString("Adobe"),
            "Ordering": PdfString("Identity"),
            "Supplement": 0,
        },
        "FontDescriptor": descriptor,
        "W": "[" + "\n".join(f"{glyph}[{glyph_width(opened, glyph)}]" for glyph in glyphs) + "]",
    }
    compact = not {"CFF ", "CFF2"}.isdisjoint(opened.face.table_tags)
    plan = _plan(font, glyphs, compact)
    subset = plan.execute()
    if compact:
        descendant["Subtype"] = "/CIDFontType0"
        program = subset.reference_table("CFF ").data
        descriptor["FontFile3"] = deflated({"Subtype": "/CIDFontType0C"}, program)
    else:
        descendant["Subtype"] = "/CIDFontType2"
        descriptor["FontFile2"] = deflated({"Length1": len(subset.blob.data)}, subset.blob.data)
        places = [0] * (max(glyphs, default=0) + 1)
        for glyph in glyphs:
            places[glyph] = plan.old_to_new_glyph_mapping.get(glyph) or 0
        descendant["CIDToGIDMap"] = deflated({}, struct.pack(f">{len(places)}H", *places))
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [descendant],
        "ToUnicode": deflated({}, _to_unicode(texts)),
    }


def _plan(font: Font, glyphs: list[int], compact: bool) -> Any:
    import uharfbuzz as hb

    face, wanted, flags = harfbuzz_font(font).face, hb.SubsetInput(), hb.SubsetFlags
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
    wanted.flags = flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.NO_LAYOUT_CLOSURE
    if compact:
        # PDF cannot map codes to the glyphs of a CFF font, so they keep their ids; nor read CFF2.
        wanted.flags |= flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET
        wanted.flags |= flags.DOWNGRADE_CFF2 | flags.DESUBROUTINIZE
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        for axis, value in font.axes:
            wanted.pin_axis_location(face, axis, value)
    return hb.SubsetPlan(face, wanted)


def _subset_name(font: Font, glyphs: list[int]) -> str:
    import uharfbuzz as hb

    name = harfbuzz_font(font).face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
    name += "".join(f"-{axis}{value:g}" for axis, value in font.axes)
    digest = blake2b(repr((name, glyphs)).encode(), digest_size=6).digest()
    tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
    return f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', name)[:100]}"


def _descriptor(font: Font, name: str) -> PdfDict:
    opened = harfbuzz_font(font)
    extents = opened.get_font_extents("ltr")
    box = struct.unpack_from(">4h", opened.face.reference_table("head").data, 36)
    return {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": [round(edge * EM / opened.face.upem) for edge in box],
        "Ascent": round(extents.ascender * EM / opened.scale[0]),
        "Descent": round(extents.descender * EM / opened.scale[0]),
        # Required, but used only to pick a substitute for a font that is not embedded.
        "ItalicAngle": 0,
        "CapHeight": 700,
        "StemV": 80,
    }


def _to_unicode(texts: tuple[tuple[int, str], ...]) -> bytes:
    """Returns the CMap that tells a viewer which text each glyph stands for."""
    rows = [
        f"<{glyph:04x}> <{text.encode('utf-16-be', 'replace').hex()}>\n" for glyph, text in texts
    ]
    blocks = (rows[at : at + _CMAP_BLOCK] for at in range(0, len(rows), _CMAP_BLOCK))
    tables = (f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return _CMAP.format("".join(tables)).encode()
