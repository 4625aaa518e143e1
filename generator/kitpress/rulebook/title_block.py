"""Draws the title block of the rulebook and the cover: art, title, tagline, players and time."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from kitpress.layout import draw_layout
from kitpress.rulebook.colors import rulebook_colors
from kitpress.rulebook.ornament import draw_ornament
from kitpress.rulebook.translate_text import translate_label
from kitpress.scene import WHITE, Box, Color, Drawing, Group, Node, Shape, Size, Stroke, Tag, paths
from kitpress.text import Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

COVER = Size(180, 90)

_PADDING = 6.0
_RADIUS = 4.0
_FACT = Size(19, 19)


class Fact(NamedTuple):
    """The number of players, the age or the playing time, with its icon."""

    icon: str
    value: str
    label: str


class TitleBlock(NamedTuple):
    """The translated contents of a title block."""

    art: Drawing | None
    title: str
    tagline: str
    facts: tuple[Fact, ...]


def read_title_block(context: RenderContext) -> TitleBlock:
    game, art = context.game, None
    if game.cover is not None:
        with context.findings.catching(game.cover.at):
            art = draw_layout(context, game.cover, COVER)
    title = translate_label(context, game.title, "title", game.at("title"))
    tagline = translate_label(context, game.tagline, "tagline", game.at("tagline"))
    return TitleBlock(art, title, tagline, tuple(_facts(context)))


def draw_title(context: RenderContext, width: float) -> Drawing:
    """Reads the game's title block and draws it at this width."""
    return draw_title_block(context, read_title_block(context), width)


def draw_title_block(context: RenderContext, title_block: TitleBlock, width: float) -> Drawing:
    """Draws the art over a banner in the accent colour, which is white in low ink."""
    accent = rulebook_colors(context).accent
    # It is drawn at the art's own width or less, so that its words are never under 10 points.
    inner = min(width, COVER.width)
    top = inner * COVER.height / COVER.width if title_block.art else 0
    ink = context.color("banner-ink", "white") if context.game.theme else WHITE
    text, height = _banner(
        context, title_block, inner, top, accent if context.options.low_ink else ink
    )
    whole = Size(inner, top + height)
    background: list[Node] = (
        [
            title_block.art.placed(Box(0, 0, inner, top))._replace(
                tag=Tag("Figure", alt=title_block.title)
            )
        ]
        if title_block.art
        else []
    )
    outline = paths.rectangle(whole.box, _RADIUS)
    if context.options.low_ink:
        text.append(Shape(outline, None, Stroke(accent, 0.4)))
    else:
        background.append(Shape(paths.rectangle(Box(0, top, inner, height)), accent))
    background += draw_ornament(context, "banner", Box(0, top, inner, height))
    drawing = Drawing(Group((Group(tuple(background), clip=outline), *text)), whole)
    size = Size(width, whole.height * width / inner)
    return Drawing(drawing.placed(size.box), size)


def _facts(context: RenderContext) -> list[Fact]:
    game, translator, facts = context.game, context.translator, []
    if game.given("players") or game.engine:
        span = "–".join(map(str, sorted({game.players.min, game.players.max})))
        most = game.players.max
        caption = translator.own("{players, plural, one {Player} other {Players}}", players=most)
        facts.append(Fact("players", span, caption))
    if age := translate_label(context, game.age, "label", game.at("age")):
        facts.append(Fact("star", age + "+" * age.isdigit(), translator.own("Age")))
    if minutes := translate_label(context, game.minutes, "label", game.at("minutes")):
        last = int((re.findall(r"\d{1,6}", game.minutes) or ["0"])[-1])
        caption = translator.own("{minutes, plural, one {Minute} other {Minutes}}", minutes=last)
        facts.append(Fact("clock", minutes.replace("-", "–"), caption))
    return facts


def _banner(
    context: RenderContext, title_block: TitleBlock, width: float, top: float, color: Color
) -> tuple[list[Node], float]:
    """Returns the banner's text and height. On narrow paper the facts go under the title."""
    typesetter = context.typesetter
    facts = [_fact(context, fact, color) for fact in title_block.facts]
    facts_width = sum(fact.size.width for fact in facts)
    beside = facts_width < width * 0.42
    room = width - 2 * _PADDING - facts_width * beside
    style = Style("display", 34 if title_block.art else 42, color, bold=True, line_height=1.05)
    size = min(style.size, style.size * room / (typesetter.set(title_block.title, style).width + 2))
    title = typesetter.set(title_block.title, style._replace(size=max(size, 22)), room)
    taglines = (Style("body", size, color, line_height=1.3) for size in (11.5, 10))
    tagline = min(
        (typesetter.set(title_block.tagline, s, room) for s in taglines), key=lambda b: len(b.lines)
    )
    tall = title.height + tagline.height
    padding = _PADDING * (0.7 if title_block.art else 1.5)
    height = (max(tall, _FACT.height) if beside else tall + _FACT.height + 2) + 2 * padding
    x = width - _PADDING - room if context.rtl else _PADDING
    y = top + ((height - tall) / 2 if beside else padding)
    nodes = [Group(title.nodes(x, y), tag=Tag("H1")), *tagline.nodes(x, y + title.height)]
    x = width - _PADDING / 2 - facts_width if beside else _PADDING / 2
    y = top + (height - _FACT.height) / 2 if beside else y + tall + 2
    for fact in facts:
        left = width - x - fact.size.width if context.rtl else x
        nodes.append(fact.placed(Box(left, y, *fact.size)))
        x += fact.size.width
    return nodes, height


def _fact(context: RenderContext, fact: Fact, color: Color) -> Drawing:
    rows = (
        (fact.value, Style("display", 15, color, bold=True, align="center"), 10.3),
        (fact.label, Style("body", 10, color, align="center"), 16.2),
    )
    blocks = [(context.typesetter.set(text, style), middle) for text, style, middle in rows]
    width = max(_FACT.width, *(block.width + 4 for block, _ in blocks))
    nodes = [
        node
        for block, middle in blocks
        for node in block.nodes((width - block.width) / 2, middle - block.height / 2)
    ]
    if icon := context.icon(fact.icon, color):
        nodes.append(icon.placed(Box(0, 0.5, width, 6)))
    return Drawing(Group(tuple(nodes)), Size(width, _FACT.height))
