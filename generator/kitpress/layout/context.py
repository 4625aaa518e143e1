"""Everything that it takes to draw one game in one language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kitpress.artwork import PRINT_DPI, ImageCache
from kitpress.content import (
    Component,
    Folder,
    FontFiles,
    Game,
    Phrase,
    Scalar,
    Value,
    origin,
    templates,
)
from kitpress.expressions import Names, Scope, as_cells
from kitpress.findings import BUILT_IN, Findings, Origin, Problem, did_you_mean
from kitpress.layout.compiler import compile_layout
from kitpress.layout.component_renderer import ComponentRenderer
from kitpress.layout.element import MIN_DPI, Element, Face, Frame, describe_characters
from kitpress.layout.elements import ELEMENTS
from kitpress.layout.palette import Palette
from kitpress.scene import Color, Drawing, Group, Size, paths, trim_outline
from kitpress.text import BUILT_IN_FONTS, Family, Span, Typesetter, check_font, parse_markup
from kitpress.translate import Translator

_CLEAR = Color(1, 1, 1, 0)


@dataclass(eq=False)
class RenderContext:
    game: Game
    findings: Findings
    translator: Translator
    components: Mapping[str, Component] = field(default_factory=dict)
    """The engine's and the game's, merged."""
    values: Mapping[str, object] = field(default_factory=dict)
    """What rule text may name; a layout finds them under `facts`."""
    added: tuple[str, ...] = ()
    """The ids of the optional components that this kit holds."""
    engine: Any = None
    elements: Mapping[str, type[Element]] = field(default_factory=dict)
    low_ink: bool = False
    bleed: float = 3
    dpi: float = PRINT_DPI
    """What pictures are scaled down to."""
    draft: bool = False
    """Text that does not fit is marked, and is only a warning."""

    def __post_init__(self) -> None:
        self.elements = {**ELEMENTS, **self.elements}
        self.paint = Palette(self.game, self.findings, low_ink=self.low_ink).paint
        self.typesetter = Typesetter(self.translator.language, self._fonts(), self.inline_icon)
        self.rtl = self.typesetter.rtl
        self.gallery = ImageCache(self.game.folder, self.typesetter, max(self.dpi, PRINT_DPI))
        self._built_in_gallery = ImageCache(templates(), self.typesetter)
        self._icons: dict[tuple[str, Color | None], Drawing | None] = {}
        self._designs: dict[str, ComponentRenderer] = {}
        for file in self.game.icons.values():
            with self.findings.catching(at := origin(file, self.game.at("icons"))):
                self.game.folder.path(file, at)

    def color(self, name: str, default: str = "") -> Color:
        """From the palette, else from CSS, else `default`. Raises a problem."""
        return self.paint(name, default) or _CLEAR

    def folder_of(self, at: Origin) -> Folder:
        """Where a path that was written at this origin starts from."""
        return templates() if at.built_in else self.game.folder

    def gallery_of(self, at: Origin) -> ImageCache:
        return self._built_in_gallery if at.built_in else self.gallery

    @cached_property
    def icon_files(self) -> Mapping[str, Scalar]:
        files = sorted((templates().root / "icons").glob("*.svg"))
        built_in = {f.stem: Scalar(f"icons/{f.name}", Origin(BUILT_IN + "icons")) for f in files}
        own = {n: Scalar(f, origin(f, self.game.at("icons"))) for n, f in self.game.icons.items()}
        return built_in | own

    def icon(self, name: str, color: Color | None = None) -> Drawing | None:
        """The game's icon of that name, else the built-in one. A colour replaces its own."""
        if (name, color) not in self._icons:
            drawing = None
            if file := self.icon_files.get(name):
                tint = color or (self.color("ink") if file.at.built_in else None)
                drawing = Drawing(Group(()), Size(1, 1))
                with self.findings.catching(file.at):
                    drawing = self.gallery_of(file.at).drawing(file, file.at, tint)
            self._icons[name, color] = drawing
        return self._icons[name, color]

    def inline_icon(self, name: str, color: Color) -> Drawing | None:
        """Within text, a built-in icon takes the text's colour, and the game's keeps its own."""
        return self.icon(name, None if name in self.game.icons else color)

    def spans(self, markup: str) -> tuple[Span, ...]:
        return parse_markup(markup, self.icon_files.__contains__)

    def report_text(self, missing: str, at: Origin, piece: str = "") -> None:
        """Reports the characters, if any, that no font could draw."""
        if missing:
            message = f"no font has a glyph for {describe_characters(missing)}"
            hint = "use another character, or add a font that has it under `fonts`"
            self.findings.error("missing-glyph", message, at, hint, piece)

    @cached_property
    def names(self) -> Names:
        """What every layout may name."""
        game = self.game
        about = {
            "title": Phrase(game.title, game.at("title"), "title"),
            "tagline": Phrase(game.tagline, game.at("tagline"), "tagline"),
            "credits": [Phrase(c, origin(c, game.at("credits")), "credit") for c in game.credits],
            "language": self.translator.language,
            "rtl": self.rtl,
            "players": {"min": game.players.min, "max": game.players.max},
            **{key: getattr(game, key) for key in ("version", "age", "minutes")},
        }
        facts: dict[str, Any] = {}
        for name, value in self.values.items():
            head, dot, rest = name.partition(".")
            if not dot:
                facts[name] = value
            elif isinstance(within := facts.get(head, {}), Mapping):
                facts[head] = {**within, rest: value}
        constants = {"game": about, "params": game.params, "facts": facts}
        return Names({name: as_cells(value) for name, value in constants.items()}, self.translator)

    def draw(
        self,
        layout: Value,
        size: Size,
        values: Mapping[str, str] | None = None,
        min_dpi: int = MIN_DPI,
    ) -> Drawing:
        """Any layout, clipped to its size."""
        local = {name: as_cells(value) for name, value in (values or {}).items()}
        names = Names(self.names.constants, self.translator).plus(*local)
        frame = Frame(Face(self, size, min_dpi=min_dpi), size.box, Scope(names, None, local))
        nodes: tuple[Any, ...] = ()
        with self.findings.catching(layout.at):
            nodes = tuple(compile_layout(layout, names, self).draw(frame))
        return Drawing(Group(nodes, clip=paths.rectangle(size.box)), size)

    def designs(self, component: str) -> ComponentRenderer:
        if component not in self._designs:
            if component not in self.components:
                hint = did_you_mean(component, self.components)
                raise Problem("bad-value", f'there is no component named "{component}"', hint)
            self._designs[component] = ComponentRenderer(
                component, self.components[component], self
            )
        return self._designs[component]

    def face(self, component: str, row: int | str = 0, side: str = "front") -> Drawing:
        """One side of a piece, by its row's index or id, clipped to its shape."""
        designs = self.designs(component)
        piece = designs.piece(designs.find(row))
        node = piece.front if side == "front" else piece.back
        clip = trim_outline(designs.component.shape, designs.size)
        return Drawing(Group(() if node is None else (node,), clip=clip), designs.size)

    def _fonts(self) -> dict[str, Family | str]:
        fonts: dict[str, Family | str] = {}
        for name, files in self.game.fonts.items():
            # A font that cannot be read is reported here, and not again wherever it is used.
            fonts[name] = "noto-sans"
            with self.findings.catching(files.at()):
                fonts[name] = (
                    files.regular if files.regular in BUILT_IN_FONTS else self._family(files)
                )
        return fonts

    def _family(self, files: FontFiles) -> Family:
        def found(key: str) -> str:
            name = getattr(files, key)
            if "." not in name:
                hint = did_you_mean(name, BUILT_IN_FONTS)
                message = f'"{name}" is neither a font file nor a built-in font'
                raise Problem("missing-file", message, hint, files.at(key))
            path = self.game.folder.path(name, files.at(key))
            check_font(path)
            return str(path)

        others = (getattr(files, key) and found(key) for key in Family._fields[1:])
        return Family(found("regular"), *others)
