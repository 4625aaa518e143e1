"""Makes the JSON Schema of `game.yaml` from the content models."""

from __future__ import annotations

import json
from typing import Any

from kitpress.content import GameFile, templates
from kitpress.content.schema import json_schema
from kitpress.engines.registry import engine_class, engine_names
from kitpress.layout.compiler import COMMON_KEYS
from kitpress.layout.elements import ELEMENTS
from kitpress.press import PrintOptions

Schema = dict[str, Any]

_LAYOUT = {"$ref": "#/definitions/layout"}


def schema_text() -> str:
    return json.dumps(game_schema(), indent=1) + "\n"


def game_schema() -> Schema:
    game = json_schema(GameFile)
    keys = game["properties"]
    keys["engine"] = {"enum": [*engine_names(), None], "description": keys["engine"]["description"]}
    keys["params"] = {"type": ["object", "string", "null"], "description": "The game's numbers"}
    options = {"anyOf": [json_schema(PrintOptions), {"type": ["string", "null"]}]}
    keys["print"] |= options
    keys["presets"]["anyOf"][0]["additionalProperties"] = options
    keys["cover"] |= _LAYOUT
    component = keys["components"]["anyOf"][0]["additionalProperties"]["anyOf"][0]["properties"]
    for side in ("front", "back"):
        component[side] |= _LAYOUT
    by_engine = []
    for name in engine_names():
        sections = json_schema(engine_class(name).sections)
        del sections["additionalProperties"]
        keys |= {key: {} for key in sections["properties"] if key not in keys}
        by_engine.append(_when("engine", name, sections))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A kitpress game",
        **game,
        "patternProperties": {"^x-": {}},
        "allOf": by_engine,
        "definitions": {"layout": _layout(), "element": _element()},
    }


def _when(key: str, value: str, then: Schema) -> Schema:
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": then}


def _layout() -> Schema:
    element = {"$ref": "#/definitions/element"}
    built_in = sorted(file.stem for file in (templates().root / "layouts").glob("*.yaml"))
    named = {"type": ["string", "null"], "examples": built_in}
    return {"anyOf": [{"type": "array", "items": element}, element, named]}


def _element() -> Schema:
    """Returns the schema of an element. Its choices are examples: a value may be an expression."""
    keys_of: dict[str, Schema] = {
        name: {
            key: _without_constraints(each)
            for key, each in json_schema(model)["properties"].items()
        }
        for name, model in ELEMENTS.items()
    }
    for name, model in ELEMENTS.items():
        keys_of[name] |= {key: {} if key == "with" else _LAYOUT for key in model.layout_keys}
    common: Schema = {key: {} for key in COMMON_KEYS}
    return {
        "type": "object",
        "properties": {**common, "type": {"type": "string", "examples": list(keys_of)}},
        "allOf": [
            _when("type", name, {"properties": common | keys, "additionalProperties": False})
            for name, keys in keys_of.items()
        ],
    }


def _without_constraints(schema: Schema) -> Schema:
    """Returns a schema that allows any value, and keeps the description and choices as help."""
    choices = [choice for choice in schema.get("enum", ()) if choice]
    described = {"description": schema["description"]} if "description" in schema else {}
    return {"examples": choices, **described} if choices else described
