"""Reads the built-in themes, and finds the layout that a name means in a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cache

from kitpress.content.binder import bind
from kitpress.content.folder import templates
from kitpress.content.font_files import FontFiles
from kitpress.content.model import Model, keyed
from kitpress.content.values import MappingNode, Value
from kitpress.findings import BUILT_IN, Findings, Origin, Problem, did_you_mean

_AT = Origin(BUILT_IN + "themes")


@keyed
class Theme(Model):
    """A file in `templates/themes/`. Its keys mean what they do in `game.yaml`."""

    title: str = ""
    description: str = ""
    palette: Mapping[str, str] = field(default_factory=dict)
    palette_low: Mapping[str, str] = field(default_factory=dict)
    fonts: Mapping[str, FontFiles] = field(default_factory=dict)
    styles: Mapping[str, Value] = field(default_factory=dict)
    layouts: Mapping[str, Value] = field(default_factory=dict)
    painted_icons: bool = True
    """False where the theme keeps to line drawings, whatever the game asks."""


def theme_names() -> list[str]:
    return _stems("themes")


def read_theme_name(text: str) -> str:
    """Returns a theme's name, however it is capitalised or hyphenated. Raises `Problem`."""
    name, known = "".join(filter(str.isalnum, text.casefold())), theme_names()
    if name == "none" or name in known:
        return name.removeprefix("none")
    hint = did_you_mean(name, known, f"write one of: {', '.join(known)}")
    raise Problem("bad-value", f'there is no theme named "{text[:40]}"', hint)


@cache
def read_theme(name: str) -> Theme:
    """Returns a theme, with the styles that all themes share under its own."""
    findings, folder = Findings(), templates()
    theme = bind(Theme, folder.yaml(f"themes/{name}.yaml", _AT, findings), folder, findings)
    shared = folder.yaml("themes/shared/styles.yml", _AT, findings)
    assert theme is not None, name
    assert isinstance(shared, MappingNode)
    assert not findings.failed, list(findings)
    return replace(theme, styles=merge_styles(shared, theme.styles))


def merge_styles(under: Mapping[str, Value], over: Mapping[str, Value]) -> dict[str, Value]:
    """Returns both sets of styles. A style that is in both has the keys of both."""
    merged = {**under, **over}
    for name, style in over.items():
        if isinstance(style, MappingNode) and isinstance(base := under.get(name), MappingNode):
            merged[name] = MappingNode({**base, **style}.items(), style.at)
    return merged


def built_in_layouts(theme: str) -> dict[str, str]:
    """Returns the file of each built-in layout, by name. With a theme, more have a name."""
    folders = ("layouts", "themes/shared") if theme else ("layouts",)
    return {name: f"{folder}/{name}.yaml" for folder in folders for name in _stems(folder)}


@cache
def _stems(folder: str) -> list[str]:
    return sorted(file.stem for file in (templates().root / folder).glob("*.yaml"))
