"""Reads a game's files into typed, frozen models, in which every value knows its file and line."""

from kitpress.content import limits
from kitpress.content.binder import Field, bind, fields, is_blank, unknown_key
from kitpress.content.component import Component
from kitpress.content.folder import Folder, templates
from kitpress.content.font_files import FontFiles
from kitpress.content.game import (
    GAME_FILE,
    Game,
    GameFile,
    Players,
    load_game,
    read_language,
)
from kitpress.content.model import Between, Doc, Length, Model, Parser, Rows, keyed, overlay
from kitpress.content.scalars import (
    SIZES,
    Measure,
    quoted,
    read_float,
    read_int,
    read_length,
    read_measure,
    read_number,
    read_size,
)
from kitpress.content.source_text import SourceRange, SourceText
from kitpress.content.table import Row, Table, fold
from kitpress.content.table_resolver import TableResolver
from kitpress.content.values import MappingNode, Phrase, Scalar, SequenceNode, Value, origin
from kitpress.content.yaml_file import read_yaml

__all__ = [
    "GAME_FILE",
    "SIZES",
    "Between",
    "Component",
    "Doc",
    "Field",
    "Folder",
    "FontFiles",
    "Game",
    "GameFile",
    "Length",
    "MappingNode",
    "Measure",
    "Model",
    "Parser",
    "Phrase",
    "Players",
    "Row",
    "Rows",
    "Scalar",
    "SequenceNode",
    "SourceRange",
    "SourceText",
    "Table",
    "TableResolver",
    "Value",
    "bind",
    "fields",
    "fold",
    "is_blank",
    "keyed",
    "limits",
    "load_game",
    "origin",
    "overlay",
    "quoted",
    "read_float",
    "read_int",
    "read_language",
    "read_length",
    "read_measure",
    "read_number",
    "read_size",
    "read_yaml",
    "templates",
    "unknown_key",
]  # fmt: skip
