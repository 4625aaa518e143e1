"""Assembles a game's rulebook from its rules, its list of components and its credits.

The stages are imported where they are used, since a plain deck has no rules and must start quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from kitpress.content import Scalar, Value, origin, quoted
from kitpress.content.folder import YAML_OR_JSON
from kitpress.findings import Problem
from kitpress.rulebook.blocks import Credits, Section, Text
from kitpress.rulebook.source import RulebookSource
from kitpress.rulebook.title_block import TitleBlock, read_title_block
from kitpress.rulebook.translate_text import check_characters
from kitpress.scene import Box, Node, Page, Size
from kitpress.text import Span

if TYPE_CHECKING:
    from kitpress.layout import RenderContext, Renderer
    from kitpress.rulebook.pages import PageBuilder


@dataclass(frozen=True, eq=False, repr=False)
class Rulebook:
    """The parsed rules, ready to be made into pages or HTML."""

    context: RenderContext
    title_block: TitleBlock
    sections: tuple[Section, ...]
    _builders: dict[Size, PageBuilder] = field(default_factory=dict, init=False)

    def pages(self, paper: Size, *, with_art: bool = True) -> list[Page]:
        from kitpress.rulebook.pages import PageBuilder

        if paper not in self._builders:
            self._builders[paper] = PageBuilder(self.context, self.sections, paper)
        title_block = self.title_block if with_art else self.title_block._replace(art=None)
        return self._builders[paper].pages(title_block)

    def html(self, to_svg: Callable[[Node, Box], str]) -> str:
        """Returns the rules as one web page that needs no other file."""
        from kitpress.rulebook.web import web_page

        return web_page(self.context, self.title_block, self.sections, to_svg)


def compose(renderer: Renderer, engine: RulebookSource | None) -> Rulebook | None:
    """Reads and translates the rules, plays their examples, and reports every fault in them."""
    game = renderer.context.game
    engine = engine or RulebookSource()
    rules = engine.standard_rules() if game.rules is None else game.rules
    if rules is None:
        return None
    from kitpress.rulebook.parse import RulesReader

    reader, sections = RulesReader(renderer, engine), []
    with renderer.context.findings.catching(rules.at):
        sections = list(reader.sections(_load_rules(rules, renderer)))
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
    return Rulebook(renderer.context, read_title_block(renderer.context), tuple(sections))


def _load_rules(rules: Value, renderer: Renderer) -> Value:
    """Returns the rules, loading them first if the value is a file name."""
    game = renderer.context.game
    if not isinstance(rules, Scalar):
        return rules
    if rules.lower().endswith(YAML_OR_JSON):
        return game.folder.yaml(rules, rules.at, renderer.context.findings)
    from kitpress.rulebook.markdown import SUFFIXES, read_markdown

    if rules.lower().endswith(SUFFIXES):
        text = game.folder.text(rules, rules.at)
        file = game.folder.path(rules, rules.at).relative_to(game.folder.root).as_posix()
        return read_markdown(text, file, game.title, renderer.context.findings)
    hint = "name a file that ends in .yaml or .md, or write a list of sections"
    raise Problem("bad-value", f"{quoted(rules)} is not a YAML or Markdown file", hint, rules.at)


def _credits(renderer: Renderer) -> Iterator[Text]:
    game = renderer.context.game
    for line in game.credits:
        at = origin(line, game.at("credits"))
        text = renderer.context.translator.text(line, "credit", at)
        spans = renderer.context.spans(text, partial(origin, text, at))
        yield check_characters(renderer.context, spans, origin(text, at))
    if credit := renderer.context.translator.credit:
        yield check_characters(
            renderer.context, (Span(credit),), origin(credit, game.at("language"))
        )
    for line in renderer.context.setup.assets.icon_credits:
        yield check_characters(renderer.context, (Span(line),), game.at("icons"))
    if game.version:
        yield (Span(renderer.context.translator.own("Version {version}", version=game.version)),)
