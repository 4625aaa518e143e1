"""Each filled cell that `import` is given is in the game, or is named as left out."""

import csv
import io
import random
import re
from pathlib import Path

import pytest

from content.reading import xlsx
from kitpress.content import Folder, load_game
from kitpress.findings import Findings, UsageError
from kitpress.import_base.request import Corrections, UnreadableError
from kitpress.importer import deck_game
from kitpress.importer.importing import draft_game
from kitpress.scaffold.writing import write_new_files

HEADERS = {
    "word": ["Name", "Nom", "Type", "Blorp", "Blorp", ""],
    "prose": ["Text", "Описание", "Flavor", "Zork", ""],
    "figure": ["Qty", "Cost", "Power", "Num", "Frob", ""],
    "address": ["Link", ""],
}


class Generator:
    """Makes tables in which each cell of words holds a mark, such as `Qbcq`, found nowhere else."""

    def __init__(self, seed):
        self.random, self.marks = random.Random(seed), 0

    def mark(self):
        self.marks += 1
        return "Q" + "".join(chr(ord("a") + int(digit)) for digit in str(self.marks)) + "q"

    def cell(self, kind):
        if kind == "figure":
            return str(self.random.randint(1, 4))
        forms = {"word": "{}", "prose": "Move {} one space and then draw a card.", "address": "https://example.invalid/{}"}  # fmt: skip
        return forms[kind].format(self.mark())

    def maybe(self, chance):
        return self.random.random() < chance

    def deck(self):
        kinds = ["word", *self.random.choices(list(HEADERS), k=self.random.randint(0, 4))]
        self.random.shuffle(kinds)
        header = [self.random.choice(HEADERS[kind]) for kind in kinds]
        rows = [[self.mark()], []][: self.random.choice([0, 0, 1, 2])]
        rows += [header] * self.maybe(0.8)
        for _ in range(self.random.randint(1, 7)):
            row = [self.cell(kind) if self.maybe(0.9) else "" for kind in kinds]
            rows += [row + [self.mark()] * self.maybe(0.05)]
            rows += [self.random.choice([[], header, [f"# {self.mark()}"]])] * self.maybe(0.1)
        return rows

    def sheet(self):
        return [row for _ in range(self.random.choice([1, 1, 2])) for row in self.deck()]

    def routes(self):
        towns = [self.mark() for _ in range(4)]
        rows = [[self.mark()]] * self.maybe(0.3) + [["From", "To", "Length", "Color"]] * self.maybe(
            0.6
        )
        for a, b in zip(towns, [*towns[1:], towns[0]], strict=True):
            more = [self.random.choice(["blue", "1", self.mark()])] * self.maybe(0.3)
            rows.append([a, b, self.cell("figure"), self.random.choice(["red", "black"]), *more])
        return rows


def write(folder, sheets, generator):
    if len(sheets) > 1:
        (folder / "a.xlsx").write_bytes(xlsx(**{n: [[c or None for c in r] for r in rows] for n, rows in sheets.items()}))  # fmt: skip
        return folder / "a.xlsx"
    text = io.StringIO()
    csv.writer(text, delimiter=generator.random.choice(",;\t")).writerows(sheets["One"])
    (folder / "a.csv").write_text(text.getvalue(), "utf-8", newline="")
    return folder / "a.csv"


def marks(text):
    return set(re.findall("Q[a-j]+q", text))


def printed_marks(game, accounts):
    """Reads the game as a build does. Returns the marks in the columns that its layouts name."""
    found = set()
    components = load_game(Folder(game), None, Findings()).components.values()
    for component, account in zip(components, accounts, strict=True):
        table, layout = component.rows, str(component.front).lower()
        assert len(table.rows) == account.rows
        roles = {column.header: column.role for column in account.columns}
        for position, header in enumerate(table.columns):
            cells = " ".join(row.cells[position] for row in table.rows)
            assert header in roles or not cells.strip()
            if marks(cells) and roles[header] != "skip":
                name = re.escape(header.lower()).replace(r"\ ", "[ _]")
                assert re.search(rf"\{{\{{ (row\[\W+)?{name}\b", layout), header
            found |= marks(f"{header} {cells}")
    return found


def named_lines(draft, sheet):
    """Returns the lines of a sheet that a warning says are left out; None for all of them."""
    accounts = [a for a in draft.accounts if "#" not in a.name or f"#{sheet}" in a.name]
    for account in accounts:
        assert account.warnings or not (account.left_out or account.kind == "skip")
    if any(account.kind == "skip" for account in accounts):
        return None
    return {line for account in accounts for each in account.left_out for line in each.lines}


@pytest.mark.parametrize("seed", range(12))
def test_every_cell_of_a_deck_is_printed_or_named(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(deck_game, "_fits", lambda *_: True)
    made = 0
    for case in range(12):
        generator, folder = Generator(seed * 100 + case), tmp_path / str(case)
        folder.mkdir()
        sheets = {name: generator.sheet() for name in ("One", "Two")[: 1 + (case == 0)]}
        try:
            draft = draft_game([str(write(folder, sheets, generator))], Corrections())
        except (UsageError, UnreadableError):
            continue
        made += 1
        write_new_files(folder / "game", draft.files)
        found = printed_marks(folder / "game", [a for a in draft.accounts if a.kind == "deck"])
        for name, rows in sheets.items():
            lost = {n for n, row in enumerate(rows, 1) if marks(" ".join(row)) - found}
            named = named_lines(draft, name)
            assert named is None or lost <= named, (case, rows)
    assert made >= 9


@pytest.mark.parametrize("seed", range(12))
def test_every_cell_of_a_map_is_used_or_named(tmp_path, seed):
    generator = Generator(seed)
    rows = generator.routes()
    draft = draft_game([str(write(Path(tmp_path), {"One": rows}, generator))], Corrections())
    paths = list(csv.reader(io.StringIO(draft.files["routes.csv"].decode())))[1:]
    routes = [row for row in rows if len(row) > 1 and marks(row[0])]
    assert all(any(path[:4] == row[:4] for path in paths) for row in routes)
    said = " ".join(warning.message for warning in draft.all_warnings())
    extras = [row[4] for row in routes if len(row) > 4]
    is_used = len(paths) == len(routes) + len(extras)
    assert is_used != ('column "E" is left out' in said)
    assert ("line 1 is left out" in said) == (len(rows[0]) == 1)
