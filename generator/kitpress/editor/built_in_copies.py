"""Copies one of kitpress's layouts into a game, so that the game can change it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from textwrap import dedent

from kitpress.content import GAME_FILE, Scalar, SourceText, Value, templates
from kitpress.content.themes import built_in_layouts
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Written, as_plain, value_at
from kitpress.editor.snapshot import Face
from kitpress.editor.splices.yaml_file import NodePath, YamlFile
from kitpress.editor.splices.yaml_text import Plain, one_line
from kitpress.expressions import PIECE, ROW, is_computed
from kitpress.findings import BUILT_IN, Origin, UsageError
from kitpress.translate.catalogue import OWN, built_in_catalogue, own_words

_FILE = re.compile(r"([\w/-]+/)[^/]*\.(svg|yaml)")
_BARE_EXPRESSIONS = ("if", "repeat")
_NOT_COLUMNS = {ROW, PIECE, "item", "index", "cell", "sin", "cos", "sqrt", "floor", "ceil"}


def owned(edit: Edit, face: Face, written: Written) -> Written:
    """Returns where the game can change an element. A built-in one is copied in first."""
    if not written.file.startswith(BUILT_IN):
        edit.require_seen(written.file)
        return written
    file, path = written.file.removeprefix(BUILT_IN), written.path
    game = edit.game.document.project.game
    names = {each: name for name, each in built_in_layouts(game.theme).items()}
    if file in names:
        copy = _copy(edit, f"layouts/{names[file]}.yaml", _text(file))
        _register(edit, names[file], copy if file.startswith("themes/") else _lenient(edit, copy))
        return Written(copy, path)
    if path[:1] == ("layouts",):
        return _copy_part(edit, written)
    if path[:1] == ("styles",) or file.endswith("styles.yml"):
        return _copy_style(edit, written)
    owned_side(edit, face)
    if not edit.has_new(file):
        raise UsageError("This element belongs to the game's engine, and cannot be changed.")
    return Written(file, path)


def owned_side(edit: Edit, face: Face) -> Written:
    """Returns the list of elements that is a side of a component, after making it the game's."""
    game = edit.game.document.project.game
    side: Value | None = getattr(edit.game.document.project.components[face.component], face.side)
    here = written_at(edit, ("components", face.component, face.side))
    if isinstance(side, Scalar) and side.at.built_in and "." in side:
        copy = _copy(edit, side, _text(side), exact=True)
        edit.set(*here, _lenient(edit, copy))
        return Written(copy, ())
    if isinstance(side, Scalar) and game.folder.exists(side) and not side.at.built_in:
        file = edit.game.value(side).at.file
        here = Written(file, ())
    elif isinstance(side, Scalar) or side is None:
        edit.set(*here, [{"type": "use", "layout": str(side)}] if side else [])
    elif side.at.built_in:
        edit.set(*here, as_plain(side))
    else:
        kind = "sequence" if isinstance(side, list) else "mapping"
        here = Written(side.at.file, edit.yaml(side.at.file).path_at(side.at, kind) or ())
    node = edit.yaml(here.file).find(here.path)
    if node is None or node.kind != "sequence":
        edit.set(*here, [as_plain(side)] if node and node.kind == "mapping" and side else [])
    return here


def written_at(edit: Edit, path: NodePath) -> Written:
    """Returns where a key of game.yaml is, following any key that names another file."""
    file, start = GAME_FILE, 0
    for end in range(1, len(path)):
        node = edit.yaml(file).find(path[start:end])
        if (
            node
            and node.kind == "scalar"
            and node.text.lower().endswith((".yaml", ".yml", ".json"))
        ):
            file, start = edit.game.value(node.text).at.file, end
    return Written(file, path[start:])


def in_source_language(edit: Edit, text: str) -> bytes:
    """Returns a built-in YAML file with kitpress's own words in the game's language."""
    file = YamlFile(SourceText(text.encode(), "copy.yaml"))
    shipped = built_in_catalogue(edit.game.document.project.game.language)
    entries, known = shipped.current() if shipped else {}, own_words().current()
    for path, node in list(file.walk()):
        if (OWN, english := node.text.strip()) in known:
            entry = entries.get((OWN, english))
            words = entry.translation if entry and entry.done else node.text
            file, edit.own_words[words.strip()] = file.set(path, words), english
    return file.source.data


def _text(file: str) -> str:
    return templates().text(file, Origin(BUILT_IN + file))


def _register(edit: Edit, name: str, layout: Plain) -> None:
    edit.set(*written_at(edit, ("layouts", name)), layout)


def _copy(edit: Edit, name: str, text: str, *, exact: bool = False) -> str:
    """Adds a layout to the game, with the built-in files that it names, under the same names."""
    copy = edit.create(name, in_source_language(edit, text), reuse=exact)
    if exact and copy != name:
        raise UsageError(f"The game has a file {name} already. Rename it first.")
    for file in list(_files_named(edit.yaml(copy))):
        if file.endswith(".yaml") and not edit.has_new(file):
            _copy(edit, file, _text(file), exact=True)
        elif not edit.has_new(file):
            edit.create(file, templates().read(file, Origin(file)), reuse=True)
    return copy


def _files_named(layout: YamlFile) -> Iterator[str]:
    for _, node in layout.walk():
        if named := _FILE.fullmatch(node.text):
            pattern = re.sub(r"\{\{.*\}\}", "*", PurePosixPath(node.text).name)
            found = sorted((templates().root / named[1]).glob(pattern))
            yield from (named[1] + path.name for path in found)


def _copy_part(edit: Edit, written: Written) -> Written:
    """Copies one of the layouts that are written inside a theme's file."""
    theme, name = edit.game.yaml(written.file), str(written.path[1])
    node = theme.find(written.path[:2])
    assert node is not None
    line_start = theme.source.text.rfind("\n", 0, node.start) + 1
    text = " " * (node.start - line_start) + theme.source.text[node.start : node.end]
    if any(each.kind == "alias" for each in node.walk()):
        value = as_plain(value_at(edit.game, Written(written.file, written.path[:2])))
        text = "\n".join(f"- {one_line(item)}" for item in value)
    copy = _copy(edit, f"layouts/{name}.yaml", dedent(text) + "\n")
    _register(edit, name, copy)
    return Written(copy, written.path[2:])


def _copy_style(edit: Edit, written: Written) -> Written:
    """Copies the key of a theme's style that holds the element."""
    path = written.path[1:] if written.path[0] == "styles" else written.path
    key = Written(written.file, written.path[: len(written.path) - len(path) + 2])
    here = written_at(edit, ("styles", *path[:2]))
    edit.set(*here, as_plain(value_at(edit.game, key)))
    return Written(here.file, (*here.path, *path[2:]))


def _lenient(edit: Edit, file: str) -> Plain:
    """Returns a layout that draws `file`. As in a built-in one, a missing column is blank."""
    import jinja2
    from jinja2 import nodes

    layout, names, styles = edit.yaml(file), set[str](), edit.game.document.project.game.styles
    for path, node in list(layout.walk()):
        key = path[-1] if path else ""
        bare = key in _BARE_EXPRESSIONS and node.text and "{{" not in node.text
        if key == "style" and node.kind == "scalar" and node.text not in styles:
            edit.set(*written_at(edit, ("styles", node.text)), {})
        elif bare or is_computed(node.text):
            tree = jinja2.Environment().parse(f"{{{{ {node.text} }}}}" if bare else node.text)
            names |= {name.name for name in tree.find_all(nodes.Name)}
    names -= {*_NOT_COLUMNS, *edit.game.document.context.setup.constants}
    blanks = {name: f"{{{{ {name}|default('') }}}}" for name in sorted(names)}
    if not blanks:
        return file
    text = "".join(f'    {name}: "{value}"\n' for name, value in blanks.items())
    opening = "# The columns that the layout reads. Each is blank if the table lacks it.\n"
    wrapper = f"{opening}- type: use\n  layout: {file}\n  with:\n{text}"
    return edit.create(f"{file.removesuffix('.yaml')}-columns.yaml", wrapper.encode())
