"""Spells a value in YAML or JSON, in the style of the value that it replaces."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from kitpress.content.source_nodes import SourceNode

Plain: TypeAlias = "str | Sequence[Plain] | Mapping[str, Plain]"
"""A value without its place in a file. Numbers are text, as everywhere in a game."""

_BARE = re.compile(r"\w[\w .%/'()-]*(?<! )|-\d[\d.]*%?")
_BARE_IN_BLOCK = re.compile(r"\w(?:[^\s:#]| (?!$))*")
_JSON_LITERAL = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|true|false")
_ESCAPED = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Alias(str):
    """An alias, such as `*red`, by the name of its anchor."""


def plain(node: SourceNode | None) -> Plain:
    """Returns a node's value. Aliases are not expanded."""
    if node is None:
        return ""
    if node.kind == "mapping":
        return {key.text: plain(value) for key, value in node.entries()}
    if node.kind == "sequence":
        return [plain(child) for child in node.children]
    return Alias(f"*{node.text}") if node.kind == "alias" else node.text


def one_line(value: Plain, *, as_json: bool = False) -> str:
    """Returns a value on one line, with quotes only where they are needed."""
    if isinstance(value, str):
        is_bare = (_JSON_LITERAL if as_json else _BARE).fullmatch(value)
        return value if is_bare or isinstance(value, Alias) else _double_quoted(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(entry(*item, as_json=as_json) for item in value.items()) + "}"
    return "[" + ", ".join(one_line(item, as_json=as_json) for item in value) + "]"


def entry(key: str, value: Plain, *, as_json: bool = False) -> str:
    """Returns `key: value`, on one line."""
    written = _double_quoted(key) if as_json else one_line(key)
    return f"{written}: {one_line(value, as_json=as_json)}"


def block_lines(value: Plain) -> list[str]:
    """Returns the lines of a value in a new YAML file, with one key or item to a line."""
    if isinstance(value, str) or not value:
        return [one_line(value)]
    lines: list[str] = []
    if isinstance(value, Mapping):
        for key, item in value.items():
            if isinstance(item, str) or not item:
                lines.append(entry(key, item))
            else:
                lines += [f"{one_line(key)}:", *(f"  {line}" for line in block_lines(item))]
        return lines
    for first, *rest in map(block_lines, value):
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines


def spellings(value: Plain, old: SourceNode, *, as_json: bool) -> Iterator[str]:
    """Yields the ways to write a value in place of `old`, from the most like it to the safest."""
    if isinstance(value, str) and not isinstance(value, Alias):
        if old.style == '"':
            yield _double_quoted(value)
        elif old.style == "'":
            yield "'" + value.replace("'", "''") + "'"
        elif old.style in ("|", ">"):
            yield from _blocks(value, old)
        elif not as_json and _BARE_IN_BLOCK.fullmatch(value):
            yield value
    yield one_line(value, as_json=as_json)
    yield "  " + one_line(value)  # A list may be no further in than its key, but nothing else may.


def _blocks(value: str, old: SourceNode) -> Iterator[str]:
    header, *lines = old.source.text[old.start : old.end].split("\n")
    first = next((line for line in lines if line.strip()), "")
    indent = first[: len(first) - len(first.lstrip(" "))]
    body = "".join(f"\n{indent}{line}" if line else "\n" for line in value.rstrip("\n").split("\n"))
    yield header + body
    yield re.sub(r"^[|>][+-]?", "|" if value.endswith("\n") else "|-", header) + body


def _double_quoted(text: str) -> str:
    return _ESCAPED.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(text, ensure_ascii=False))
