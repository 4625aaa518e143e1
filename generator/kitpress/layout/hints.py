"""Hints for unknown keys and types, from the names that other tools use for them."""

from __future__ import annotations

from collections.abc import Collection

from kitpress.findings import did_you_mean

_BOX = "write box: [x, y, width, height]"
_OTHER_KEYS = {
    "across": "columns cols width",
    "down": "rows height",
    "spaces": "count length steps squares",
    "along": "path shape layout course d",
    "cells": "rows data table tiles hexes",
    "cell": "children layout template space each",
    "links": "roads arrows jumps connections",
    "edges": "rivers walls borders sides",
    "coordinates": "coords labels numbering",
    "key": "legend",
    "omit": "skip hide holes mask exclude",
    "sides": "from to edges exits between",
    "blank_columns": "players columns empty_columns",
    "headings": "header headers heading",
    "total": "totals sum footer",
    "fill": "color colour background bg fill_color",
    "color": "colour fill tint fill_color font_color text_color",
    "stroke": "color colour fill border outline stroke_color border_color",
    "tint": "color colour fill",
    "hue_rotate": "hue hue_shift filter",
    "points": "from to start end x1 y1 x2 y2 vertices coords corners",
    "name": "icon src id value text",
    "src": "file path image source url href",
    "data": "text value url content src link",
    "text": "content value label string str",
    "layout": "src file use name template",
    "with": "params values vars args",
    "children": "elements items content layout",
    "d": "path data points",
    "size": "font_size fontsize",
    "font": "font_family family typeface",
    "bold": "weight font_weight",
    "align": "justify halign text_align anchor",
    "gap": "spacing space",
    "radius": "rx round rounded corner corners",
    "stroke_width": "thickness weight line_width border_width",
    "line_height": "leading line_spacing spacing",
    "letter_spacing": "tracking kerning letterspacing char_spacing character_spacing",
    "paragraph_gap": "paragraph_spacing paragraph_space para_gap space_after space_before gap",
    "lists": "list bullet bullets bulleted numbered hanging hanging_indent indent",
    "arc": "curve curved bend arch circle radius path on_path text_path",
    "avoid": "wrap_around flow flow_around float exclude exclusions around shape_outside",
    "background": "highlight background_color bg",
    "markup": "markdown rich rich_text html runs spans",
    "shadow": "drop_shadow box_shadow text_shadow dropshadow shadows elevation",
    "clip": "mask clip_path crop shape overflow",
    "zoom": "scale magnify enlarge",
    "flip": "mirror mirrored flipped flip_x flip_y flip_h flip_v flip_horizontal flip_vertical",
    "focus": "object_position focal_point focal gravity anchor align valign center centre crop pan",
    "src_bleed": "source_bleed image_bleed file_bleed has_bleed bleed_in_file trim",
    "fit": "object_fit mode sizing",
    "rotate": "angle rotation",
    "opacity": "alpha",
    "if": "when condition visible show unless",
    "repeat": "for each count times",
}
_ADVICE = {
    "x y w h width height left top at pos position size cx cy r padding margin": _BOX,
    "wrap": "text always wraps within its box; to flow round a picture, give `avoid`",
    "auto auto_height autosize grow": "write `auto` as the height of its box, in a column",
    "shrink fit autofit": "give `min_size`, down to which text shrinks",
    "radius": "put it in a group with `clip: true` and `radius`",
    "clip mask clip_path": "put it in a group whose `clip` is true, ellipse, hex or path data",
    "gradient stops": 'give a shape the fill "linear-gradient(to right, red, blue)"',
    "blur glow shadow_color shadow_blur shadow_offset shadow_x shadow_y": (
        "write shadow: {x: 1, y: 1, blur: 2, color: black}"
    ),
    "lighten darken": """use it as a filter, as in "{{ accent|darken(20) }}\"""",
    "fill background": "draw a rect before it",
}
_OTHER_TYPES = {
    "ellipse": "circle oval disc",
    "rect": "box square frame",
    "polygon": "hex hexagon triangle star",
    "image": "picture photo png svg",
    "text": "label title paragraph",
    "qr": "qrcode qr_code qr-code",
    "row": "hbox hstack",
    "column": "col vbox vstack stack",
    "grid": "hexes hexagons hexgrid hex_grid squares board map",
    "track": "spiral serpentine spaces",
    "table": "score_sheet scoresheet sheet",
    "road": "river",
    "use": "include layout template",
}


def meant_key(word: str, known: Collection[str]) -> str:
    """Returns the known key that other tools call `word`, or a blank."""
    return next(
        (k for k, others in _OTHER_KEYS.items() if k in known and word in others.split()), ""
    )


def key_hint(key: str, kind: str, known: Collection[str]) -> str:
    word = "thickness" if (kind, key) == ("line", "width") else key.lower().replace("-", "_")
    if kind == "use":  # A `value` or a `left` is not a misspelt `scale` or `let`.
        known = [name for name in known if name not in ("scale", "let")]
    if meant := meant_key(word, known):
        return f'did you mean "{meant}"?'
    advice = next((text for words, text in _ADVICE.items() if word in words.split()), "")
    if (kind, word) == ("text", "height"):
        advice += "; in a column, the height may be auto"
    if kind == "use" and not advice:
        return did_you_mean(key, known, f"to pass a value, write with: {{{key}: ...}}")
    return advice or did_you_mean(key, known)


def type_hint(kind: str, known: Collection[str]) -> str:
    meant = next((name for name, others in _OTHER_TYPES.items() if kind in others.split()), kind)
    return did_you_mean(meant, known)
