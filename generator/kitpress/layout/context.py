"""`RenderContext`: all that an element may use while it draws, and the log of what it used."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kitpress.artwork import PRINT_DPI, Fit
from kitpress.artwork.image_cache import Placed
from kitpress.content import Game, Model
from kitpress.expressions import Evaluation
from kitpress.findings import Findings, Origin
from kitpress.layout.assets import Assets
from kitpress.layout.run_styles import read_run_style
from kitpress.layout.unknown_icons import misspelt_icons
from kitpress.scene import Box, Color, Drawing
from kitpress.text import Span, SpanStyle, parse_markup, warn_without_icu
from kitpress.text.terms import TermFinder
from kitpress.translate import Message, Translator
from kitpress.translate.catalogue import PICTURE

T = TypeVar("T")

ElementFactory = Callable[..., Model]
"""A subclass of `Element`, or a `functools.partial` of one that supplies its private fields."""


@dataclass(frozen=True, kw_only=True)
class RenderOptions:
    """The options of a build that change how a face is drawn."""

    low_ink: bool = False
    bleed: float = 3
    dpi: float = PRINT_DPI
    """The resolution that pictures are scaled down to."""
    draft: bool = False
    """Whether text that does not fit is marked on the face, and is only a warning."""
    added: tuple[str, ...] = ()
    """The ids of the optional components that this kit holds."""
    source_map: bool = False
    """Whether pieces list their elements and messages. A build needs neither, and skips them."""


@dataclass(frozen=True, eq=False, repr=False)
class RenderSetup:
    """What is the same for every face of one game in one language."""

    game: Game
    options: RenderOptions
    assets: Assets
    elements: Mapping[str, ElementFactory]
    values: Mapping[str, object]
    """The values that rule text can name."""
    constants: Mapping[str, object]
    """The values that every layout can name: `game`, `params` and `facts`."""
    cache: dict[Hashable, tuple[Any, RenderLog]] = field(default_factory=dict)


class RenderLog(NamedTuple):
    """What drawing produced besides the scene. A cache keeps it, and replays it on each use."""

    findings: Findings
    messages: list[Message]
    """The texts that went through the translator, if it records them."""
    files: set[str]
    """The game's files that were read."""


class RenderContext(Evaluation):
    """Gives elements the game's colours, fonts, pictures and words, and logs what they use.

    Each piece is drawn with a context of its own, so that drawing it changes nothing shared.
    """

    def __init__(self, setup: RenderSetup, translator: Translator) -> None:
        super().__init__(translator)
        self.setup, self.game, self.options = setup, setup.game, setup.options
        self.typesetter, self.colors = setup.assets.typesetter, setup.assets.palette.signature
        self.files: set[str] = set()
        self.compiled = 0
        """How many elements have been compiled, which is limited."""

    def fork(self) -> RenderContext:
        """Returns a context for the same game, with an empty log."""
        return RenderContext(self.setup, self.translator.fork())

    @property
    def log(self) -> RenderLog:
        return RenderLog(self.translator.findings, self.translator.messages, self.files)

    def replay(self, log: RenderLog) -> None:
        """Adds another log to this context's."""
        findings, messages, files = log
        self.translator.findings.merge(findings)
        self.translator.messages += messages
        self.files |= files

    def logged(self, draw: Callable[[], T]) -> tuple[T, RenderLog]:
        """Calls `draw`, and returns its result with all that it added to the log."""
        outer = self.translator, self.files
        self.translator, self.files = self.translator.fork(), set()
        log = self.log
        try:
            return draw(), log
        finally:
            self.translator, self.files = outer
            self.replay(log)

    def cached(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Returns the result of `draw`, which is called once for all pieces that use this key."""
        cache = self.setup.cache
        if key in cache:
            self.replay(cache[key][1])
        else:
            cache[key] = self.logged(draw)
        result: T = cache[key][0]
        return result

    @property
    def rtl(self) -> bool:
        return self.typesetter.rtl

    def paint(self, name: str, default: str = "") -> Color | None:
        """Returns the colour of this name, or None for `none`. Raises `Problem`."""
        return self.setup.assets.palette.paint(name, default)

    def color(self, name: str, default: str = "") -> Color:
        """Returns the colour of this name; `none` is transparent. Raises `Problem`."""
        return self.setup.assets.palette.color(name, default)

    def place_image(
        self, name: str, at: Origin, box: Box, fit: Fit = "contain", tint: Color | None = None
    ) -> Placed:
        """Returns a picture file, placed in a box. Raises `Problem`."""
        try:
            return self.setup.assets.images(at).place(name, at, box, fit, tint)
        finally:
            self._log_image(name, at)

    def icon(self, name: str, color: Color | None = None) -> Drawing | None:
        """Returns the icon of this name, or None if there is none. `color` replaces its own."""
        drawing, problem = self.setup.assets.icon(name, color)
        if file := self.setup.assets.icon_files.get(name):
            self._log_image(file, file.at)
            if problem:
                self.findings.report(problem, file.at)
        return drawing

    def spans(
        self, markup: str, at: Callable[[], Origin] | None = None, piece: str = ""
    ) -> tuple[Span, ...]:
        """Parses markup into styled runs and icons. With `at`, it reports misspelt icons."""
        if at and ":" in markup:
            for name, meant in misspelt_icons(markup, self._is_icon, self.setup.assets):
                message = f'there is no icon "{name}", so :{name}: prints as typed'
                hint = f"did you mean :{meant}:? To print it as it is, write \\:{name}:"
                self.findings.warning("unknown-icon", message, at(), hint, piece)
        spans = parse_markup(markup, self._is_icon, self.run_style)
        return self.terms().styled(spans) if self.game.glossary else spans

    def terms(self) -> TermFinder:
        """Returns the finder of the glossary's terms. Only the first call logs anything."""
        if "glossary" not in self.setup.cache:
            from kitpress.layout.glossary import read_glossary

            known = self.run_style, self._is_icon, self.setup.assets.icon_files
            self.cached("glossary", lambda: read_glossary(self.game, self.translator, *known))
        finder: TermFinder = self.setup.cache["glossary"][0]
        return finder

    def run_style(self, name: str) -> SpanStyle | None:
        """Returns what one of the game's `styles` does to a run, or None if there is none."""
        if name not in self.game.styles:
            return None
        return self.cached(
            ("run style", name),
            lambda: read_run_style(name, self.game, self.setup.assets, self.findings),
        )

    def report_missing_glyphs(self, missing: str, at: Origin, piece: str = "") -> None:
        """Reports the characters, if any, that no font could draw."""
        if missing:
            message = f"no font has a glyph for {_describe_characters(missing)}"
            hint = "use another character, or add a font that has it under `fonts`"
            self.findings.error("missing-glyph", message, at, hint, piece)

    def report_missing_icu(self) -> None:
        """Warns, once for each language, that lines may break inside words."""
        warn_without_icu(self.findings, self.translator.language, self.game.at("language"))

    def _is_icon(self, name: str) -> bool:
        if name in self.game.icons:
            return self.icon(name) is not None
        return name in self.setup.assets.icon_files or bool(self.setup.assets.emoji(name))

    def _log_image(self, name: str, at: Origin) -> None:
        """Logs a picture's files, words and warnings. It runs at each use, cached or not."""
        for fault in self.setup.assets.images(at).warnings(name):
            self.findings.warning("partial-picture", fault.message, at, fault.hint)
        if not at.built_in:
            self.files |= self.setup.assets.images(at).files(name)
            for words, place in self.setup.assets.images(at).words(name):
                room = f"about {len(words)} characters; it does not shrink"
                self.translator.text(words, PICTURE, place, room)


def _describe_characters(characters: str) -> str:
    named = (
        f"{char if char.isprintable() else ''} U+{ord(char):04X} {unicodedata.name(char, '')}"
        for char in list(dict.fromkeys(characters))[:5]
    )
    return ", ".join(name.strip() for name in named)
