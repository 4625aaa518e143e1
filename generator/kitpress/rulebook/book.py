"""A game's rulebook: from what its author wrote, to pages or to a web page.

The stages are imported where they are used, since a plain deck has no rules and must start quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitpress.content import Scalar, Value, origin, quoted
from kitpress.content.folder import TREES
from kitpress.findings import Problem
from kitpress.rulebook.blocks import Credits, Section, Text
from kitpress.rulebook.masthead import TitleBlock, heads_of
from kitpress.rulebook.source import RulebookSource
from kitpress.rulebook.wording import checked
from kitpress.scene import Box, Node, Page, Size
from kitpress.text import Span

if TYPE_CHECKING:
    from kitpress.layout import RenderContext, Renderer


@dataclass(frozen=True)
class Rulebook:
    context: RenderContext
    heads: TitleBlock
    sections: tuple[Section, ...]

    def pages(self, paper: Size) -> list[Page]:
        from kitpress.rulebook.pages import Printer

        return Printer(self.context, self.heads, paper).pages(self.sections)

    def html(self, to_svg: Callable[[Node, Box], str]) -> str:
        """One page that needs no other file."""
        from kitpress.rulebook.web import web_page

        return web_page(self.context, self.heads, self.sections, to_svg)


def compose(renderer: Renderer, engine: RulebookSource | None) -> Rulebook | None:
    """Reads and translates the rules, plays their examples, and reports every fault in them."""
    game = renderer.context.game
    engine = engine or RulebookSource()
    rules = engine.standard_rules() if game.rules is None else game.rules
    if rules is None:
        return None
    from kitpress.rulebook.parse import Reader

    reader, sections = Reader(renderer, engine), []
    with renderer.context.findings.catching(rules.at):
        sections = list(reader.sections(_opened(rules, renderer)))
    sections = [section for section in sections if section.title or section.blocks]
    if not reader.placed_components and (inventory := tuple(reader.inventory())):
        # An opening without a title introduces the game, so it stays first.
        place = int(bool(sections) and not sections[0].title)
        sections.insert(
            place, Section((Span(renderer.context.translator.own("Components")),), inventory)
        )
    if credits := tuple(_credits(renderer)):
        sections.append(
            Section((Span(renderer.context.translator.own("Credits")),), (Credits(credits),))
        )
    return Rulebook(renderer.context, heads_of(renderer.context), tuple(sections))


def _opened(rules: Value, renderer: Renderer) -> Value:
    game = renderer.context.game
    if not isinstance(rules, Scalar):
        return rules
    from kitpress.rulebook.markdown import SUFFIXES, read_markdown

    if rules.lower().endswith(SUFFIXES):
        text = game.folder.text(rules, rules.at)
        file = game.folder.path(rules, rules.at).relative_to(game.folder.root).as_posix()
        return read_markdown(text, file, game.title, renderer.context.findings)
    if rules.lower().endswith(TREES):
        return game.folder.yaml(rules, rules.at, renderer.context.findings)
    hint = "name a file that ends in .yaml or .md, or write a list of sections"
    raise Problem("bad-value", f"{quoted(rules)} is not a file of rules", hint, rules.at)


def _credits(renderer: Renderer) -> Iterator[Text]:
    game = renderer.context.game
    for line in game.credits:
        at = origin(line, game.at("credits"))
        text = renderer.context.translator.text(line, "credit", at)
        yield checked(renderer.context, renderer.context.spans(text), origin(text, at))
    if credit := renderer.context.translator.credit:
        yield checked(renderer.context, (Span(credit),), origin(credit, game.at("language")))
    if game.version:
        yield (Span(renderer.context.translator.own("Version {version}", version=game.version)),)
