"""Writes a game into a folder and reads it back, for the tests of `content`."""

import io
import zipfile
from dataclasses import dataclass, field
from typing import Annotated, Literal

import openpyxl

from kitpress.content import Between, Folder, Length, Model, Rows, load_game
from kitpress.findings import Findings


@dataclass(frozen=True, kw_only=True)
class Trip(Model):
    from_: str
    to: str
    points: Annotated[int | None, Between(0, 99)] = None
    colors: tuple[str, ...] = ()
    kind: Literal["road", "tunnel"] = "road"
    x: Length | None = None


@dataclass(frozen=True, kw_only=True)
class Params(Model):
    trains: Annotated[int, Between(1, 200)] = 45
    scores: tuple[int, ...] = (1, 2)


@dataclass(frozen=True, kw_only=True)
class Sections(Model):
    trips: Rows[Trip] = ()
    params: Params = field(default_factory=Params)


def load(root, game, files=None, params=None):
    """The game and its findings."""
    for name, data in {"game.yaml": game, **(files or {})}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    findings = Findings()
    return load_game(Folder(root), lambda _: Sections, findings, params), findings


def deck(root, name, data, source=None):
    """The component whose rows are in one file, and the findings, counts checked."""
    game, findings = load(root, f"components: {{deck: {{rows: {source or name}}}}}", {name: data})
    component = game.components["deck"]
    component.copies(findings)
    return component, list(findings)


def cards(component):
    return [
        dict(zip(component.rows.columns, row.cells, strict=True)) for row in component.rows.rows
    ]


def places(findings):
    return [(finding.code, finding.file, finding.line, finding.column) for finding in findings]


def xlsx(formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell, pattern in (formats or {}).items():
            sheet[cell].number_format = pattern
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()


def patched(workbook, old, new):
    """A workbook with some of its XML replaced."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def ods(*rows):
    """Each row is the XML of its cells, or of a whole row."""
    body = "".join(
        row if row.startswith("<table:table-row") else f"<table:table-row>{row}</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content})


def cell(text="", attributes=""):
    paragraphs = "".join(f"<text:p>{line}</text:p>" for line in text.splitlines())
    return f"<table:table-cell {attributes}>{paragraphs}</table:table-cell>"
