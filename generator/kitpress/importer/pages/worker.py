"""Reads the letters and pictures of PDF pages. It is run as a script, and imports no kitpress.

It reads a request as JSON and writes JSON, and pictures into the request's folder. Lengths are
millimetres, from the top left corner of the page as it is shown. PDFium is given no form
environment, so nothing in the file can run.
"""

from __future__ import annotations

import base64
import io
import json
import math
import re
import sys
from collections.abc import Iterator
from ctypes import byref, c_double, c_float, c_int, c_size_t, c_ubyte, c_uint, create_string_buffer
from typing import Any

import pypdfium2
from pypdfium2 import raw

_PT = 25.4 / 72
_PIXELS_PER_MM, _MAX_SIDE, _ICON_PIXELS = 4, 2400, 160
_MAY_COPY = 16
_ANONYMOUS = re.compile(r"[A-Za-z]{1,3}[\d_-]+|TT\w+t00")
_font_names: dict[bytes, str] = {}
_STROKED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)


def _to_shown(page: Any) -> Any:
    """Returns the transform from the page's own coordinates to millimetres as it is shown."""
    turned = pypdfium2.PdfMatrix().scale(_PT, -_PT).rotate(page.get_rotation(), ccw=True)
    left, top, _, _ = turned.on_rect(*page.get_bbox())
    return turned.translate(-left, -top)


def _color(getter: Any, handle: Any) -> str:
    channels = [c_uint() for _ in range(4)]
    getter(handle, *map(byref, channels))
    return "#" + bytes(channel.value for channel in channels).hex().removesuffix("ff")


def _font_name(text_object: Any, listed: str) -> str:
    """Returns a font's name. Printer drivers list it as F1, but keep its name in its own data."""
    if not _ANONYMOUS.fullmatch(listed):
        return listed
    font = raw.FPDFTextObj_GetFont(text_object)
    if (key := bytes(font)) not in _font_names:
        import uharfbuzz as hb

        length = c_size_t()
        raw.FPDFFont_GetFontData(font, None, 0, byref(length))
        data = (c_ubyte * length.value)()
        raw.FPDFFont_GetFontData(font, data, length.value, byref(length))
        face = hb.Face(hb.Blob(bytes(data))) if raw.FPDFFont_GetIsEmbedded(font) else None
        _font_names[key] = (face and face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)) or listed
    return _font_names[key]


def _style(text: Any, index: int, shown: Any) -> dict[str, object]:
    handle, own = raw.FPDFText_GetTextObject(text, index), raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, own)
    size, name, flags = raw.FPDFText_GetFontSize(text, index), create_string_buffer(256), c_int()
    a, b, c, d, _, _ = pypdfium2.PdfMatrix.from_raw(own).scale(size, size).multiply(shown).get()
    raw.FPDFText_GetFontInfo(text, index, name, len(name), byref(flags))
    width, mode, line = math.hypot(a, b) or 1, raw.FPDFTextObj_GetTextRenderMode(handle), c_float()
    raw.FPDFPageObj_GetStrokeWidth(handle, byref(line))
    height = (b * c - a * d) / width  # It is negative in a mirror.
    return {
        "font": _font_name(handle, name.value.decode("latin-1").rpartition("+")[2]),
        "flags": flags.value,
        "em": round(height, 3),
        "angle": round(math.degrees(math.atan2(b, a)), 1),
        "slanted": (a * c + b * d) / width > 0.12 * abs(height),
        "color": _color(raw.FPDFPageObj_GetFillColor, handle),
        "outline": _color(raw.FPDFPageObj_GetStrokeColor, handle) if mode in _STROKED else "",
        "outline_width": round(min(line.value * _PT, abs(height) / 8), 2) * (mode in _STROKED),
        "hollow": mode == raw.FPDF_TEXTRENDERMODE_STROKE,
    }


def _letters(text: Any, shown: Any) -> tuple[list[list[object]], list[dict[str, object]]]:
    """Returns each letter's code, origin, middle and style, and the styles."""
    letters: list[list[object]] = []
    styles: dict[str, int] = {}
    x, y, box, last, style = c_double(), c_double(), raw.FS_RECTF(), b"", 0
    for index in range(text.count_chars()):
        if raw.FPDFText_IsGenerated(text, index):
            continue
        if (handle := bytes(raw.FPDFText_GetTextObject(text, index))) != last:
            last, style = (
                handle,
                styles.setdefault(json.dumps(_style(text, index, shown)), len(styles)),
            )
        raw.FPDFText_GetCharOrigin(text, index, byref(x), byref(y))
        raw.FPDFText_GetLooseCharBox(text, index, box)
        middle = shown.on_point((box.left + box.right) / 2, (box.top + box.bottom) / 2)
        code = 0x2D if raw.FPDFText_IsHyphen(text, index) else raw.FPDFText_GetUnicode(text, index)
        places = (round(value, 3) for value in (*shown.on_point(x.value, y.value), *middle))
        letters.append([code, *places, style])
    return letters, [json.loads(each) for each in styles]


def _objects(page: Any, to_shown: Any, form: Any = None) -> Iterator[tuple[Any, list[float]]]:
    """Yields every object, within forms too, with its left, top, right and bottom."""
    for each in page.get_objects(max_depth=1, form=form):
        if each.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _objects(page, each.get_matrix().multiply(to_shown), each)
        else:
            is_image = each.type == raw.FPDF_PAGEOBJ_IMAGE
            yield each, list(to_shown.on_rect(*each.get_bounds())) if is_image else []


def _render(page: Any, scale: float, area: list[float], paper: int) -> Any:
    """Returns a picture of an area, at `scale` pixels to a millimetre."""
    pixels = [max(1, round(side * scale)) for side in area[2:]]
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRA)
    bitmap.fill_rect((255, 255, 255, paper), 0, 0, *pixels)
    place = (-area[0], -area[1], *(side * _PT for side in page.get_size()))
    flags = raw.FPDF_ANNOT | raw.FPDF_PRINTING
    raw.FPDF_RenderPageBitmap(bitmap, page, *(round(each * scale) for each in place), 0, flags)
    return bitmap.to_pil().convert("RGB" if paper else "RGBA")


def _png(image: Any) -> str:
    image.save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def _read_page(page: Any, max_letters: int, stem: str) -> dict[str, object]:
    size, shown, text = (
        [side * _PT for side in page.get_size()],
        _to_shown(page),
        page.get_textpage(),
    )
    if text.count_chars() > max_letters:
        return {"fault": "letters"}
    _font_names.clear()
    letters, styles = _letters(text, shown)
    scale, objects = min(_PIXELS_PER_MM, _MAX_SIDE / max(size)), list(_objects(page, shown))
    _render(page, scale, [0, 0, *size], 255).save(f"{stem}-whole.ppm")
    for each, _ in objects:
        if each.type == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_SetTextRenderMode(each, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    _render(page, scale, [0, 0, *size], 255).save(f"{stem}-artwork.ppm")
    return {
        "size": size,
        "letters": letters,
        "styles": styles,
        "pictures": [edges for _, edges in objects if edges],
        "scale": scale,
    }


def _cut_icons(page: Any, areas: list[list[float]]) -> Iterator[str]:
    """Yields the letters and the pictures within each area, on a clear background."""
    objects = list(_objects(page, _to_shown(page)))
    for each, edges in objects:
        is_icon = any(
            edges
            and x - 0.2 <= edges[0]
            and edges[2] <= x + w + 0.2
            and y - 0.2 <= edges[1]
            and edges[3] <= y + h + 0.2
            for x, y, w, h in areas
        )
        raw.FPDFPageObj_SetIsActive(each, is_icon or each.type == raw.FPDF_PAGEOBJ_TEXT)
    return (_png(_render(page, _ICON_PIXELS / max(area[2:]), area, 0)) for area in areas)


def _answer(request: dict[str, Any]) -> dict[str, object]:
    document = pypdfium2.PdfDocument(request["path"])
    if not raw.FPDF_GetDocPermissions(document) & _MAY_COPY:
        return {"fault": "restricted"}
    if "icons" in request:
        pages = request["icons"].items()
        return {number: list(_cut_icons(document[int(number) - 1], a)) for number, a in pages}
    read = []
    for index in request["pages"]:
        try:
            page = document[index - 1]
            read.append(_read_page(page, request["max_letters"], f"{request['folder']}/{index}"))
            page.close()
        except pypdfium2.PdfiumError:
            read.append({"fault": "damaged"})
    return {"pages": read}


if __name__ == "__main__":
    json.dump(_answer(json.load(sys.stdin)), sys.stdout)
