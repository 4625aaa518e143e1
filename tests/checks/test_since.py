import io
import shutil

import pypdfium2
import pytest
from PIL import Image

import kitpress
from kitpress import bundled
from kitpress.layout.elements import shapes
from kitpress.scene import Color
from kitpress.text.fonts import built_in_family

GAME = """\
title: T
params: {fee: 3, unused: 1}
fonts: {fancy: fancy.ttf}
tables:
  clans: [{id: owl, motto: Wise}, {id: fox, motto: Sly}]
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - {type: rect, box: [5, 70, 9, 9], fill: red}
      - {type: text, box: [5, 5, 50, 9], text: "{{ name }} costs {{ cost }}"}
      - {type: text, box: [5, 15, 50, 9], text: "{{ tables.clans[clan].motto }}"}
      - {type: text, box: [5, 25, 50, 9], text: "Pay {{ params.fee }}", font: fancy, if: "cost > 2"}
      - {type: image, box: [5, 35, 1, 1], src: "{{ art }}", if: art}
      - {type: text, box: [5, 60, 50, 9], text: "{{ piece.number }}/{{ piece.total }}"}
  coins:
    size: 20
    rows: [{name: Coin, count: 4}]
    front: [{type: text, box: [2, 2, 16, 9], text: "{{ name }}"}]
"""
CARDS = """\
name,clan,cost,count,art,notes
Owlet,owl,1,2,a.png,
Watcher,owl,4,1,,
Cub,fox,2,3,b.png,
"""
FRENCH = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgctxt "card motto"\nmsgid "Sly"\nmsgstr "Malin"\n'


def picture(color):
    Image.new("RGB", (20, 20), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.fixture
def tagged(game, run):
    files = {"cards.csv": CARDS, "a.png": picture("red"), "b.png": picture("blue")}
    folder = game(GAME, {**files, "locales/fr.po": FRENCH})
    shutil.copyfile(built_in_family("alegreya-sans").regular, folder / "fancy.ttf")
    assert run("tag", folder, "v1").exit_code == 0
    return folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def changes(folder, **options):
    """Returns the text of the first page, the pieces on the others, and the number of pages."""
    report = kitpress.build(folder, folder.parent / "out", since="v1", **options)
    assert [file.name for file in report.files] == ["changes.pdf"]
    with pypdfium2.PdfDocument(report.files[0]) as pdf:
        first, *rest = (" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
    names = ("Owlet", "Watcher", "Cub", "Newt", "Coin ")
    counts = {name.strip(): (" ".join(rest) + " ").count(name) for name in names}
    return first, {name: n for name, n in counts.items() if n}, 1 + len(rest)


@pytest.mark.parametrize(
    ("file", "old", "new", "printed", "said"),
    [
        ("cards.csv", "Cub,fox,2", "Cub,fox,1", {"Cub": 3}, "Cub cost: 2 → 1 3 3"),
        ("cards.csv", "Cub,fox", "Newt,fox", {"Newt": 3}, "name: Cub → Newt 3 3"),
        ("cards.csv", "Cub,fox,2,3", "Cub,fox,2,5", {"Cub": 2}, "Cub Copies: 3 → 5 2"),
        ("cards.csv", "Cub,fox,2,3", "Cub,fox,2,1", {}, "take out: 2. Pieces to put in: 0."),
        ("cards.csv", "Owlet,owl,1,2,a.png,\n", "", {}, "Owlet No longer in the game 2"),
        ("cards.csv", "Owlet,", "Newt,fox,0,1,,\nOwlet,", {"Newt": 1}, "Newt New 1"),
        ("cards.csv", "b.png,", "b.png,too strong?", {}, "No piece has changed."),
        ("game.yaml", "motto: Wise", "motto: Old", {"Owlet": 2, "Watcher": 1}, "Old 1/3 2 2"),
        ("game.yaml", "fee: 3", "fee: 9", {"Watcher": 1}, "Pay 9 2/3 1 1"),
        ("game.yaml", "unused: 1", "unused: 2", {}, "No piece has changed."),
        ("game.yaml", "rows: cards.csv", "rows: {file: cards.csv, sort: [name]}", {}, "No piece"),
        ("game.yaml", "  cards:", "  animals:", {}, "No piece has changed."),
        ("game.yaml", "fill: red", "fill: blue", {"Owlet": 2, "Watcher": 1, "Cub": 3}, "New look"),
        ("game.yaml", "fill: red", "fill: \"{{ 'red' if cost < 3 else 'blue' }}\"", {"Watcher": 1}, "New look on the front"),
        ("game.yaml", "size: 20", "size: 22", {"Coin": 4}, "New size or shape"),
    ],
)  # fmt: skip
def test_only_what_changed_is_printed(tagged, file, old, new, printed, said):
    edit(tagged / file, old, new)
    first, pieces, pages = changes(tagged)
    assert (pieces, pages) == (printed, 2 if printed else 1)
    assert said in first


def test_a_changed_picture_or_font_counts_and_a_renamed_one_does_not(tagged):
    (tagged / "a.png").write_bytes(picture("green"))
    shutil.copyfile(built_in_family("alegreya-sans").bold, tagged / "fancy.ttf")
    (tagged / "b.png").rename(tagged / "c.png")
    edit(tagged / "cards.csv", "b.png", "c.png")
    first, pieces, _ = changes(tagged)
    assert pieces == {"Owlet": 2, "Watcher": 1}
    assert "a.png has changed" in first


def test_a_translation_changes_only_its_language(tagged):
    edit(tagged / "locales/fr.po", "Malin", "Futé")
    first, pieces, _ = changes(tagged, lang="fr")
    assert pieces == {"Cub": 3}
    assert "Futé 3/3 3 3" in first
    assert changes(tagged)[1] == {}


def test_a_piece_is_listed_under_its_translated_name(tagged):
    (tagged / "locales/fr.po").write_text(
        FRENCH + '\nmsgctxt "card name"\nmsgid "Cub"\nmsgstr "Petit"\n'
    )
    edit(tagged / "cards.csv", "Cub,fox,2", "Cub,fox,1")
    assert "Petit cost : 2" in changes(tagged, lang="fr")[0]


def test_a_release_that_draws_differently_changes_no_card(tagged, monkeypatch):
    drawn, draw = [], shapes.Rect.draw

    def other(self, frame):
        drawn.append(self)
        return [shape._replace(fill=Color(0, 1, 0)) for shape in draw(self, frame)]

    monkeypatch.setattr(shapes.Rect, "draw", other)
    assert changes(tagged)[1:] == ({}, 1)
    assert drawn


def test_components_share_a_sheet_and_the_kit_stays(tagged):
    kit = kitpress.build(tagged, tagged.parent / "out").files
    edit(tagged / "cards.csv", "Cub,fox,2", "Cub,fox,1")
    edit(tagged / "game.yaml", "count: 4", "count: 6")
    assert changes(tagged)[1:] == ({"Cub": 3, "Coin": 2}, 2)
    assert all(file.exists() for file in kit)


def test_decks_of_one_size_fill_each_others_sheets(game, run):
    deck = "{size: poker, rows: [{name: %s, count: 6}], front: [{type: text, box: [9, 9, 40, 9], text: '{{ name }} 1'}]}"
    folder = game(
        "components:\n" + "".join(f"  {n}: {deck % n}\n" for n in ("Cub", "Newt", "Owlet"))
    )
    run("tag", folder, "v1")
    edit(folder / "game.yaml", "}} 1", "}} 2")
    assert changes(folder)[2] == 3


def test_a_bundled_game_is_the_same_as_its_tag(tmp_path, run):
    folder = shutil.copytree(
        bundled.games()["stay-at-home"], tmp_path / "copy", ignore=shutil.ignore_patterns("locales")
    )
    assert run("tag", folder, "v1").exit_code == 0
    first, _, pages = changes(folder)
    assert first.endswith("v1 Aucune pièce n’a changé.")
    assert pages == 1


def test_wrong_requests_are_refused(tagged, run, tmp_path):
    def refusal(*args):
        result = run(*args)
        assert result.exit_code == 2
        return result.output

    build = ("build", tagged, "-o", tmp_path / "out", "--since")
    assert "--force" in refusal("tag", tagged, "v1")
    assert "cannot be a tag's name" in refusal("tag", tagged, "../v2")
    assert 'did you mean "v1"' in refusal(*build, "v11")
    assert "changes.pdf" in refusal(*build, "v1", "--format", "png")
    (tagged / ".kitpress-tags/v1/tag.json").write_text("[")
    assert "cannot be read" in refusal(*build, "v1")
    assert run("tag", tagged, "v1", "--force").exit_code == 0
    assert changes(tagged)[1] == {}
    edit(tagged / "game.yaml", "{{ cost }}", "{{ cots }}")
    assert run("tag", tagged, "v2").exit_code == 1
    assert not (tagged / ".kitpress-tags/v2").exists()
