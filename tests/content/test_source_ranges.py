"""Replacing the bytes at a node's or a cell's range changes that value and nothing else."""

import csv
import io
import json
import random
import unicodedata

import pytest
import yaml

from content.reading import deck
from kitpress.content import Folder, SourceText
from kitpress.content.source_nodes import read_source_nodes
from kitpress.findings import Findings, Origin, Problem

AT = Origin("game.yaml")
WESTERN = ["Orc", "café", "a, b", 'say "hi"', "it's", "x: y", "# no", "one\ntwo", "ü;ö", ""]
WORDS = [*WESTERN, "🂡 😀", "日本語", "한글", "Việt", "long " * 30 + "end"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "windows-1252"]


def saver(rng):
    """The words that an encoding can hold, and a function that saves text in it."""
    encoding, line_end = rng.choice(ENCODINGS), rng.choice(["\n", "\r\n", "\r", "\r\r\n"])
    is_unicode = encoding.startswith("utf")
    form = rng.choice(["NFC", "NFD"]) if is_unicode else "NFC"
    frame = rng.choice(["{}", "{}", "```text\n{}\n```\n"])

    def save(text):
        text = frame.format(text.rstrip("\n") if rng.random() < 0.3 else text)
        return unicodedata.normalize(form, text).replace("\n", line_end).encode(encoding)

    return WORDS if is_unicode else WESTERN, save


def random_tree(rng, words, depth=3):
    if depth < 3 and (depth == 0 or rng.random() < 0.4):
        return rng.choice(words)
    items = [random_tree(rng, words, depth - 1) for _ in range(rng.randint(depth // 3, 3))]
    return items if rng.random() < 0.5 else {f"clé{i}": item for i, item in enumerate(items)}


def as_yaml(rng, tree):
    class Dumper(yaml.SafeDumper):
        def increase_indent(self, flow=False, indentless=False):
            return super().increase_indent(flow, False)

    def scalar(dumper, text):
        style = None if text.startswith("clé") else rng.choice([None, "'", '"', "|", ">"])
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)

    Dumper.add_representer(str, scalar)
    flow = rng.choice([True, False, False, None])
    return "# é\n" + yaml.dump(tree, None, Dumper, allow_unicode=True, default_flow_style=flow)


def paths(value, path=()):
    yield path, value
    if not isinstance(value, str):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[step], (*path, step))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


def opened(root, name, data):
    (root / name).write_bytes(data)
    folder = Folder(root)
    return folder.yaml(name, AT, Findings()), read_source_nodes(folder.source(name, AT))


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_replacing_a_node_changes_only_that_value(tmp_path, name):
    for seed in range(100):
        rng = random.Random(seed)
        words, save = saver(rng)
        tree = random_tree(rng, words)
        text = json.dumps(tree, ensure_ascii=False, indent=rng.choice([None, 2]))
        values, root = opened(tmp_path, name, save(as_yaml(rng, tree) if "yaml" in name else text))
        for path, value in paths(values):
            node = root.find(*path)
            assert node.position == value.at[1:3], (seed, path)
            edited = root.source.splice(node.range, '"new é"')
            assert opened(tmp_path, name, edited)[0] == replaced(values, path, "new é"), seed


@pytest.mark.parametrize("separator", ",;\t")
def test_replacing_a_cell_changes_only_that_cell(tmp_path, separator):
    for seed in range(25):
        rng = random.Random(seed)
        words, save = saver(rng)
        rows = [[f"r{n}", *rng.choices(words, k=rng.randint(0, 2))] for n in range(4)]
        text = io.StringIO(newline="")
        text.write(rng.choice(["", f"sep={separator}\n"]))
        quoting = rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
        writer.writerows([["id", "name", "text"], *rows])
        data = save(text.getvalue())
        table = deck(tmp_path, "a.csv", data)[0].rows
        cells = [list(row.cells) for row in table.rows]
        grid = Folder(tmp_path).grid("a.csv", AT, table.columns)
        for number, column in [(n, c) for n in range(4) for c in range(3)]:
            where = grid.cell_range(table.rows[number].at().line, column)
            edited = SourceText(data, "a.csv").splice(where, '"é\nb"')
            after = [list(row.cells) for row in deck(tmp_path, "a.csv", edited)[0].rows.rows]
            assert after == replaced(cells, (number, column), "é\nb"), seed


TYPED = """\
base: &base  # shared
  size: &s !!str 63  # mm
copy: *base
more: {<<: *base, pair: [a: 1 , b], none: }
blank:   # later
named: &n
text: |+  # kept
  one

# between
list:
- a
-
- &m k: 'v'   # last

end: two
  lines
"""


@pytest.mark.parametrize(
    ("path", "written", "before", "after"),
    [
        (["base"], "size: &s !!str 63", "size: &s !!str 63", "X"),
        (["base", "size"], "63", "63", "X"),
        (["copy"], "*base", "copy: *base", "copy: X"),
        (["more", "pair", 0], "a: 1", "a: 1", "X"),
        (["more", "none"], "", "none: }", "none: X}"),
        (["blank"], "", "blank:", "blank: X"),
        (["named"], "", "&n", "&n X"),
        (["text"], "|+  # kept\n  one", "|+  # kept\n  one", "X"),
        (["list"], "- a\n-\n- &m k: 'v'", "- a\n-\n- &m k: 'v'", "X"),
        (["list", 1], "", "\n-\n", "\n- X\n"),
        (["list", 2], "&m k: 'v'", "&m k: 'v'", "X"),
        (["end"], "two\n  lines", "two\n  lines", "X"),
    ],
)
def test_ranges_leave_out_comments_and_anchors(tmp_path, path, written, before, after):
    node = opened(tmp_path, "a.yaml", TYPED.encode())[1].find(*path)
    assert node.source.read(node.range) == written
    assert node.source.splice(node.range, "X").decode() == TYPED.replace(before, after)


def test_anchors_and_aliases_are_recognised(tmp_path):
    values, root = opened(tmp_path, "a.yaml", TYPED.encode())
    alias, size = root.find("copy"), root.find("base", "size")
    assert (alias.kind, alias.text, root.find("base").anchor) == ("alias", "base", "base")
    assert values["more"]["size"].at[1:3] == size.position
    assert root.find("copy", "size") is None


def test_cells_of_an_untidy_table(tmp_path):
    data = 'Deck\n\n,name , text\n,  "Go" he said  ,  "龍,b" \n'.encode("cp932")
    (tmp_path / "a.csv").write_bytes(data)
    grid = Folder(tmp_path).grid("a.csv", AT, ["name"], "cp932")
    ranges = (grid.cell_range(4, column) for column in (1, 2))
    assert [data[r.start : r.end].decode("cp932") for r in ranges] == ['"Go" he said', '"龍,b"']


@pytest.mark.parametrize("text", ["日本", "éééé"])
def test_text_that_would_not_read_back_is_refused(text):
    source = SourceText("a: café".encode("windows-1252"), "a.yaml")
    with pytest.raises(Problem, match="UTF-8"):
        source.splice(source.range(3, 7), text)
