"""`Project`: a game folder, read and given to its engine. It is the same in every language."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from kitpress import bundled
from kitpress.content import (
    GAME_FILE,
    SIZES,
    Component,
    Folder,
    Game,
    Model,
    Phrase,
    Scalar,
    SequenceNode,
    load_game,
    origin,
    overlay,
)
from kitpress.engines.interface import Engine
from kitpress.engines.registry import engine_class
from kitpress.findings import Findings, Problem, UsageError, did_you_mean
from kitpress.press import face_size
from kitpress.tables import GameTables, tables_of
from kitpress.translate import catalogue_files

GamePath = str | os.PathLike[str]


def find_game(game: GamePath) -> Folder:
    """Returns the folder for a path, a `game.yaml` or the name of a bundled game."""
    path, name = Path(game), os.fspath(game)
    if path.name == GAME_FILE and path.is_file():
        return Folder(path.parent)
    if (path / GAME_FILE).is_file():
        return Folder(path)
    if name in bundled.games():
        return Folder(bundled.games()[name])
    if path.is_dir():
        raise UsageError(f"{name} has no {GAME_FILE}. `kitpress new DIR` starts a game.")
    if path.is_file():
        raise UsageError(
            f"{name} is not a game folder or a {GAME_FILE}. "
            "`kitpress import FILE -o DIR` makes a game from a table."
        )
    listed = ", ".join(bundled.games())
    hint = did_you_mean(name, bundled.games(), f"give a folder, or one of: {listed}")
    raise UsageError(f'there is no game "{name}"; {hint}')


@dataclass(eq=False, repr=False)
class Project:
    game: Game
    engine: Engine | None
    findings: Findings

    @staticmethod
    def open(
        folder: Folder,
        findings: Findings,
        params: Mapping[str, str] | None = None,
        engine: GamePath | None = None,
    ) -> Project | None:
        """Reads a game, or returns None if too little is readable.

        `params` replace the game's. `engine` is the user's own Python file, which is run.
        """
        game = load_game(folder, _sections, findings, params, GameTables)
        if game is None or (game.engine and game.sections is None):
            return None
        if engine is not None:
            return Project(game, _custom_engine(game, findings, Path(engine)), findings)
        with findings.catching(game.at("engine")):
            named = engine_class(game.engine)(game, findings) if game.engine else None
            return Project(game, named, findings)
        return None

    @property
    def languages(self) -> list[str]:
        """The source language, then each that has a catalogue."""
        return list(dict.fromkeys([self.game.language, *catalogue_files(self.game.folder)]))

    @cached_property
    def components(self) -> dict[str, Component]:
        """The engine's components with the game's laid over them, except those with no size."""
        merged = dict(self.engine.components()) if self.engine else {}
        for name, made in merged.items():
            if made.rows:
                tables_of(self.game).add_engine_table(name, made.rows)
        for name, own in self.game.components.items():
            merged[name] = overlay(merged[name], own) if name in merged else own
        merged = {
            name: _blank(each) if _has_errors(each) else each for name, each in merged.items()
        }
        if not merged and not self.game.rules and not self.findings.failed:
            message, hint = "this game has nothing to print", "give it `components` or an `engine`"
            self.findings.error("bad-value", message, self.game.at(), hint)
        usable = {}
        for name, component in merged.items():
            with self.findings.catching(origin(name, component.at())):
                usable[str(name)] = self._sized(name, component, merged)
        return usable

    def _sized(self, name: str, component: Component, merged: Mapping[str, Component]) -> Component:
        if component.front is None or (component.size is None and not component.holds):
            key = "front" if component.front is None else "size"
            example = "a list of elements" if key == "front" else "poker, or 63 x 88"
            hint = did_you_mean(name, set(merged) - {name}, f"add `{key}`: {example}")
            raise Problem("bad-value", f'the component "{name}" has no {key}', hint)
        return replace(component, size=face_size(component, merged))

    @cached_property
    def facts(self) -> dict[str, object]:
        pieces = {name: self._pieces(component) for name, component in self.components.items()}
        return {"pieces": pieces, **(self.engine.facts() if self.engine else {})}

    def _pieces(self, component: Component) -> int:
        copies = sum(component.copies(self.findings))
        return copies // 6 if component.fold == "die" else copies

    def check(self) -> None:
        """Checks what is the same in every language: the rules of play, and the `box` counts."""
        if self.engine:
            with self.findings.catching(self.game.at("engine")):
                self.engine.check(self.findings)
        pieces = {name: self._pieces(component) for name, component in self.components.items()}
        counted = {name: n for name, n in self.facts.items() if isinstance(n, int)} | pieces
        if self.engine and not self.engine.loaded_completely:
            return
        for name, stated in self.game.box.items():
            at = origin(name, self.game.at("box"))
            if name in self.components and _has_errors(self.components[name]):
                continue
            if name in counted and counted[name] != stated:
                message = f"the box should hold {stated} for {name}, but there are {counted[name]}"
                self.findings.error("box-count", message, at, "mend the content, or this number")
            elif name not in counted:
                message = f'"{name}" is not a component, nor a figure that could be counted'
                self.findings.error("unknown-key", message, at, did_you_mean(name, counted))

    @cached_property
    def values(self) -> dict[str, object]:
        """The values that rule text can name. Layouts find them under `facts`."""
        game = self.game
        return {
            "title": Phrase(game.title, game.at("title"), "title"),
            "players": {"min": game.players.min, "max": game.players.max},
            **{key: value for key in ("age", "minutes") if (value := getattr(game, key))},
            **self.facts,
            **game.params,
            **(self.engine.placeholders() if self.engine else {}),
        }


def _custom_engine(game: Game, findings: Findings, file: Path) -> Engine:
    from kitpress.engines.custom.engine import CustomEngine

    if game.engine:
        raise UsageError(f'--engine: this game has the engine "{game.engine}", and takes no other')
    return CustomEngine(game, findings, file)


def _has_errors(component: Component) -> bool:
    return component.faulty("size", "rows", "front")


def _blank(component: Component) -> Component:
    """Returns an empty stand-in for a faulty component, so that its fault is reported once."""
    size, nothing = component.size or SIZES["poker"], SequenceNode([], component.at())
    return replace(component, size=size, front=nothing, back=None, fold=None)


def _sections(name: Scalar) -> type[Model]:
    try:
        return engine_class(name).sections
    except Problem as problem:
        problem.at = name.at
        raise
