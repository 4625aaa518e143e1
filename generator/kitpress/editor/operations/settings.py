"""Reads and changes the keys of the game and of a component, such as its title and its size."""

from __future__ import annotations

from typing import NamedTuple

from kitpress.content import GAME_FILE, SIZES, Component, GameFile, Model, fields
from kitpress.content.themes import read_theme, theme_names
from kitpress.editor.built_in_copies import written_at
from kitpress.editor.edit import Edit
from kitpress.editor.operations.properties import Control, Property
from kitpress.editor.workspace import Workspace
from kitpress.findings import UsageError
from kitpress.press.papers import millimetres

_GAME_KEYS = ("title", "tagline", "players", "age", "minutes")
_COMPONENT_KEYS = ("title", "size", "shape")


class ThemeInfo(NamedTuple):
    name: str
    title: str
    description: str


class Settings(NamedTuple):
    game: list[Property]
    component: list[Property]
    theme: str


def themes() -> list[ThemeInfo]:
    read = ((name, read_theme(name)) for name in theme_names())
    return [ThemeInfo(name, theme.title, theme.description) for name, theme in read]


def settings(workspace: Workspace, component: str) -> Settings:
    """Returns the settings of the game, and of a component unless that is blank."""
    document = workspace.shown().document
    game, of_component = document.project.game, {}
    players = "-".join(map(str, dict.fromkeys((game.players.min, game.players.max))))
    of_game = {key: str(getattr(game, key)) for key in _GAME_KEYS} | {"players": players}
    if component:
        renderer = document.renderer.component(component)
        named = next((name for name, size in SIZES.items() if size == renderer.size), "")
        size = named or millimetres(renderer.size).removesuffix(" mm")
        of_component = {"title": renderer.title, "size": size, "shape": renderer.component.shape}
    return Settings(
        [_property(GameFile, *item) for item in of_game.items()],
        [_property(Component, *item) for item in of_component.items()],
        game.theme,
    )


def set_setting(edit: Edit, component: str, key: str, value: str) -> None:
    """Sets a key of a component, or of the game if `component` is blank. Blank removes it."""
    if key not in (_COMPONENT_KEYS if component else (*_GAME_KEYS, "theme")):
        raise UsageError(f'"{key}" cannot be set here.')
    edit.refuse_new_errors()
    here = written_at(edit, ("components", component, key) if component else (key,))
    if value.strip():
        edit.set(*here, value.strip())
    else:
        edit.remove(*here)


def set_palette_color(edit: Edit, name: str, color: str) -> None:
    edit.require_seen(GAME_FILE)
    edit.refuse_new_errors()
    edit.set(*written_at(edit, ("palette", name)), color)


def _property(model: type[Model], key: str, value: str) -> Property:
    kind = fields(model)[key].kind
    choices = tuple(SIZES if key == "size" else kind.choices)
    label = "Name" if key == "title" and model is Component else key.capitalize()
    control: Control = "choice" if kind.choices else "line"
    return Property(key, label, control, value, choices=choices, help=kind.doc)
