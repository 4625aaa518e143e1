"""Refreshes templates/locales/ from the source: `python tools/own_words.py [NEW_LANGUAGE...]`.

kitpress's own words are the literal first arguments of `own(...)`, and the text in the engines'
templates. Drawing the bundled games then adds any that a template computes.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from kitpress import bundled
from kitpress.content import Folder, MappingNode, SequenceNode, Value, read_language, templates
from kitpress.findings import Findings, Origin
from kitpress.kit.translating import Words
from kitpress.translate import catalogue_files, has_words
from kitpress.translate.catalogue import LOCALES, OWN, Catalogue, CatalogueEntry, load_catalogue
from kitpress.translate.flags import ICU_FLAG
from kitpress.translate.update import updated

ROOT = Path(__file__).resolve().parents[1]
WORDED = {"body", "caption", "example", "heading", "list", "name", "needs", "note", "ruling"}
WORDED |= {"text", "then", "title"}
"""The keys of templates whose values are printed."""
MARKED = re.compile(r"""_\((['"])(.+?)\1\)""")


def own_entries() -> list[CatalogueEntry]:
    entries: dict[str, CatalogueEntry] = {}
    for text, path in (*in_code(), *in_templates()):
        if has_words(text):
            flags = [ICU_FLAG] if "{" in text else []
            entry = entries.setdefault(text.strip(), CatalogueEntry(OWN, text.strip(), flags=flags))
            # No line numbers, which would change every catalogue with every edit.
            entry.places = sorted({*entry.places, path.relative_to(ROOT).as_posix()})
    for folder in bundled.games().values():
        words = Words.of(Folder(folder), Findings())
        for seen in words.entries if words else ():
            if seen.context == OWN and seen.notes:
                entries.setdefault(seen.source, CatalogueEntry(*seen.key, flags=seen.flags))
    return list(entries.values())


def in_code() -> Iterator[tuple[str, Path]]:
    for path in sorted((ROOT / "generator").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(attr="own") | ast.Name("own"), [first, *_]):
                    if not isinstance(first, ast.Constant):
                        raise SystemExit(f"{path}:{node.lineno}: own() takes a literal")
                    yield str(first.value), path


def in_templates() -> Iterator[tuple[str, Path]]:
    root = templates().root
    for path in sorted([*root.glob("engines/**/*.yaml"), *root.glob("layouts/**/*.yaml")]):
        name = path.relative_to(root).as_posix()
        for text in printed(templates().yaml(name, Origin(name), Findings()), worded=True):
            yield text, path


def printed(value: Value, worded: bool) -> Iterator[str]:
    if isinstance(value, MappingNode):
        for key, inner in value.items():
            names_an_icon = key == "name" and "type" in value
            is_cells = key == "table" and isinstance(inner, SequenceNode)
            yield from printed(inner, is_cells or (key in WORDED and not names_an_icon))
    elif isinstance(value, SequenceNode):
        for inner in value:
            yield from printed(inner, worded)
    elif "{{ " in value or "{%" in value:
        yield from (match[2] for match in MARKED.finditer(value))
    elif worded:
        yield str(value)


def refreshed(new_languages: tuple[str, ...] = ()) -> dict[Path, str]:
    """What each file of templates/locales/ should hold."""
    entries, folder = own_entries(), templates().root / LOCALES
    files = {folder / f"{OWN}.pot": updated(Catalogue(), entries, "", OWN).as_po()}
    for language in (*catalogue_files(templates()), *new_languages):
        catalogue = updated(
            load_catalogue(templates(), language) or Catalogue(), entries, language, OWN
        )
        files[folder / f"{language}.po"] = catalogue.as_po()
    return files


if __name__ == "__main__":
    for file, content in refreshed(tuple(map(read_language, sys.argv[1:]))).items():
        file.write_text(content, encoding="utf-8", newline="\n")
        print(file.relative_to(ROOT))
