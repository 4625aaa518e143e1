"""Writes the types of the editor's operations for its page, which `tsc` checks against them."""

from __future__ import annotations

import inspect
import json
import types
import typing
from typing import Any, Literal

from kitpress import bundled
from kitpress.editor.operations.registry import OPERATIONS, argument_types

FILE = bundled.TEMPLATES / "pages" / "editor" / "operations.d.ts"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def declarations() -> str:
    records: dict[str, str] = {}

    def spelt(kind: Any) -> str:
        generic, parts = typing.get_origin(kind), typing.get_args(kind)
        if generic is Literal:
            return " | ".join(map(json.dumps, parts))
        if generic in (typing.Union, types.UnionType):
            return " | ".join(map(spelt, parts))
        if generic in (list, tuple):
            return f"Array<{spelt(parts[0])}>"
        if generic is dict:
            return f"Record<string, {spelt(parts[1])}>"
        if kind not in _SIMPLE:
            hints = typing.get_type_hints(kind).items()
            records[kind.__name__] = "; ".join(f"{key}: {spelt(hint)}" for key, hint in hints)
        return _SIMPLE.get(kind) or kind.__name__

    lines = []
    for name, operation in sorted(OPERATIONS.items()):
        parameters = inspect.signature(operation).parameters
        optional = [key for key, each in parameters.items() if each.default is not each.empty]
        given = "; ".join(
            f"{key}{'?' * (key in optional)}: {spelt(kind)}"
            for key, kind in argument_types(operation).items()
            if kind is not bytes
        )
        result = spelt(typing.get_type_hints(operation)["return"])
        lines.append(f"    {name}: [{f'{{ {given} }}' if given else 'object'}, {result}];")
    return "\n".join(
        [
            "// Written by tools/editor_types.py. Each operation has its arguments and its result.",
            "declare namespace kit {",
            *(f"  interface {name} {{ {keys} }}" for name, keys in sorted(records.items())),
            "  interface Operations {",
            *lines,
            "  }",
            "}\n",
        ]
    )


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
