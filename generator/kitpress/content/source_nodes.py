"""Finds where each node of a YAML or JSON file starts and ends, so that an editor can replace it.

The file is parsed a second time for this, so a build pays nothing for it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from kitpress.content.json_file import json_tokens, token_text
from kitpress.content.source_text import SourceRange, SourceText
from kitpress.content.yaml_file import Loader

NodeKind = Literal["scalar", "sequence", "mapping", "alias"]

_ANCHOR_OR_TAG = re.compile(r"(?:&[^\s,\[\]{}]+|!<[^>]*>|![^\s,\[\]{}]*)(?:\s+(?:#.*)?)*")


@dataclass(eq=False)
class SourceNode:
    """A node as it is written. Aliases are not expanded, and `<<` is an ordinary key."""

    source: SourceText = field(repr=False)
    kind: NodeKind
    start: int
    end: int
    """Indexes in `source.text`. For the saved bytes, use `range`."""
    position: tuple[int, int]
    """The line and column that the value's `Origin` has."""
    style: str = ""
    """One of `' " | >` for a scalar, `[` or `{` for a flow collection, and otherwise empty."""
    text: str = ""
    """A scalar's value, or the name of the anchor that an alias refers to."""
    anchor: str = ""
    children: list[SourceNode] = field(default_factory=list)
    """A sequence's items, or a mapping's keys and values in turn."""

    @property
    def range(self) -> SourceRange:
        """The node's bytes: with its quotes, brackets or `|`, but not its own anchor or tag.

        A block ends with its last value, before any comment or line end.
        """
        needs_space = self.start == self.end and self.source.text[: self.start][-1:].strip()
        return self.source.range(self.start, self.end, " " if needs_space else "")

    def entries(self) -> Iterator[tuple[SourceNode, SourceNode]]:
        """Yields each key of a mapping with its value."""
        if self.kind == "mapping":
            yield from zip(self.children[::2], self.children[1::2], strict=True)

    def find(self, *path: str | int) -> SourceNode | None:
        """Returns the node at a path of keys and indexes. Aliases and `<<` are not followed."""
        if not path:
            return self
        step = path[0]
        if isinstance(step, int):
            exists = self.kind == "sequence" and 0 <= step < len(self.children)
            child = self.children[step] if exists else None
        else:
            child = next((value for key, value in self.entries() if key.text == step), None)
        return child.find(*path[1:]) if child else None

    def walk(self) -> Iterator[SourceNode]:
        """Yields this node and all those inside it, in the order of the file."""
        yield self
        for child in self.children:
            yield from child.walk()


def read_source_nodes(source: SourceText) -> SourceNode | None:
    """Returns the root node, or None for an empty file. The file must be valid, within limits."""
    is_json = source.file.lower().endswith(".json")
    root, parents = None, list[SourceNode]()
    for item in _json_nodes(source) if is_json else _yaml_nodes(source):
        if isinstance(item, int):
            done = parents.pop()
            done.end = item if done.style else done.children[-1].end
        else:
            root = root or item
            if parents:
                parents[-1].children.append(item)
            if item.kind in ("sequence", "mapping"):
                parents.append(item)
        if not parents:
            break
    return root


def _json_nodes(source: SourceText) -> Iterator[SourceNode | int]:
    """Yields each node as it starts, and the index at which each collection ends."""
    for match, at in json_tokens(source.text, source.file):
        token, place = match[0], (match.start(), match.end(), (at.line, at.column))
        if token in "]}":
            yield match.end()
        elif token in "[{":
            yield SourceNode(source, "sequence" if token == "[" else "mapping", *place, token)
        else:
            yield SourceNode(source, "scalar", *place, '"' * (token[0] == '"'), token_text(token))


def _yaml_nodes(source: SourceText) -> Iterator[SourceNode | int]:
    """Yields each node as it starts, and the index at which each collection ends."""
    next_event: Any = Loader(source.text).get_event
    while event := next_event():
        if isinstance(event, yaml.CollectionEndEvent):
            end: Any = event.end_mark
            yield end.index
        elif isinstance(event, yaml.NodeEvent):
            yield _yaml_node(source, event)


def _yaml_node(source: SourceText, event: Any) -> SourceNode:
    text, start, end = source.text, event.start_mark.index, event.end_mark.index
    position = event.start_mark.line + 1, event.start_mark.column + 1
    if isinstance(event, yaml.AliasEvent):
        return SourceNode(source, "alias", start, end, position, text=event.anchor or "")
    for _ in filter(None, (event.anchor, event.tag)):
        if skipped := _ANCHOR_OR_TAG.match(text, start):
            start = min(skipped.end(), end)
    node = SourceNode(source, "scalar", start, end, position, anchor=event.anchor or "")
    if isinstance(event, yaml.ScalarEvent):
        node.style, node.text = event.style or "", event.value
        if node.style in ("|", ">"):
            node.end = _block_end(text, start, end)
    else:
        is_sequence = isinstance(event, yaml.SequenceStartEvent)
        node.kind, bracket = ("sequence", "[") if is_sequence else ("mapping", "{")
        # In `[a: 1]`, the mapping has flow style but no brackets.
        node.style = bracket if event.flow_style and text[start] == bracket else ""
    return node


def _block_end(text: str, start: int, end: int) -> int:
    """Returns the end of a block scalar's last line that is not blank."""
    line_end = text.find("\n", start + len(text[start:end].rstrip(" \n")), end)
    return end if line_end < 0 else line_end
