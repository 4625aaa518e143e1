"""Lists the elements, attributes, properties and values of SVG that kitpress can draw.

What the vector reader does not know goes to resvg. What is not listed at all is reported.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from kitpress.artwork.svg.path_data import NUMBER
from kitpress.lazy_regex import lazy_regex

_LENGTH = rf"{NUMBER}(?:px|pt|pc|in|mm|cm|em|ex|%)?"
_LENGTHS = rf"(?:{_LENGTH}[\s,]*+)++"
_SHARE = rf"{NUMBER}%?"
_URL = r"url\(#[^)]*\)"
_COLOR = r"#[0-9a-f]{6}|#[0-9a-f]{8}|currentColor"
_PAINT = rf"none|{_COLOR}|{_URL}(?: (?:none|{_COLOR}))?"
_TRANSFORM = r"(?:(?:matrix|translate|scale|rotate|skew[XY])\s*\([-+.\deE\s,]*\)[\s,]*+)*+"
_FILTERS = "blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia"
_BLENDS = (
    "normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light|soft-light"
    "|difference|exclusion|hue|saturation|color|luminosity"
)
_BASELINES = (
    "auto|alphabetic|middle|central|hanging|mathematical|ideographic|text-(?:before|after)-edge"
)
_INPUT = r"(?!(?:BackgroundImage|BackgroundAlpha|FillPaint|StrokePaint)$).*"
_ANY = r"(?s:.*)"


class Property(NamedTuple):
    """The values of a CSS property that can be drawn, as regular expressions."""

    drawn: str
    as_vectors: str = _ANY
    """The values, among those, that the vector reader knows."""
    inherited: bool = True


# fmt: off
PAINT_PROPERTIES = {
    "clip-path": Property(rf"none|{_URL}", inherited=False),
    "clip-rule": Property("nonzero|evenodd"),
    "color": Property(_COLOR),
    "color-interpolation": Property("auto|sRGB"),
    "color-interpolation-filters": Property("auto|sRGB|linearRGB"),
    "display": Property(r"[a-z-]+", inherited=False),
    "fill": Property(rf"{_PAINT}|context-fill|context-stroke", _PAINT),
    "fill-opacity": Property(_SHARE),
    "fill-rule": Property("nonzero|evenodd"),
    "filter": Property(rf"none|(?:(?:url|{_FILTERS})\([^()]*+\)\s*+)++", "none", False),
    "flood-color": Property(_COLOR, inherited=False),
    "flood-opacity": Property(_SHARE, inherited=False),
    "image-rendering": Property(
        "auto|optimizeQuality|smooth|high-quality|optimizeSpeed|pixelated|crisp-edges",
        "auto|optimizeQuality|smooth|high-quality",
    ),
    "isolation": Property("auto|isolate", inherited=False),
    "lighting-color": Property(_COLOR, inherited=False),
    "marker-end": Property(rf"none|{_URL}", "none"),
    "marker-mid": Property(rf"none|{_URL}", "none"),
    "marker-start": Property(rf"none|{_URL}", "none"),
    "mask": Property(rf"none|{_URL}", "none", False),
    "mask-type": Property("luminance|alpha", inherited=False),
    "mix-blend-mode": Property(_BLENDS, "normal", False),
    "opacity": Property(_SHARE, inherited=False),
    "overflow": Property("visible|auto|hidden|scroll", inherited=False),
    "paint-order": Property(r"normal|(?:(?:fill|stroke|markers)\s*){1,3}"),
    "stop-color": Property(_COLOR, inherited=False),
    "stop-opacity": Property(_SHARE, inherited=False),
    "stroke": Property(rf"{_PAINT}|context-fill|context-stroke", rf"none|{_COLOR}"),
    "stroke-dasharray": Property(rf"none|{_LENGTHS}"),
    "stroke-dashoffset": Property(_LENGTH),
    "stroke-linecap": Property("butt|round|square"),
    "stroke-linejoin": Property("miter|miter-clip|round|bevel", "miter|round|bevel"),
    "stroke-miterlimit": Property(NUMBER),
    "stroke-opacity": Property(_SHARE),
    "stroke-width": Property(_LENGTH),
    "transform": Property(_TRANSFORM, inherited=False),
    # `simplify` replaces these three with plain transforms and stroke widths.
    "transform-box": Property("view-box|fill-box", inherited=False),
    "transform-origin": Property(
        rf"(?:(?:{_LENGTH}|left|center|right|top|bottom)\s*+){{1,3}}", inherited=False
    ),
    "vector-effect": Property("none|non-scaling-stroke", inherited=False),
    "visibility": Property("visible|hidden|collapse"),
}
TEXT_PROPERTIES = {
    "alignment-baseline": Property(
        rf"baseline|before-edge|after-edge|{_BASELINES}", "auto|baseline", False
    ),
    "baseline-shift": Property(rf"baseline|sub|super|{_LENGTH}", "baseline|0(?:px)?", False),
    "direction": Property("ltr"),
    "dominant-baseline": Property(_BASELINES, "auto|alphabetic|middle|central|hanging"),
    "font-family": Property(_ANY),
    "font-kerning": Property("auto|normal|none", "auto|normal"),
    "font-size": Property(rf"{_LENGTH}|smaller|larger", _LENGTH),
    "font-stretch": Property(r"normal|(?:(?:ultra|extra|semi)-)?(?:condensed|expanded)"),
    "font-style": Property("normal|italic|oblique"),
    "font-variant": Property("normal|small-caps", "normal"),
    "font-weight": Property(r"normal|bold|bolder|lighter|[1-9]00", r"normal|bold|[1-9]00"),
    "letter-spacing": Property(rf"normal|{_LENGTH}", "normal|0(?:px|em)?"),
    "text-anchor": Property("start|middle|end"),
    "text-decoration": Property(r"none|(?:(?:underline|overline|line-through)\s*){1,3}", "none"),
    "unicode-bidi": Property("normal|embed|isolate", inherited=False),
    "word-spacing": Property(rf"normal|{_LENGTH}", "normal|0(?:px|em)?"),
    "writing-mode": Property(
        "lr|lr-tb|rl|rl-tb|horizontal-tb|tb|tb-rl|vertical-rl|vertical-lr", "lr|lr-tb|horizontal-tb"
    ),
    "xml:space": Property("default|preserve"),
}
# fmt: on
PROPERTIES = PAINT_PROPERTIES | TEXT_PROPERTIES
ONLY_IN_CSS = frozenset({"font-kerning", "isolation", "mix-blend-mode", "transform-box"})
"""Properties that have no effect as attributes."""

_BOX = "x y width height"
_VIEW = "viewBox preserveAspectRatio"
_GRADIENT = "href gradientUnits gradientTransform spreadMethod"
_EFFECT = f"{_BOX} in result"
_CURVE = "type tableValues slope intercept amplitude exponent offset"
_VECTOR_ELEMENTS = {
    "a": "href",
    "circle": "cx cy r pathLength",
    "clipPath": "clipPathUnits",
    "defs": "",
    "ellipse": "cx cy rx ry pathLength",
    "g": "",
    "image": f"{_BOX} href preserveAspectRatio",
    "line": "x1 y1 x2 y2 pathLength",
    "linearGradient": f"{_GRADIENT} x1 y1 x2 y2",
    "path": "d pathLength",
    "polygon": "points pathLength",
    "polyline": "points pathLength",
    "radialGradient": f"{_GRADIENT} cx cy r fx fy fr",
    "rect": f"{_BOX} rx ry pathLength",
    "stop": "offset",
    "svg": f"{_BOX} {_VIEW}",
    "switch": "",
    "symbol": f"{_BOX} {_VIEW}",
    "text": "x y dx dy",
    "tspan": "x y dx dy",
    "use": f"{_BOX} href",
}
_PIXEL_ELEMENTS = {
    "feBlend": f"{_EFFECT} in2 mode",
    "feColorMatrix": f"{_EFFECT} type values",
    "feComponentTransfer": _EFFECT,
    "feComposite": f"{_EFFECT} in2 operator k1 k2 k3 k4",
    "feConvolveMatrix": f"{_EFFECT} order kernelMatrix divisor bias targetX targetY edgeMode"
    " preserveAlpha",
    "feDiffuseLighting": f"{_EFFECT} surfaceScale diffuseConstant",
    "feDisplacementMap": f"{_EFFECT} in2 scale xChannelSelector yChannelSelector",
    "feDistantLight": "azimuth elevation",
    "feDropShadow": f"{_EFFECT} dx dy stdDeviation",
    "feFlood": _EFFECT,
    **{f"feFunc{channel}": _CURVE for channel in "RGBA"},
    "feGaussianBlur": f"{_EFFECT} stdDeviation",
    "feImage": f"{_EFFECT} href preserveAspectRatio",
    "feMerge": _EFFECT,
    "feMergeNode": "in",
    "feMorphology": f"{_EFFECT} operator radius",
    "feOffset": f"{_EFFECT} dx dy",
    "fePointLight": "x y z",
    "feSpecularLighting": f"{_EFFECT} surfaceScale specularConstant specularExponent",
    "feSpotLight": "x y z pointsAtX pointsAtY pointsAtZ specularExponent limitingConeAngle",
    "feTile": _EFFECT,
    "feTurbulence": f"{_EFFECT} baseFrequency numOctaves seed stitchTiles type",
    "filter": f"{_BOX} href filterUnits primitiveUnits",
    "marker": f"{_VIEW} refX refY markerWidth markerHeight markerUnits orient",
    "mask": f"{_BOX} maskUnits maskContentUnits",
    "pattern": f"{_BOX} {_VIEW} href patternUnits patternContentUnits patternTransform",
    "text": "rotate textLength lengthAdjust",
    "textPath": "href startOffset textLength lengthAdjust",
    "tref": "href x y dx dy",
    "tspan": "rotate textLength lengthAdjust",
}
_COMMON = "id systemLanguage requiredExtensions"
VECTOR_ATTRIBUTES = {
    tag: frozenset(f"{names} {_COMMON}".split()) for tag, names in _VECTOR_ELEMENTS.items()
}
"""The elements that the vector reader knows, each with its attributes other than properties."""
ATTRIBUTES = {
    tag: frozenset(
        f"{_VECTOR_ELEMENTS.get(tag, '')} {_PIXEL_ELEMENTS.get(tag, '')} {_COMMON}".split()
    )
    for tag in _VECTOR_ELEMENTS | _PIXEL_ELEMENTS
}
"""The same for all that can be drawn."""
ANY_ATTRIBUTE = frozenset().union(*ATTRIBUTES.values())

_SIZES = "width height r rx ry cx cy fx fy fr x1 y1 x2 y2 refX refY markerWidth markerHeight"
_VALUES = {
    **dict.fromkeys([*_SIZES.split(), "startOffset", "textLength"], _LENGTH),
    **dict.fromkeys(("x", "y", "dx", "dy"), _LENGTHS),
    **dict.fromkeys(("gradientTransform", "patternTransform"), _TRANSFORM),
    "mode": _BLENDS,
    "offset": _SHARE,
    "in": _INPUT,
    "in2": _INPUT,
    "operator": "over|in|out|atop|xor|arithmetic|erode|dilate",
    "pathLength": NUMBER,
    "spreadMethod": "pad|reflect|repeat",
    **{name: known.drawn for name, known in PROPERTIES.items()},
}

UNSEEN_ELEMENTS = frozenset({"color-profile", "desc", "metadata", "style", "title", "view"})
_NO_EFFECT = lazy_regex(
    r"""(?:data|aria)-.* | on[a-z]+ | -(?!webkit-(?:mask|filter|transform|clip)).* | xml.*
    | alt | baseProfile | class | content(?:Script|Style)Type | crossorigin | cursor | focusable
    | externalResourcesRequired | label | lang | name | p-id | rel | requiredFeatures | role | style
    | t | tabindex | target | title | version | zoomAndPan | filterRes | enable-background
    | (?:color|shape|text)-rendering | color-(?:profile|scheme) | solid-(?:color|opacity) | kerning
    | line-height | text-(?:align|indent|orientation) | text-decoration-(?:color|style) | font
    | line-spacing | inline-size | shape-(?:inside|subtract) | font-(?:smooth|display)
    | shape-(?:padding|margin) | block-progression | glyph-orientation-.* | marker | box-sizing
    | pointer-events | user-select | transition.* | (?:max|min)-(?:width|height) | vertical-align
    | margin.* | padding.* | position | top | left | z-index | flex.* | outline.* | will-change""",
    re.VERBOSE,
)
"""Attributes and properties that change nothing in a still picture of SVG shapes."""
_DEFAULTS = frozenset({"", "0", "auto", "initial", "none", "normal", "null", "undefined", "unset"})


@lru_cache(maxsize=4096)
def can_draw(name: str, value: str) -> bool:
    """Returns whether a listed attribute or property can be drawn with this value."""
    return bool(re.fullmatch(_VALUES[name], value))


def has_listed_values(name: str) -> bool:
    return name in _VALUES


@lru_cache(maxsize=4096)
def is_vector(name: str, value: str) -> bool:
    """Returns whether the vector reader knows this value of a property."""
    return bool(re.fullmatch(PROPERTIES[name].as_vectors, value))


def changes_nothing(name: str, value: str) -> bool:
    """Returns whether an attribute or property that cannot be drawn may be left out unsaid."""
    return value in _DEFAULTS or bool(_NO_EFFECT.fullmatch(name))
