"""Defines the nodes of a scene, the display list that every exporter reads. They are immutable."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitpress.scene.geometry import Box, Matrix, Size
from kitpress.scene.paint import Color, Paint, Stroke
from kitpress.scene.paths import Outline


class Shape(NamedTuple):
    """An outline, filled, stroked or both."""

    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Picture(NamedTuple):
    """An upright 8-bit sRGB or grey JPEG or PNG, of no more pixels than print needs."""

    data: bytes
    box: Box


@dataclass(frozen=True, eq=False)
class PdfObject:
    """A dictionary or a stream, copied from a PDF file. A `str` in it is PDF syntax."""

    entries: dict[str, Any]
    data: bytes | None = None


@dataclass(frozen=True, eq=False, slots=True)
class PdfPicture:
    """A page of a PDF file, as vectors: the forms that draw it, each with its transform."""

    forms: tuple[tuple[PdfObject, Matrix], ...]
    box: Box
    removed: tuple[bool, ...] = ()
    """For each area that was to be cleared of words, whether it held any."""


class Font(NamedTuple):
    """One face of a font file, with its variation axes pinned."""

    path: str
    face: int = 0
    axes: tuple[tuple[str, float], ...] = ()


@dataclass(eq=False, slots=True)  # A font reuses its glyphs, so exporters cache by identity.
class Glyph:
    """One positioned glyph. Lengths are in ems, and a positive `dy` is upwards."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str
    """The characters that it stands for. Only one glyph of a cluster has them."""


@dataclass(eq=False, slots=True)  # Freezing it would add a tenth to the time to shape a word.
class Word:
    """Shaped glyphs, from left to right. Words are shared, so exporters cache by identity."""

    font: Font
    glyphs: tuple[Glyph, ...]
    advance: float
    text: str
    rtl: bool = False
    spaced: bool = False
    """Whether its letters are moved apart, so that a viewer might take each for a word."""
    simple: bool = False
    """Whether it is known to have a glyph of the font for each character, from left to right."""
    encoded: bytes = field(default=b"", init=False)
    encoded_for: object = field(default=None, init=False)
    """What the PDF exporter last made of it, and for which file. A look-up would take longer."""


class GlyphRun(NamedTuple):
    """Words of one font, drawn from left to right, starting at `x`, `y` on their baseline."""

    words: tuple[Word, ...]
    x: float
    y: float
    size: float
    """The font size, in millimetres."""
    color: Color
    slant: float = 0
    """The shear that imitates italics in a font that has none."""
    halo: Stroke | None = None
    """An outline behind the glyphs."""


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """What a group is in a document. Groups with the same tag are parts of one element."""

    role: str
    """A PDF structure type, such as `P`, `H1` or `Figure`. It is blank for a mere place."""
    parent: Tag | None = None
    """The element that holds it. By default, that of the group around it."""
    alt: str = ""
    link: str = ""
    """Where it leads: an address, or `#` and the name of a place."""
    anchors: tuple[str, ...] = ()
    """The names of this place."""
    box: Box | None = None
    """Where a link or a place is on its page."""


class Group(NamedTuple):
    """Nodes that share a transform, a clip and an opacity.

    `clip` is in the children's coordinates. `opacity` applies to the group as a whole.
    """

    children: tuple[Node, ...]
    transform: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1
    text: str = ""
    """What its scattered glyphs read as, from left to right, for searching and copying."""
    tag: Tag | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Shared:
    """A node that is drawn many times. Exporters encode it once, and cache it by identity."""

    node: Node


class Shadow(NamedTuple):
    """The silhouette of a node, blurred and in one colour. The node itself is not drawn."""

    node: Node
    blur: float
    """As in CSS: the edge fades over this length on each side."""
    color: Color


class Encoded(NamedTuple):
    """A node already encoded as PDF operators, to save memory. Only PDF export can draw it."""

    operators: bytes
    resources: frozenset[str]
    as_page: bytes = b""
    """If it is drawn over a copied page: the content that keeps that page's own coordinates."""


Node = Shape | Picture | PdfPicture | GlyphRun | Group | Shared | Shadow | Encoded


def leaves(node: Node | None) -> Iterator[Node]:
    """Yields what a node holds other than groups and shared nodes, in the order of drawing."""
    if isinstance(node, Group):
        for child in node.children:
            yield from leaves(child)
    elif isinstance(node, Shared):
        yield from leaves(node.node)
    elif node is not None:
        yield node


def glyph_runs(node: Node | None) -> Iterator[GlyphRun]:
    """Yields the text of a node, in the order of drawing."""
    return (leaf for leaf in leaves(node) if isinstance(leaf, GlyphRun))


class Drawing(NamedTuple):
    """A node with its size. Its top left corner is at the origin."""

    node: Node
    size: Size

    def placed(self, box: Box) -> Group:
        """Returns the drawing scaled to fit the box, and centred in it."""
        return Group((self.node,), Matrix.between(self.size.box, box.fitted(self.size)))


class Page(NamedTuple):
    """One page of a PDF: its content, size, bookmarks, and trim and bleed boxes."""

    node: Node
    size: Size
    bookmarks: tuple[tuple[int, str], ...] = ()
    """The depth, from 0, and title of each bookmark that leads here."""
    trim: Box | None = None
    bleed: Box | None = None
    tagged: bool = False
    """Whether its groups' tags are written: as links, and as structure for screen readers."""
