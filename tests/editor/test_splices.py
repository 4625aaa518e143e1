"""An edit changes only its own bytes, whatever the file's style, encoding and line ends."""

import csv
import io
import json
import random

import polib
import pytest
import yaml

from kitpress.content import SourceText
from kitpress.content.delimited import read_delimited
from kitpress.editor.errors import ConflictError
from kitpress.editor.history import Change, History
from kitpress.editor.splices import csv_file, po_file
from kitpress.editor.splices.text_file import with_text
from kitpress.editor.splices.yaml_file import YamlFile
from kitpress.findings import Problem, UsageError
from kitpress.translate.catalogue import CatalogueEntry, read_po

YAML = """\
# A café game
title: 'Café'   # kept, é
palette: {ink: "#222", accent: red}
empty: []
front:
  # The frame - é
  - {type: rect, box: [1, 2%, 3, 4]}  # frame
  - type: text   # on the dash's line
    text: |
      Two
      lines
    # About the size
    size: 9

  -   type: group
      children:
      - a
      - "b"
  - - nested
    - list
long: [
  one,   # first
  two
]
folded: >-
  Some words
  here
last: word"""
WORDS = ["a", "two words", "é: #1", "it's", 'say "hi"', "{{ x }}", "a, b", "1.50", "- x", "l1\nl2", "", "*a", "=1+1", "a;b\tc"]  # fmt: skip
SAVED_AS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r")]  # fmt: skip


def saved(text, name, encoding="utf-8", line_end="\n"):
    return SourceText(text.replace("\n", line_end).encode(encoding), name)


def load(data, encoding):
    return yaml.load(data.decode(encoding), yaml.BaseLoader)


def differing(before, after):
    """Returns the part of `before` that is left without the start and the end that both share."""
    while before[:1] == after[:1] and before:
        before, after = before[1:], after[1:]
    while before[-1:] == after[-1:] and before:
        before, after = before[:-1], after[:-1]
    return before


def assert_same_line_ends(text, line_end):
    assert not {"\r", "\n"} & set(text.replace(line_end, ""))


@pytest.mark.parametrize(("encoding", "line_end"), SAVED_AS)
@pytest.mark.parametrize("seed", range(6))
def test_random_yaml_edits_change_only_their_own_value(seed, encoding, line_end):
    chance, file = random.Random(seed), YamlFile(saved(YAML, "a.yaml", encoding, line_end))
    for _ in range(12):
        expected, before = load(file.source.data, encoding), file.source.data.decode(encoding)
        path, node = chance.choice(list(file.walk())[1:])
        holder, word, own = expected, chance.choice(WORDS), file.source.read(node.range)
        for step in path[:-1]:
            holder = holder[step]
        action = chance.choice(["set", "set", "add", "remove", "swap"])
        if action == "set":
            file, holder[path[-1]] = file.set(path, word), word
        elif action == "remove":
            file, _ = file.remove(path), holder.pop(path[-1])
        elif isinstance(holder, dict):
            key = f"key{chance.randrange(10**6)}"
            file, holder[key], own = file.set((*path[:-1], key), [word]), [word], ""
        elif action == "swap" and path[-1] + 1 < len(holder):
            file, _ = file.swap(path), holder.insert(path[-1], holder.pop(path[-1] + 1))
            assert sorted(file.source.data.decode(encoding)) == sorted(before)
            own = before
        else:
            file, _, own = file.insert(path, {"a": word}), holder.insert(path[-1], {"a": word}), ""
        after = file.source.data.decode(encoding)
        assert load(file.source.data, encoding) == expected
        assert_same_line_ends(after, line_end)
        if action == "remove":
            others = [line for line in before.split(line_end) if line.strip().startswith("#")]
            assert all(line.strip() in after or line.strip() in own for line in others)
        else:
            assert differing(before, after) in own


def test_yaml_keeps_its_quoting_and_reads_as_a_person_would_have_typed_it():
    file = YamlFile(saved(YAML, "a.yaml"))
    file = file.set(("title",), "It's").set(("palette", "ink"), "blue").set(("last",), "Go, now!")
    file = file.set(("front", 1, "text"), "Now\nthree\nlines\n").remove(("front", 1, "type"))
    file = file.swap(("front", 0)).set(("board", "size"), "9 x 9").insert(("empty", 0), "x")
    for written in (
        "title: 'It''s'   # kept",
        '{ink: "blue", accent: red}',
        "empty: [x]",
        "  - text: |\n      Now\n      three\n      lines\n    # About the size\n    size: 9\n"
        "  # The frame - é\n  - {type: rect, box: [1, 2%, 3, 4]}  # frame\n",
        "last: Go, now!\nboard: {size: 9 x 9}",
    ):
        assert written in file.source.text


def test_anchors_stay_and_one_in_use_is_not_removed():
    file = YamlFile(saved("a:\n  - &base {x: 1}\n  - {<<: *base, y: 2}\n", "a.yaml"))
    assert (file.aliases_of(("a", 0, "x")), file.aliases_of(("a", 1, "y"))) == (1, 0)
    assert "&base {x: 2}" in file.set(("a", 0, "x"), "2").source.text
    for change in (file.remove, file.swap):
        with pytest.raises(UsageError, match=r"repeats this as \*base"):
            change(("a", 0))


def test_json_stays_json():
    file = YamlFile(saved('[\n  {"name": "Orc", "n": 2},\n  {"name": "Elf"}\n]\n', "a.json"))
    file = file.set((0, "n"), "3").set((1, "n"), "x y").insert((2,), {"name": "Imp"}).remove((0, "name"))  # fmt: skip
    assert json.loads(file.source.data) == [{"n": 3}, {"name": "Elf", "n": "x y"}, {"name": "Imp"}]


@pytest.mark.parametrize(("encoding", "line_end"), SAVED_AS)
@pytest.mark.parametrize("separator", ",;\t")
def test_random_csv_edits_change_only_their_own_cells(separator, encoding, line_end):
    def rows(data):
        text = io.StringIO(data.decode(encoding).replace(line_end, "\n"))
        found = csv.reader(text, delimiter=separator, skipinitialspace=True)
        return [([cell.strip() for cell in row] + [""] * 3)[:3] for row in found if row]

    text = 'némé|text|n\nCafé| "Two\nlines" |1\n\nShort\n"Quoted"|x|3'.replace("|", separator)
    chance, source = random.Random(1), saved(text, "a.csv", encoding, line_end)
    for turn in range(40):
        grid, expected = read_delimited(source.text, "a.csv", (), separator), rows(source.data)
        grid.source, index = source, chance.randrange(1, len(expected))
        line, words = grid.records[index][0], [chance.choice(WORDS) for _ in range(2)]
        own = source.read(source.range(*grid.record_span(line)))
        if turn % 5 == 3:
            splices, own = [csv_file.rows_splice(grid, line, [["new", *words]])], ""
            expected.insert(index + 1, ["new", *words])
        elif turn % 5 == 4:
            splices, own = [csv_file.removal_splice(grid, line)], (line_end + own) * 2
            del expected[index]
        else:
            splices = csv_file.cell_splices(grid, line, {1: words[0], 2: words[1]})
            expected[index][1:] = words
        before, source = source.data.decode(encoding), source.after(source.splice_all(splices))
        assert rows(source.data) == expected
        assert differing(before, source.data.decode(encoding)) in own
        assert_same_line_ends(source.data.decode(encoding), line_end)


def test_text_keeps_the_bytes_of_the_lines_that_stay():
    source = SourceText("\ufeff# Cafe\u0301\r\nOne\nTwo\r\nLast e\u0301".encode(), "rules.md")
    data = with_text(source, source.text.replace("Two", "Two\nThree").replace("Last", "End"))
    assert data == "\ufeff# Cafe\u0301\r\nOne\nTwo\r\nThree\r\nEnd e\u0301".encode()
    with pytest.raises(Problem, match="encoding"):
        with_text(saved("Un café à côté\n", "rules.md", "cp1252"), "Un café à côté 日本\n")


def test_a_translation_changes_only_its_own_entry():
    start = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n# Mine\n'
    entry = '#, fuzzy, no-wrap\n#| msgid "Ork"\nmsgctxt "name"\nmsgid "Orc"\nmsgstr ""\n"Or"\n"k"\n'
    end = '\nmsgid   "Elf"\nmsgstr ""\n"Elfe"\n'
    source = saved(start + entry + end, "de.po", line_end="\r\n")
    data = po_file.with_translation(source, read_po(source.text, "de.po").entries[0], 'Der\n"Ork"')
    changed = '#, no-wrap\nmsgctxt "name"\nmsgid "Orc"\nmsgstr "Der\\n\\"Ork\\""\n'
    assert data == (start + changed + end).replace("\n", "\r\n").encode()
    longer = po_file.with_entry(source.after(data), CatalogueEntry("name", "Imp", "Wicht"))
    assert longer.startswith(data)
    assert [e.msgstr for e in polib.pofile(longer.decode())] == ['Der\n"Ork"', "Elfe", "Wicht"]


def test_undo_and_redo_restore_files_exactly_and_never_overwrite_another_program(tmp_path):
    def files():
        return {p.name: p.read_bytes() if p.is_file() else None for p in tmp_path.rglob("*")}

    def make(after, gesture=""):
        change = Change("Edit", {name: history.read(name) for name in after}, after, gesture)
        history.write(change.before, after)
        history.record(change)

    (tmp_path / "a").write_bytes(b"0")
    history = History(tmp_path)
    make({"a": b"1"}, "typing")
    make({"a": b"12"}, "typing")
    make({"a": b"3", "art/b": b"new"})
    last = files()
    assert (history.undo(), history.undo(), files())[2] == {"a": b"0"}
    assert (history.redo(), history.redo(), files())[2] == last
    (tmp_path / "art/b").write_bytes(b"theirs")
    with pytest.raises(ConflictError):
        history.undo()
    assert files() == {**last, "b": b"theirs"}


@pytest.mark.parametrize("index", [0, 1, 333, 334, 998, 999])
def test_a_translation_is_set_anywhere_in_a_long_file(index):
    entries = [f'#: cards.csv:{n}\nmsgid "Card {n}"\nmsgstr "Karte {n}"\n' for n in range(1000)]
    source = SourceText("\n".join(entries).encode(), "de.po")
    data = po_file.with_translation(source, read_po(source.text, "de.po").entries[index], "Neu")
    assert data == source.data.replace(b'"Karte %d"' % index, b'"Neu"')
