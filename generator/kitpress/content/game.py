"""Defines the keys of `game.yaml`, and loads a game."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import field, replace
from typing import Annotated, Any, Literal

from kitpress.content.binder import bind, fields, is_blank, unknown_key
from kitpress.content.check import Check
from kitpress.content.component import Component, Count
from kitpress.content.folder import Folder
from kitpress.content.font_files import FontFiles
from kitpress.content.model import Between, Doc, Model, Parser, Rows, keyed
from kitpress.content.scalars import quoted, read_number
from kitpress.content.table import Table
from kitpress.content.table_resolver import TableResolver
from kitpress.content.themes import merge_styles, read_theme, read_theme_name
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.content.yaml_file import read_yaml
from kitpress.findings import Findings, Origin, Problem, UsageError, did_you_mean

GAME_FILE = "game.yaml"
FORMAT = 1
_SETTINGS = ("title", "tagline", "language", "players", "version", "age", "minutes", "credits")


def read_language(text: str) -> str:
    """Returns a BCP 47 tag in its usual letter case: `pt_br` becomes `pt-BR`."""
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,4}", text):
        hint = "write a code such as en, fr or pt-BR"
        raise Problem("bad-value", f"{quoted(text)} is not a language code", hint)
    language, *rest = re.split("[-_]", text.lower())
    cased = ({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)
    return "-".join([language, *cased])


@keyed
class Players(Model):
    """How many can play: a mapping, one number, or a range such as 2-4."""

    min: Annotated[int, Between(1, 100), Doc("The fewest players")] = 2
    max: Annotated[int, Between(1, 100), Doc("The most players")] = 4

    @classmethod
    def expand(cls, value: Value) -> Value:
        if not isinstance(value, Scalar):
            return value
        ends = [Scalar(end.strip(), value.at) for end in re.split("[-–—]| to ", value, maxsplit=1)]
        if any(end and read_number(end) is None for end in ends):
            message = f"{quoted(value)} is not a number of players"
            raise Problem("bad-value", message, "write 2, or a range such as 2-4", value.at)
        return MappingNode([("min", ends[0]), ("max", ends[-1])], value.at)

    def __post_init__(self) -> None:
        if self.min <= self.max:
            return
        if self.given("min") and self.given("max"):
            message = f"the fewest players ({self.min}) are more than the most ({self.max})"
            raise Problem("bad-value", message, "swap min and max", self.at("min"))
        only = self.min if self.given("min") else self.max
        vars(self).update(min=only, max=only)


@keyed
class LanguageKeys(Model):
    """What one language prints with, in place of the game's own."""

    fonts: Annotated[Mapping[str, FontFiles], Doc("Fonts to use in place of the game's")] = field(
        default_factory=dict
    )
    styles: Annotated[Mapping[str, Value], Doc("Keys to change in the game's styles")] = field(
        default_factory=dict
    )
    icons: Annotated[Mapping[str, str], Doc("Icons to use in place of the game's")] = field(
        default_factory=dict
    )
    pictures: Annotated[
        Mapping[str, str], Doc("For each of the game's picture files, the one to print instead")
    ] = field(default_factory=dict)


@keyed
class GlossaryTerm(Model):
    """A word of the game's, with its meaning and its look."""

    term: Annotated[str, Doc("The word or phrase")]
    text: Annotated[str, Doc("What the term means")] = ""
    style: Annotated[str, Doc("The style that it takes wherever markup is read")] = ""
    icon: Annotated[str, Doc("The icon that stands before it")] = ""


@keyed
class GameFile(Model):
    """The keys that every game has, whatever its engine."""

    format: Annotated[int, Doc("The version of this format. Any but 1 is refused")] = FORMAT
    title: Annotated[str, Doc("The game's name. By default, its folder's")] = ""
    tagline: Annotated[str, Doc("One line under the title")] = ""
    language: Annotated[
        str,
        Parser(read_language, "a language code"),
        Doc("The language that the game is written in, as a BCP 47 tag such as `pt-BR`"),
    ] = "en"
    engine: Annotated[str, Doc("`routes` or `loop`. An engine adds keys of its own")] = ""
    players: Annotated[Players, Doc("`2-4` (the default), `2`, or `{min: 2, max: 4}`")] = field(
        default_factory=Players
    )
    version: Annotated[str, Doc("The game's version, such as `1.10`")] = ""
    age: Annotated[str, Doc("The youngest player's age, in years")] = ""
    minutes: Annotated[str, Doc("How long a game lasts, such as `20-30`")] = ""
    credits: Annotated[tuple[str, ...], Doc("A line, or a list of lines")] = ()
    theme: Annotated[
        str, Parser(read_theme_name, "a theme's name"), Doc("A whole look, such as fantasy")
    ] = ""
    painted_icons: Annotated[
        bool, Doc("Whether icons have their natural colours, in text, on boards and in a theme")
    ] = False
    palette: Annotated[
        Mapping[str, str], Doc("Colours by name. `ink`, `paper` and `accent` are always there")
    ] = field(default_factory=dict)
    palette_low: Annotated[
        Mapping[str, str], Doc("Colours that replace the palette's with `--ink low`")
    ] = field(default_factory=dict)
    fonts: Annotated[
        Mapping[str, FontFiles],
        Doc("Fonts by name, such as `body`: a file, a built-in font or a family"),
    ] = field(default_factory=dict)
    icons: Annotated[
        Mapping[str, str], Doc("Icons by name: a picture file, or a name at Iconify")
    ] = field(default_factory=dict)
    styles: Annotated[Mapping[str, Value], Doc("Named defaults for the elements of layouts")] = (
        field(default_factory=dict)
    )
    languages: Annotated[
        Mapping[str, LanguageKeys], Doc("Each language's own fonts, styles, icons and pictures")
    ] = field(default_factory=dict)
    layouts: Annotated[
        Mapping[str, Value],
        Doc("Layouts by name. One replaces a built-in or a theme's layout of that name"),
    ] = field(default_factory=dict)
    print: Annotated[Value | None, Doc("Defaults for the options of `build`")] = None
    presets: Annotated[Mapping[str, Value], Doc("Named sets of options for `build`")] = field(
        default_factory=dict
    )
    accept: Annotated[tuple[str, ...], Doc("Warning codes to let pass")] = ()
    tables: Annotated[Mapping[str, Table], Doc("Tables by name")] = field(default_factory=dict)
    glossary: Annotated[Rows[GlossaryTerm], Doc("The game's terms, with their styles")] = ()
    components: Annotated[
        Mapping[str, Component], Doc("The decks, boards and other sets of pieces, by id")
    ] = field(default_factory=dict)
    checks: Annotated[tuple[Check, ...], Doc("Rules that the content must keep")] = ()
    rules: Annotated[Value | None, Doc("Sections, inline or in a YAML or Markdown file")] = None
    rule_columns: Annotated[
        Literal["1", "2"], Doc("The columns on a page of rules. One suits many large pictures")
    ] = "2"
    needs: Annotated[
        tuple[Value, ...], Doc("What players must find besides the kit, as a list of lines")
    ] = ()
    box: Annotated[
        Mapping[str, Count], Doc("Counts that components and facts must match, as in `{cards: 52}`")
    ] = field(default_factory=dict)
    cover: Annotated[
        Value | None, Doc("A layout of 180 x 90 mm that heads the cover and the rulebook")
    ] = None


@keyed
class Game(GameFile):
    """A loaded game: the keys of `game.yaml`, its folder, and its engine's sections."""

    folder: Folder
    sections: Any = None
    """The engine's model; None without an engine, or if it could not be read."""
    params: Mapping[str, Any] = field(default_factory=dict)


def load_game(
    folder: Folder,
    sections_of: Callable[[Scalar], type[Model]],
    findings: Findings,
    params: Mapping[str, str] | None = None,
    tables: Callable[[Folder, MappingNode, Callable[[], Game]], TableResolver] | None = None,
) -> Game | None:
    """Loads a game, without the values that it reports as bad. `params` override the game's.

    `tables` makes the reader of named and computed tables. Without it, only plain ones are read.
    """
    top = Origin(GAME_FILE)
    try:
        entries = _top_entries(folder, findings)
        engine = entries.get("engine")
        if engine and not isinstance(engine, Scalar):
            raise Problem("bad-value", "engine must be a name", "write a single name", engine.at)
        model = sections_of(engine) if engine and isinstance(engine, Scalar) else None
    except Problem as problem:
        findings.report(problem, top)
        return None
    with suppress(Problem):  # It is reported below, with the other keys.
        folder.language = read_language(str(entries.get("language", "")))
    common, own = fields(GameFile), fields(model) if model else {"params": None}
    misspelt = _report_unknown(entries, common, own, findings)
    written = _written_params(entries, folder, findings)
    if params:
        written = _override(written, params, model, folder)
    if tables:
        folder.tables = tables(folder, entries, lambda: _settings(entries, written, model, folder))
    file = bind(GameFile, _only(entries, common), folder, findings)
    if file is None:
        return None
    findings.accept |= {code.lower() for code in file.accept}
    title = file.title or Scalar(folder.name, top)
    game = replace(Game(**vars(file), folder=folder), title=title)
    game = _with_theme(game) if game.theme else game
    if model is None:
        return replace(game, params=written)
    sections = _only(entries, {*own, *misspelt})
    if written:
        sections["params"] = written
    return _with_sections(game, bind(model, sections, folder, findings))


def _with_theme(game: Game) -> Game:
    """Returns the game with its theme's colours, fonts, styles and layouts under its own."""
    theme = read_theme(game.theme)
    layouts = {**theme.layouts, **game.layouts}
    return replace(
        game,
        painted_icons=theme.painted_icons and game.painted_icons,
        palette={**theme.palette, **game.palette},
        palette_low={**theme.palette_low, **game.palette_low},
        fonts={**theme.fonts, **game.fonts},
        styles=merge_styles(theme.styles, game.styles),
        layouts=layouts,
        cover=Scalar("cover", layouts["cover"].at) if game.cover is None else game.cover,
    )


def _settings(
    entries: MappingNode, params: MappingNode, model: type[Model] | None, folder: Folder
) -> Game:
    """Returns the game with only the keys that a table's expressions can read."""
    file = bind(GameFile, _only(entries, _SETTINGS), folder, Findings()) or GameFile()
    game = Game(**vars(file), folder=folder, params=params)
    if section := fields(model).get("params") if model else None:
        with suppress(Problem):  # It is reported with the engine's sections.
            return replace(game, params=_by_key(section.read(params, folder, Findings())))
    return game


def _top_entries(folder: Folder, findings: Findings) -> MappingNode:
    value = folder.yaml(GAME_FILE, Origin(GAME_FILE), findings)
    if not isinstance(value, MappingNode):
        hint = "begin it with the lines `format: 1` and `title: ...`"
        raise Problem("bad-value", f"{GAME_FILE} must be a mapping of keys", hint, value.at)
    version = value.get("format")
    if version and not (isinstance(version, Scalar) and read_number(version) == FORMAT):
        message = f"this release of kitpress reads only format {FORMAT}"
        hint = f"upgrade kitpress, or write `format: {FORMAT}`"
        raise Problem("bad-value", message, hint, version.at)
    entries = MappingNode(value.items(), value.at)
    credits = entries.get("credits")
    if credits and isinstance(credits, Scalar):  # a sentence, which commas must not split
        entries["credits"] = SequenceNode([credits], credits.at)
    return entries


def _report_unknown(
    entries: MappingNode, common: Collection[str], own: Collection[str], findings: Findings
) -> list[str]:
    """Reports unknown keys, and returns those that are misspellings of the engine's keys."""
    misspelt = []
    for key in entries:
        if key not in common and key not in own and not key.startswith("x-"):
            problem = unknown_key(key, [*common, *own], entries.at)
            findings.report(problem, entries.at)
            misspelt += [key] if any(f'"{name}"' in problem.hint for name in own) else []
    return misspelt


def _only(entries: MappingNode, keys: Collection[str]) -> MappingNode:
    return MappingNode(((key, value) for key, value in entries.items() if key in keys), entries.at)


def _written_params(entries: MappingNode, folder: Folder, findings: Findings) -> MappingNode:
    value = entries.get("params", Scalar("", entries.at))
    with findings.catching(value.at):
        value = folder.inline_or_file(value, findings)
        if isinstance(value, MappingNode):
            return value
        if not is_blank(value):
            raise Problem("bad-value", "params must be a mapping", "write {name: value}", value.at)
    return MappingNode((), value.at)


def _override(
    written: MappingNode, params: Mapping[str, str], model: type[Model] | None, folder: Folder
) -> MappingNode:
    section = fields(model).get("params") if model else None
    known = fields(section.kind.model) if section else None
    merged = MappingNode(written.items(), written.at)
    for name, text in params.items():
        if name not in (names := written if known is None else known):
            raise UsageError(f"there is no param {quoted(name)}; {did_you_mean(name, names)}")
        found = Findings()
        with found.catching(written.at):
            is_nested = text.startswith(("[", "{"))
            value = read_yaml(text, GAME_FILE, found) if is_nested else Scalar(text, written.at)
            merged[Scalar(name, written.at)] = value
            if known:
                known[name].read(value, folder, found)
        for finding in found:
            raise UsageError(f"{name}: {finding.message}; {finding.hint}")
    return merged


def _with_sections(game: Game, sections: Model | None) -> Game:
    return replace(game, sections=sections, params=_by_key(getattr(sections, "params", None)))


def _by_key(params: Model | Mapping[str, Any] | None) -> Mapping[str, Any]:
    if not isinstance(params, Model):
        return params or {}
    return {key: getattr(params, field.name) for key, field in fields(type(params)).items()}
