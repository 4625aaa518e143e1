"""`kitpress import` of rulebooks in plain text and Markdown."""

import base64
import io
import random

import pytest
import yaml
from markdown_it import MarkdownIt
from PIL import Image

from kitpress.importer.rules.document import Paragraph, Run
from kitpress.importer.rules.write_markdown import write_markdown

TEXT = """Mole Hill

A game for 2 to 4 moles

SETUP

Shuffle the tiles. Each player takes {one} spade
and puts it in front of them, on the table, where
all can see it. Then *the eldest* starts.

1. Draw a tile.
2. Dig.
   - Pay 2*3 worms.

Scoring

Count your worms. The most wins.

Tile\tWorth
Clay\t1
Sand\t2
"""


def png(color="red"):
    file = io.BytesIO()
    Image.new("RGB", (40, 20), color).save(file, "PNG")
    return file.getvalue()


def made(tmp_path):
    folder = tmp_path / "made"
    game = yaml.safe_load((folder / "game.yaml").read_text(encoding="utf-8"))
    rules = folder / "rules.md"
    return game, rules.read_text(encoding="utf-8") if rules.exists() else None


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_plain_text_gets_its_title_headings_lists_and_table(imported, tmp_path, encoding, end):
    result = imported({"mole.txt": TEXT.replace("\n", end).encode(encoding)})
    game, rules = made(tmp_path)
    assert "no findings" in result.output
    assert (game["title"], game["language"]) == ("Mole Hill", "en")
    assert rules.split("\n\n") == [
        "A game for 2 to 4 moles",
        "## SETUP",
        r"Shuffle the tiles. Each player takes \{one\} spade and puts it in front of them, on the "
        "table, where all can see it. Then *the eldest* starts.",
        "1. Draw a tile.\n2. Dig.\n   - Pay 2\\*3 worms.",
        "### Scoring",
        "Count your worms. The most wins.",
        "| Tile | Worth |\n| --- | --- |\n| Clay | 1 |\n| Sand | 2 |\n",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Apple\nPear\nPlum\n",
        "Who are you?\n\nWhat is that?\n\nWhy not?\n\nSay it. Say it again.\n",
        "A goat\nRun. Hide. Repeat.\nBees\nThe last biscuit in the tin.\nSoup\nIt was me.\n",
        "Name\tText\nOrc\tHit. Hit again.\n\nElf\tRun. Hide.\n\nImp\tSteal. Grin.\n",
    ],
)
def test_a_list_stays_a_deck_unless_told(imported, run, tmp_path, text):
    imported({"list.txt": text})
    game, rules = made(tmp_path)
    assert game["components"]
    assert rules is None
    run("import", tmp_path / "mine/list.txt", "--as", "rules", "-o", tmp_path / "told")
    assert text.split()[-1] in (tmp_path / "told/rules.md").read_text()


def test_rules_come_with_a_deck(imported, tmp_path):
    result = imported({"mole.txt": TEXT, "tiles.csv": "Name,Count\nClay,3\n"}, "--title", "Dig")
    game, _ = made(tmp_path)
    assert result.exit_code == 0
    assert (game["title"], game["rules"], list(game["components"])) == (
        "Dig",
        "rules.md",
        ["cards"],
    )


def test_markdown_keeps_its_text_and_brings_its_pictures(run, tmp_path):
    (tmp_path / "repo/docs").mkdir(parents=True)
    (tmp_path / "repo/My Map.png").write_bytes(png())
    (tmp_path / "repo/notes.txt").write_text("private")
    (tmp_path / "repo/docs/trap.png").symlink_to(tmp_path / "repo/notes.txt")
    source = tmp_path / "repo/docs/rules.md"
    source.write_text(
        "---\ntitle: Taupe\nplayers: 2-4\nlayout: page\n---\n## Le but {#but}\n\n"
        "Vous payez {G} et `{x}` pour les cartes, {big|une} fois {big|par} tour.\n\n"
        '![Carte](../My%20Map.png){width=30mm}\n\n<img src="/My Map.png">\n\n![](trap.png)\n\n'
        f"![][a]\n\n[a]: <data:image/png;base64,{base64.b64encode(png('blue')).decode()}>\n\n"
        "```\n{y} ![](../My%20Map.png)\n```\n"
    )
    result = run("import", source, "-o", tmp_path / "made")
    game, rules = made(tmp_path)
    assert (game["title"], game["language"]) == ("Taupe", "fr")
    assert game["players"] == {"min": 2, "max": 4}
    assert "left out of the front matter: layout" in result.output
    assert rules == (
        "## Le but {#but}\n\nVous payez \\{G\\} et `{x}` pour les cartes, une fois par tour.\n\n"
        '![Carte](pictures/my-map.png){width=30mm}\n\n<img src="pictures/my-map.png">\n\n'
        "![](trap.png)\n\n![][a]\n\n[a]: <pictures/picture-2.png>\n\n"
        "```\n{y} ![](../My%20Map.png)\n```\n"
    )
    copies = {path.name: path.read_bytes() for path in (tmp_path / "made/pictures").iterdir()}
    assert copies == {"my-map.png": png(), "picture-2.png": png("blue")}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.md": "# A\n\nOne.\n", "b.md": "# B\n\nTwo.\n"}, "a game has one rulebook"),
        ({"a.md": "# A\n\n" + "Word. " * 400_000}, "more than 2 MB of text"),
        ({"a.docx": "not a zip"}, "is not a DOCX file"),
        ({"a.odt": "other"}, "save it again as Word (.docx)"),
    ],
)
def test_what_cannot_be_read_is_refused(imported, tmp_path, files, said):
    result = imported(files)
    assert result.exit_code
    assert said in result.output
    assert not (tmp_path / "made").exists()


def test_any_text_in_any_style_reads_back_as_it_was():
    chance, parser = random.Random(1), MarkdownIt("commonmark").enable(["table", "strikethrough"])
    bits = [*"ab1 *_`[]()<>{}#-+.!|~&\\=:語。", "&amp;", "1. ", "<b>"]
    for _ in range(1500):
        runs = [
            Run("".join(chance.choices(bits, k=3)), chance.random() < 0.3, chance.random() < 0.3)
            for _ in range(3)
        ]
        markdown = write_markdown([Paragraph(runs)])
        _, inline, _ = parser.parse(markdown)
        bold, read = False, []
        for token in inline.children:
            bold ^= token.tag == "strong" or (token.type, token.content[-2:]) == (
                "html_inline",
                "b>",
            )
            read += [(c, bold) for c in token.content if token.type == "text" and c != " "]
        assert read == [(c, run.bold) for run in runs for c in run.text if c != " "], markdown


def test_front_matter_may_begin_with_a_comment(imported, tmp_path):
    text = "---\n# For the website\ntitle: Mole Hill\nage: 8+\n---\n\n## Setup\n\nDig a hole.\n"
    imported({"mole.md": text.encode()})
    game, rules = made(tmp_path)
    assert (game["title"], str(game["age"])) == ("Mole Hill", "8")
    assert rules == "## Setup\n\nDig a hole.\n"
