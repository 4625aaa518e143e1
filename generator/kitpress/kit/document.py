"""`compile`: the one way from a game to pages. Every command that draws a game starts here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property, partial

from kitpress import rulebook
from kitpress.kit.blank_faces import check_blank_faces
from kitpress.kit.preflight import preflight
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.kit.whole_pages import mark_whole_page
from kitpress.layout import RenderedPiece, Renderer, RenderOptions, make_context
from kitpress.press import PrintOptions, unfold
from kitpress.press.booklet import booklet_page_size
from kitpress.scene import Page, Piece, Stack
from kitpress.translate import Message, Translator

COVER_WIDTH = 180


def compile(
    project: Project, language: str, options: PrintOptions, *, source_map: bool = False
) -> Document:
    """Returns a game in one language, ready to draw. Faults go to the project's findings.

    With `source_map`, each piece lists its elements, and the document records its messages.
    """
    render_options = RenderOptions(
        low_ink=options.ink == "low",
        bleed=options.bleed,
        dpi=options.dpi,
        draft=options.draft,
        added=options.with_,
        source_map=source_map,
    )
    translator = Translator(
        project.game, language, project.findings, record=source_map, draft=options.draft
    )
    elements = project.engine.elements() if project.engine else {}
    context = make_context(project.game, translator, render_options, project.values, elements)
    return Document(project, options, Renderer(context, project.components))


class Document:
    """A game in one language. Each piece and page is drawn when it is first asked for."""

    def __init__(self, project: Project, options: PrintOptions, renderer: Renderer) -> None:
        self.project, self.options, self.renderer = project, options, renderer
        self.context, self.language = renderer.context, renderer.context.translator.language
        self.draw_title = cache(partial(rulebook.draw_title, self.context))
        """Draws the top of the cover, at a width."""
        self.messages: dict[str, list[Message]] = {}
        """After `render` with a source map: what the cover, each component and the rules print."""

    @cached_property
    def title(self) -> str:
        game = self.project.game
        return self.context.translator.text(game.title, "title", game.at("title"))

    @cached_property
    def chosen(self) -> dict[str, list[str]]:
        """The components that the options print, each with its rows: none for all of them."""
        return choose(self.project.components, self.options)

    @cached_property
    def needs(self) -> list[str]:
        """What players need besides the kit, as markup."""
        return rulebook.needs(self.renderer, self.project.engine)

    @cached_property
    def rulebook(self) -> rulebook.Rulebook | None:
        return rulebook.compose(self.renderer, self.project.engine)

    @cached_property
    def rule_pages(self) -> list[Page]:
        return self.rulebook.pages(self.options.paper) if self.rulebook else []

    @cached_property
    def rule_pages_after_cover(self) -> list[Page]:
        """The rules as `kit.pdf` holds them: without the art that its cover has just shown."""
        book = self.rulebook
        if book is None or book.title_block.art is None:
            return self.rule_pages
        return book.pages(self.options.paper, with_art=False)

    @cached_property
    def booklet_pages(self) -> list[Page]:
        """The rules laid out on half of the paper, if the options ask for a booklet."""
        if self.rulebook and self.options.booklet and not self.options.only:
            return self.rulebook.pages(booklet_page_size(self.options.paper))
        return []

    def piece(self, name: str, index: int) -> RenderedPiece:
        """Draws one row of a component, and reports its findings."""
        rendered = self.renderer.component(name).render(index)
        self.context.replay(rendered.log)
        return rendered

    def pieces(self, name: str, rows: range | None = None) -> Iterator[Piece]:
        """Draws these rows of a component, or all of them. Rows with no copies are skipped."""
        copies = self.renderer.component(name).copies
        for index in range(len(copies)) if rows is None else rows:
            if copies[index]:
                yield self.piece(name, index).piece

    def empty_stack(self, name: str) -> Stack:
        """Returns a component's stack without its pieces."""
        renderer = self.renderer.component(name)
        component = renderer.component
        return Stack(name, renderer.title, renderer.size, component.shape, (), component.board)

    def stack(self, name: str) -> Stack:
        """Draws a whole component. One that folds is returned as flat nets."""
        components = self.project.components
        stack = replace(self.empty_stack(name), pieces=tuple(self.pieces(name)))
        if components[name].fold:
            with self.context.findings.catching(components[name].at("fold")):
                return self.unfolded(stack)
        return stack

    def unfolded(self, stack: Stack) -> Stack:
        """Lays a folded component flat. In a theme, a box with no title carries the game's."""
        components = self.project.components
        component = components[stack.id]
        spine = self.title if self.project.game.theme and not component.title else ""
        return unfold(stack, component, components, self.context.typesetter, spine)

    def render(
        self,
        draw_stack: Callable[[str], Stack] | None = None,
        before_rules: Callable[[], object] = lambda: None,
    ) -> list[Stack]:
        """Draws the cover, every component and the rules, and returns the components.

        `draw_stack` replaces `stack`, for a caller that draws in parallel or keeps no scenes.
        """
        with self._part("cover"):
            _ = self.title, self.draw_title(COVER_WIDTH), self.needs
        stacks = []
        for name in self.project.components:
            with self._part(name):
                stacks.append((draw_stack or self.stack)(name))
        before_rules()
        with self._part("rules"):
            _ = self.rule_pages, self.booklet_pages
        return stacks

    def check(
        self,
        draw_stack: Callable[[str], Stack] | None = None,
        before_rules: Callable[[], object] = lambda: None,
    ) -> list[Stack]:
        """Does `render`, then checks faces and options. Raises `UnsuitableOptionsError`."""
        stacks = self.render(draw_stack, before_rules)
        if not self.project.findings.failed:
            for stack in stacks:
                check_blank_faces(self.renderer, stack.id)
            stacks = [mark_whole_page(stack, self.renderer, self.options) for stack in stacks]
            preflight(self.renderer, self.options, stacks)
        return stacks

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        messages = self.context.translator.messages
        first = len(messages)
        yield
        self.messages.setdefault(name, []).extend(messages[first:])
