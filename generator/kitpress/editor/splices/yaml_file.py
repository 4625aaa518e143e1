"""`YamlFile`: sets, adds, removes and reorders values in a YAML or JSON file.

Each change is read back, and is refused unless it gives exactly the value that was meant.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any
from unicodedata import normalize

import yaml

from kitpress.content import SourceRange, SourceText
from kitpress.content.source_nodes import SourceNode, read_source_nodes
from kitpress.editor.splices.yaml_text import Plain, entry, one_line, plain, spellings
from kitpress.findings import Origin, Problem, UsageError

NodePath = tuple[str | int, ...]
"""The keys and indexes that lead from a file's root to a node."""
_Splices = Sequence[tuple[SourceRange, str]]

_COMMA_AFTER = re.compile(r"\s*,[ \t]*")
_DASH_BEFORE = re.compile(r"-(?:\s+(?:#.*|[&!]\S*))*\s*\Z")
_COMMENTS_ABOVE = re.compile(r"(?m)(?:^ *#.*\n)*\Z")


class YamlFile:
    """A valid YAML or JSON file. Each method returns the file as changed."""

    def __init__(self, source: SourceText) -> None:
        self.source, self._text = source, source.text
        self.root = read_source_nodes(source)
        self._as_json = source.file.lower().endswith(".json")

    def find(self, path: NodePath) -> SourceNode | None:
        return self.root.find(*path) if self.root else None

    def path_at(self, at: Origin, kind: str) -> NodePath | None:
        """Returns the path of the value of this kind that has this origin."""
        return self._paths.get((at.line, at.column, kind))

    def walk(self) -> Iterator[tuple[NodePath, SourceNode]]:
        """Yields every value with its path, in the order of the file."""
        return _walk((), self.root) if self.root else iter(())

    def aliases_of(self, path: NodePath) -> int:
        """Returns how many aliases repeat the value at `path`, or one that holds it."""
        around = (self.find(path[:length]) for length in range(len(path) + 1))
        anchors = {node.anchor for node in around if node and node.anchor}
        nodes = self.walk() if anchors else ()
        return sum(node.kind == "alias" and node.text in anchors for _, node in nodes)

    def set(self, path: NodePath, value: Plain) -> YamlFile:
        """Replaces a value, or adds its key and any mappings that are missing above it."""
        value, last = _composed(value), path[-1] if path else ""
        if node := self.find(path):
            if plain(node) == value:
                return self
            texts = spellings(value, node, as_json=self._as_json)
            options: Iterable[_Splices] = ([(node.range, text)] for text in texts)
        elif (parent := self.find(path[:-1])) and parent.kind == "mapping":
            text = entry(str(last), value, as_json=self._as_json)
            options = [self._insertion(parent, len(parent.children) // 2, text)]
        elif isinstance(last, str) and path and not plain(parent):
            return self.set(path[:-1], {last: value})
        else:
            raise self._unsafe()
        return self._first_right(options, path, lambda held: held.__setitem__(last, value))

    def insert(self, path: NodePath, value: Plain) -> YamlFile:
        """Adds an item to a list. The last step of `path` is the index that it will have."""
        parent, index, value = self._list(path), int(path[-1]), _composed(value)
        splices = self._insertion(parent, index, one_line(value, as_json=self._as_json))
        return self._first_right([splices], path, lambda held: held.insert(index, value))

    def remove(self, path: NodePath) -> YamlFile:
        """Removes an item or a key, with the rest of its line if it has that to itself."""
        parent, node = self.find(path[:-1]), self.find(path)
        if parent is None or node is None:
            return self
        spans = self._spans(parent)
        index = [span[1] for span in spans].index(node.end)
        return self._first_right(
            self._removals(parent, spans, index), path, lambda held: held.pop(path[-1])
        )

    def rename(self, path: NodePath, key: str) -> YamlFile:
        """Changes a key, and leaves its value, its place and its comments."""
        parent, key = self.find(path[:-1]), normalize("NFC", key)
        assert parent is not None
        old = next(name for name, _ in parent.entries() if name.text == path[-1])
        texts = (*spellings(key, old, as_json=self._as_json), json.dumps(key))
        options = ([(old.range, text)] for text in texts)
        return self._first_right(options, path, lambda held: held.update({key: held.pop(path[-1])}))

    def swap(self, path: NodePath) -> YamlFile:
        """Swaps an item of a list with the next. Each takes its comments along."""
        parent, index = self._list(path), int(path[-1])
        bare = self._spans(parent)[index : index + 2]
        whole = [(self._with_comments(start), self._line_end(end)) for start, end in bare]

        def swapped(spans: list[tuple[int, int]]) -> _Splices:
            ranges = [self.source.range(*span) for span in spans]
            return list(zip(ranges, map(self.source.read, reversed(ranges)), strict=True))

        options = map(swapped, [bare] if parent.style else [whole, bare])
        return self._first_right(
            options, path, lambda held: held.insert(index, held.pop(index + 1))
        )

    @cached_property
    def _paths(self) -> dict[tuple[int, int, str], NodePath]:
        return {(*node.position, node.kind): path for path, node in self.walk()}

    def _list(self, path: NodePath) -> SourceNode:
        parent = self.find(path[:-1])
        if parent is None or parent.kind != "sequence":
            raise self._unsafe()
        return parent

    def _spans(self, parent: SourceNode) -> list[tuple[int, int]]:
        """Returns where each item or entry is, from its dash, anchor or key."""
        if parent.kind == "mapping":
            return [(key.start, value.end) for key, value in parent.entries()]
        spans, after = [], parent.start
        for item in parent.children:
            start = item.start
            if not parent.style and (dash := self._dash(after, start)) is not None:
                start = dash
            elif item.anchor:
                start = self._text.rindex("&" + item.anchor, 0, start)
            spans.append((start, item.end))
            after = item.end
        return spans

    def _dash(self, after: int, before: int) -> int | None:
        between = re.sub(r"#.*", lambda comment: " " * len(comment[0]), self._text[after:before])
        dash = _DASH_BEFORE.search(between)
        return after + dash.start() if dash else None

    def _insertion(self, parent: SourceNode, index: int, text: str) -> _Splices:
        spans = self._spans(parent)
        if not spans:
            return [self._splice(parent.start + 1, parent.start + 1, text)]
        start, end = spans[max(0, index - 1)]
        before = self._text[self._line_start(start) : start]
        new_line = "\n" + " " * len(before)
        if parent.style:
            comma = ", " if before.strip() else "," + new_line
            at, text = (end, comma + text) if index else (start, text + comma)
        else:
            text = f"- {text}" if parent.kind == "sequence" else text
            at, text = (self._line_end(end), new_line + text) if index else (start, text + new_line)
        return [self._splice(at, at, text)]

    def _removals(
        self, parent: SourceNode, spans: list[tuple[int, int]], index: int
    ) -> Iterator[_Splices]:
        start, end = spans[index]
        line_start, line_end = self._line_start(start), self._line_end(end)
        if len(spans) == 1 and not parent.style:
            empty = "[]" if parent.kind == "sequence" else "{}"
            yield [self._splice(start, end, empty)]
            yield [self._splice(start, end, " " + empty)]
            return
        if line_start and not self._text[line_start:start].strip():
            yield [self._splice(line_start - 1, line_end, "")]
        if parent.style and (comma := _COMMA_AFTER.match(self._text, end)):
            yield [self._splice(start, comma.end(), "")]
        elif index + 1 < len(spans):
            following = self._line_end(line_end + 1) - line_end - 1
            next_line = self._text[line_end + 1 :][:following]
            yield [self._splice(start, line_end + 1 + following - len(next_line.lstrip()), "")]
            yield [self._splice(start, end, "")]
        else:
            previous_end = spans[index - 1][1] if index else start
            if "#" not in self._text[previous_end:start]:
                yield [self._splice(previous_end, end, "")]
            yield [self._splice(start, end, "")]

    def _first_right(
        self, options: Iterable[_Splices], path: NodePath, change: Callable[[Any], object]
    ) -> YamlFile:
        """Returns the first result that reads as it should. `change` acts on the parent value."""
        expected: Any = {"": deepcopy(plain(self.root))}
        holder = expected
        for step in ("", *path)[:-1]:
            holder = holder[step]
        change(holder)
        for splices in options:
            try:
                changed = YamlFile(self.source.after(self.source.splice_all(splices)))
                if plain(changed.root) == expected[""] and changed._is_complete():
                    return changed
            except yaml.YAMLError:
                continue
            except Problem as problem:
                if problem.code != "syntax":
                    raise
        raise self._unsafe()

    def _is_complete(self) -> bool:
        """Returns whether nothing follows the root, and each alias follows its anchor."""
        anchors = set()
        for _, node in self.walk():
            if node.kind == "alias" and node.text not in anchors:
                raise UsageError(
                    f"Line {node.position[0]} of {self.source.file} repeats this as *{node.text}. "
                    "Change or delete that one first."
                )
            anchors.add(node.anchor)
        return (
            not self.root
            or not re.sub(r"(?m)#.*|^(---|\.\.\.)", "", self._text[self.root.end :]).strip()
        )

    def _splice(self, start: int, end: int, text: str) -> tuple[SourceRange, str]:
        return self.source.range(start, end), text

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return len(self._text) if (end := self._text.find("\n", index)) < 0 else end

    def _with_comments(self, start: int) -> int:
        """Returns where an item starts with the comments above it, unless they open the file."""
        line_start = self._line_start(start)
        above = _COMMENTS_ABOVE.search(self._text, max(0, line_start - 2000), line_start)
        return above.start() if above and above.start() else line_start

    def _unsafe(self) -> UsageError:
        return UsageError(
            f"{self.source.file} is written in a way that this change would disturb, so it was "
            "left as it is. Make the change in a text editor."
        )


def _walk(path: NodePath, node: SourceNode) -> Iterator[tuple[NodePath, SourceNode]]:
    yield path, node
    for key, value in node.entries():
        yield from _walk((*path, key.text), value)
    for index, item in enumerate(node.children if node.kind == "sequence" else ()):
        yield from _walk((*path, index), item)


def _composed(value: Plain) -> Plain:
    """Returns text with its accents as a file's are read."""
    return normalize("NFC", value) if type(value) is str else value
