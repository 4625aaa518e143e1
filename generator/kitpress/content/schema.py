"""Describes a model as JSON Schema, for text editors.

An editor guesses the types of YAML values, so text fields also allow numbers and booleans.
"""

from __future__ import annotations

from typing import Any

from kitpress.content.binder import fields
from kitpress.content.field_types import FieldType
from kitpress.content.model import Model
from kitpress.content.scalars import SIZES
from kitpress.content.table_source import TableSource

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_PATH: Schema = {"type": ["string", "null"]}


def json_schema(model: type[Model]) -> Schema:
    known = fields(model)
    schema: Schema = {
        "type": "object",
        "properties": {key: _described(field.kind) for key, field in known.items()},
        "additionalProperties": False,
    }
    if required := [key for key, field in known.items() if field.required]:
        schema["required"] = required
    return schema


def _described(kind: FieldType) -> Schema:
    description = kind.doc or kind.expects
    return {**_schema(kind), "description": description} if description else _schema(kind)


def _schema(kind: FieldType) -> Schema:
    parts = [_schema(part) for part in kind.parts]
    match kind.form:
        case "raw":
            return {}
        case "scalar":
            return _scalar(kind)
        case "list" | "tuple":
            return {"anyOf": [{"type": "array", "items": {"anyOf": parts}}, _TEXT]}
        case "mapping":
            return {"anyOf": [{"type": "object", "additionalProperties": parts[1]}, _PATH]}
        case "model":
            has_short_form = "expand" in vars(kind.model)
            short = {"type": ["string", "number", "array"]} if has_short_form else _PATH
            return {"anyOf": [json_schema(kind.model), short]}
        case "either":
            return {"anyOf": parts}
    row: Schema = {"type": "object"}
    if kind.form == "rows":
        row = json_schema(kind.model)
        row["properties"]["accept"] = {"description": "Warning codes to accept for this row"}
    return {"anyOf": [{"type": "array", "items": row}, json_schema(TableSource), _PATH]}


def _scalar(kind: FieldType) -> Schema:
    if kind.choices:
        return {"enum": [*kind.choices, *map(int, filter(str.isdecimal, kind.choices)), None]}
    if kind.expects == "true or false":
        return {"type": ["boolean", "string", "null"]}
    if kind.expects == "a size":
        return {"type": ["string", "number", "array"], "examples": list(SIZES)}
    return dict(_TEXT)
