"""Damaged files give findings, never a traceback; sound ones come back as they were written."""

import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.damage import EDITS, damaged
from content.reading import cards, cell, deck, load, ods, xlsx, zipped

seeded = settings(derandomize=True, deadline=None, max_examples=80, database=None)

GAME = b"""format: 1
title: Trips
engine: trips
players: {min: 2, max: 4}
params: &p {trains: 12, scores: [1, 2]}
fonts: {a: {regular: a.ttf}}
x-more: {<<: *p}
trips:
  - {from: A, to: B, points: 3, colors: [red], x: 2cm}
components:
  deck:
    size: 63 x 88
    rows: {file: a.csv, columns: {count: qty}, header: 1, separator: ",", encoding: utf-8}
    front:
      - {type: text, text: "{{ name }}"}
"""
FILES = {
    "a.csv": b'name,qty,count,text\nOrc,2,1,"a, ""b""\nc"\nElf,1,,d\n',
    "a.json": b'[{"name": "O\\u00e9", "count": 2, "tags": ["a", {"b": null}]}]',
    "a.xlsx": xlsx({"B2": "0%"}, Deck=[["name", "count"], ["Orc", 2], ["Elf", "=1+1"]]),
    "a.ods": ods(cell("name"), cell("2", 'office:value-type="float" office:value="2"')),
}


def assert_sound(findings):
    for finding in findings:
        assert finding.message and min(finding.line, finding.column) >= 1


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("damage")


@settings(seeded, max_examples=200)
@given(EDITS)
def test_a_damaged_game(root, edits):
    game, findings = load(root, damaged(GAME, edits), {"a.csv": FILES["a.csv"]})
    assert game is not None or findings.failed
    assert_sound(findings)


@pytest.mark.parametrize("name", FILES)
@seeded
@given(EDITS)
def test_a_damaged_table(root, name, edits):
    component, findings = deck(root, name, damaged(FILES[name], edits))
    assert component.rows is not None or findings
    assert_sound(findings)
    for row in component.rows.rows if component.rows else ():
        assert all(row.at(column).line >= 1 for column in range(len(component.rows.columns)))


@pytest.mark.parametrize(
    ("name", "part"), [("a.xlsx", "xl/worksheets/sheet1.xml"), ("a.ods", "content.xml")]
)
@seeded
@given(EDITS)
def test_a_workbook_with_damaged_xml(root, name, part, edits):
    with zipfile.ZipFile(io.BytesIO(FILES[name])) as archive:
        parts = {entry: archive.read(entry) for entry in archive.namelist()}
    component, findings = deck(root, name, zipped({**parts, part: damaged(parts[part], edits)}))
    assert component.rows is not None or findings
    assert_sound(findings)


CELLS = st.text(' ,;|\t\n"aé1', max_size=8).map(lambda text: f"x{text}".strip())


@seeded
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_what_the_csv_module_writes_is_read_back_with_its_places(root, rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, lineterminator="\n").writerows([("name", "text"), *rows])
    component, findings = deck(root, "a.csv", saved.getvalue())
    assert (cards(component), findings) == ([{"name": a, "text": b} for a, b in rows], [])
    lines = saved.getvalue().split("\n")
    for at in (row.at(column) for row in component.rows.rows for column in (0, 1)):
        assert lines[at.line - 1][at.column - 1 :].startswith(("x", '"x'))
