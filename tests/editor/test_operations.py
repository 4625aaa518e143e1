"""The operations, called as the page calls them, and the files that they leave."""

import csv
import io
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import polib
import pytest
import yaml
from PIL import Image, ImageChops

import kitpress
from kitpress import bundled
from kitpress.editor.edit import Intent
from kitpress.editor.errors import ConflictError, QuestionError
from kitpress.editor.operations import printing
from kitpress.editor.operations.registry import call
from kitpress.editor.printed_words import printed_runs
from kitpress.editor.scenes import pages_of
from kitpress.editor.session import Session
from kitpress.editor.snapshot import Face
from kitpress.editor.workspace import Workspace
from kitpress.export import Encoder
from kitpress.findings import UsageError

GAME = """
title: Monsters  # working title
components:
  cards:
    size: 60 x 80
    rows: cards.csv
    front:
      - {type: rect, fill: "{{ color }}", bleed: true}
      - &label {type: text, box: [10%, 0.25in, "{{ 20 + 20 }}", 10], text: "{{ name }}"}  # the name
      - {type: text, box: [5, 60, 50, 10], text: "{{ text }}", markup: true}
    back: [{type: text, box: [5, 5, 50, 8], text: Monsters}]
"""
CARDS = "name;color;text\r\nOrc;red;**fire**ball\r\nŻółć;blue;Cold\r\n"
FRONT = {"component": "cards", "row": 0, "side": "front"}


class Editor:
    def __init__(self, root):
        self.root, self.session = root, Session(Workspace(root) if root else None)

    def __getattr__(self, name):
        def run(*, confirmed=False, seen=None, **arguments):
            version = self.session.game.refresh() if self.session.game else 0
            return call(self.session, name, arguments, Intent(seen or version, "me", "", confirmed))

        return run

    def elements(self, face=FRONT):
        return self.face_info(face=face)["elements"]

    def drag(self, element, face=FRONT, confirmed=False, **by):
        to = {side: length + by.get(side, 0) for side, length in element["box"].items()}
        selection = {"face": face, "element": element["id"]}
        return self.move_element(
            selection=selection, start=element["box"], to=to, confirmed=confirmed
        )

    def files(self):
        return {p.relative_to(self.root).as_posix(): p.read_bytes() for p in self.root.rglob("*.*")}

    def findings(self, **options):
        while not (checked := self.check(options=options))["is_complete"]:
            pass
        return checked["findings"]

    def pixels(self, face):
        game = self.session.workspace.shown()
        piece = game.piece(Face(**face)).piece
        box = game.document.renderer.component(face["component"]).size.box
        return Encoder().rasterise(getattr(piece, face["side"]), box, (120, 120))


@pytest.fixture
def editor(game):
    return Editor(game(GAME, {"cards.csv": CARDS.encode()}))


def png(color="green"):
    file = io.BytesIO()
    Image.new("RGB", (900, 900), color).save(file, "PNG")
    return file.getvalue()


def cell(row, column, table="cards.csv"):
    return {"table": table, "row": row, "column": column}


def test_a_drag_keeps_units_and_expressions_and_undo_restores_the_bytes(editor):
    before = editor.files()
    for _ in range(2):
        editor.drag(editor.elements()[1], x=3, width=-2.5)
    assert editor.files()["game.yaml"] == before["game.yaml"].replace(
        b'[10%, 0.25in, "{{ 20 + 20 }}", 10]', b'[20%, 0.25in, "{{ (20 + 20) - 5 }}", 10]'
    )
    assert editor.elements()[1]["box"] == {"x": 12, "y": 6.35, "width": 35, "height": 10}
    assert (editor.undo(), editor.undo(), editor.files())[2] == before


def test_it_asks_before_losing_an_expression_or_changing_an_anchor(editor):
    ground, name, _ = ({"face": FRONT, "element": each["id"]} for each in editor.elements())
    path = editor.root / "game.yaml"
    path.write_text(path.read_text().replace("back: [", "back: [*label, "))
    before = editor.files()
    for selection, key, value in ((ground, "fill", "green"), (name, "size", "14")):
        with pytest.raises(QuestionError):
            editor.set_property(selection=selection, key=key, value=value)
        assert editor.files() == before
    with pytest.raises(UsageError, match="is not a colour"):
        editor.set_property(selection=ground, key="fill", value="gren", confirmed=True)
    assert (editor.files(), editor.status()["undo"]) == (before, "")
    editor.set_property(selection=name, key="size", value="14", confirmed=True)
    assert b'"{{ name }}", size: 14}  # the name' in editor.files()["game.yaml"]


def test_elements_are_added_ordered_and_deleted(editor):
    before = editor.files()
    selection = {"face": FRONT, "element": editor.add_element(face=FRONT, type="icon", value="fox")}
    selection["element"] = editor.order_element(selection=selection, direction="backward")
    assert [each["type"] for each in editor.elements()] == ["icon", "rect", "text", "text"]
    editor.delete_element(selection=selection)
    assert editor.files() == before


def test_an_edit_to_a_file_that_changed_outside_is_refused(editor):
    seen, theirs = (
        editor.session.workspace.version,
        CARDS.replace("Orc", "Imp;red;New\r\nOrc").encode(),
    )
    editor.tables()
    (editor.root / "cards.csv").write_bytes(theirs)
    with pytest.raises(ConflictError):
        editor.set_cells(start=cell(0, 0), texts=[["Mine"]], seen=seen)
    assert editor.files()["cards.csv"] == theirs


def test_cells_are_pasted_and_rows_and_columns_come_and_go(editor):
    editor.paste_cells(start=cell(1, 1), text='green\t"Two\nlines"\r\nwhite\ta;b\r\n')
    editor.add_column(table="cards.csv", header="Hit points")
    editor.set_cells(start=cell(0, 3), texts=[["=2"]])
    editor.delete_rows(table="cards.csv", start=1, stop=2)
    assert editor.files()["cards.csv"].decode() == (
        'name;color;text;Hit points\r\nOrc;red;**fire**ball;" =2"\r\n;white;"a;b"\r\n'
    )
    assert editor.copy_cells(start=cell(0, 2), rows=2, columns=2) == "**fire**ball\t=2\na;b\t"


def test_a_sorted_inline_table_is_edited_where_it_is_written(game):
    rows = (
        "tables:\n  all:\n    - {name: B, color: red}  # b\n    - {name: A, color: red, text: Hi}\n"
    )
    editor = Editor(game(GAME.replace("cards.csv", "{table: all, sort: name}") + rows))
    face = {**FRONT, "row": 1}
    text = editor.face_info(face=face)["cells"][2]
    editor.set_cells(start=text["cell"], texts=[["Yes, no"]])
    editor.set_cells(start=cell(2, 0, "game.yaml"), texts=[["C", "blue"]])
    changed = (
        rows.replace("red}  # b", 'red, text: "Yes, no"}  # b') + "    - {name: C, color: blue}\n"
    )
    assert editor.files()["game.yaml"].decode().endswith(changed)
    assert editor.piece_of_row(table="game.yaml", row=0) == face


def workbook_game(game):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["name", "color", "text"], ["Orc", "red", "Grr, é"], ["Elf", "red", "La"]):
        book.active.append(row)
    book.save(file)
    return Editor(game(GAME.replace("cards.csv", "deck.xlsx"), {"deck.xlsx": file.getvalue()}))


def test_a_picture_for_a_card_in_a_workbook_offers_a_csv_copy(game):
    editor = workbook_game(game)
    before, picture = editor.files(), {"face": FRONT, "name": "a.png", "data": png()}
    with pytest.raises(QuestionError, match="CSV copy"):
        editor.add_picture(element="piece", **picture)
    assert editor.files() == before
    editor.add_picture(element="piece", **picture, confirmed=True)
    assert b"art/a.png" in editor.files()["deck.csv"]
    assert (editor.undo(), editor.files())[1] == before


def test_a_workbook_is_never_rewritten(game):
    editor = workbook_game(game)
    book = editor.files()["deck.xlsx"]
    (table,) = editor.tables()
    with pytest.raises(UsageError, match="CSV copy"):
        editor.set_cells(start=cell(0, 0, table["id"]), texts=[["Imp"]])
    editor.set_cells(start=cell(0, 0, editor.copy_to_csv(table=table["id"])), texts=[["Imp"]])
    files = editor.files()
    assert files["deck.xlsx"] == book
    assert list(csv.reader(io.StringIO(files["deck.csv"].decode())))[1] == ["Imp", "red", "Grr, é"]
    assert b"rows: deck.csv" in files["game.yaml"]


@pytest.mark.parametrize(
    ("starter", "theme"), [("cards", "prototype"), ("cards", "none"), ("routes", ""), ("loop", "")]
)
def test_a_copied_layout_draws_what_the_built_in_one_did(tmp_path, starter, theme):
    editor = Editor(shutil.copytree(bundled.TEMPLATES / "starters" / starter, tmp_path / "game"))
    if theme == "none":
        (editor.root / "game.yaml").write_text(
            "components: {cards: {size: poker, rows: cards.csv, front: card, back: card-back}}"
        )
    elif theme:
        editor.set_setting(component="", key="theme", value=theme)
    copied = 0
    for component in editor.overview(options={})["components"][: 1 if theme else 3]:
        for side in ("front", "back")[: 1 + component["has_back"]]:
            face = {"component": component["id"], "row": 0, "side": side}
            before = editor.pixels(face)
            for _ in range(4):
                if built_in := [
                    each for each in editor.elements(face) if "kitpress:" in each["id"]
                ]:
                    selection = {"face": face, "element": built_in[-1]["id"]}
                    assert "kitpress:" not in editor.set_property(
                        selection=selection, key="src_bleed", value=""
                    )
                    assert selection["element"] not in [
                        each["id"] for each in editor.elements(face)
                    ]
                    copied += 1
            assert ImageChops.difference(before, editor.pixels(face)).getbbox() is None
    assert copied > 1


def test_copied_rules_and_layouts_keep_their_translations(tmp_path):
    editor = Editor(shutil.copytree(bundled.TEMPLATES / "starters/routes", tmp_path / "game"))
    path, face = editor.root / "game.yaml", {**FRONT, "component": "aid"}
    path.write_text(path.read_text().replace("language: en", "language: fr"))
    editor.add_language(language="de", via="")
    before, picture = editor.files(), editor.pixels(face)
    missing = editor.texts(language="de")["progress"]["missing"]
    editor.start_rules()
    editor.set_property(
        selection={"face": face, "element": editor.elements(face)[0]["id"]}, key="zoom", value=""
    )
    assert ImageChops.difference(picture, editor.pixels(face)).getbbox() is None
    progress = editor.texts(language="de")["progress"]
    assert (progress["missing"], progress["done"] > 20) == (missing, True)
    assert (editor.undo(), editor.undo(), editor.files())[2] == before


@pytest.mark.parametrize("starter", ["routes", "loop"])
def test_a_copy_of_the_standard_rules_prints_the_same_words(tmp_path, starter):
    editor = Editor(shutil.copytree(bundled.TEMPLATES / "starters" / starter, tmp_path / "game"))

    def words():
        _, pages = pages_of(editor.session.workspace, "rules", {})
        return [run.words for page in pages for run in printed_runs(page.node)]

    before = words()
    editor.start_rules()
    assert (editor.rules()["kind"], len(before) > 20, words()) == ("passages", True, before)


def test_a_dropped_picture_goes_to_one_card_and_stays_in_the_folder(tmp_path):
    editor = Editor(shutil.copytree(bundled.TEMPLATES / "starters/cards", tmp_path / "game"))
    other = editor.pixels({**FRONT, "row": 1})
    editor.add_picture(face=FRONT, element="piece", name="../../x:y.PNG", data=png())
    assert [path.name for path in tmp_path.iterdir()] == ["game"]
    assert editor.pixels(FRONT).getpixel((60, 45)) == (0, 128, 0)
    assert ImageChops.difference(other, editor.pixels({**FRONT, "row": 1})).getbbox() is None
    before = editor.files()
    for name in ("script.py", "damaged.png"):
        with pytest.raises(UsageError):
            editor.add_picture(face=FRONT, element="", name=name, data=b"print()")
    assert editor.files() == before


THEMED = """
theme: classic
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - type: use
        layout: card
        with:
          title: "{{ name }}"
          %s
params:
  icons:
    Orc: axe  # sharp
  art: {}
  kinds: {Foe: {color: red}}
tables:
  kinds: [{id: Foe, symbol: skull}]
"""
KINDS = "name,kind\nOrc,Foe\nElf,Foe\n"


@pytest.mark.parametrize(
    ("slot", "value", "written", "is_shared"),
    [
        ("icon: \"{{ params.icons[name] | default('') }}\"", "fox", "Orc: fox  # sharp", False),
        ("color: \"{{ params.kinds[row['kind']].color }}\"", "green", "{color: green}", True),
        ('symbol: "{{ tables.kinds[kind].symbol }}"', "fox", "{id: Foe, symbol: fox}", True),
        ("color: blue", "green", "color: green", True),
        ("icon", "fox", "Orc,Foe,fox", False),
    ],
)
def test_a_card_s_icon_and_its_type_s_look_are_set_where_they_are_written(
    game, slot, value, written, is_shared
):
    editor = Editor(game(THEMED % (slot if ":" in slot else ""), {"cards.csv": KINDS}))
    faces, key = (FRONT, {**FRONT, "row": 1}), slot.partition(":")[0]
    before = [editor.pixels(face) for face in faces]
    editor.set_look(face=FRONT, key=key, value=value)
    assert {look["key"]: look["value"] for look in editor.looks(face=FRONT)}[key] == value
    assert [editor.pixels(f) != old for f, old in zip(faces, before, strict=True)] == [
        True,
        is_shared,
    ]
    assert sorted(path.name for path in editor.root.iterdir()) == ["cards.csv", "game.yaml"]
    assert written in "".join(path.read_text() for path in editor.root.iterdir())


def test_a_renamed_card_keeps_its_icon(game):
    slot = "icon: \"{{ params.icons[name] | default('') }}\""
    editor = Editor(game(THEMED % slot, {"cards.csv": KINDS}))
    before = (editor.root / "game.yaml").read_text()
    for name in ("", "Ogre ", "Ogre: chief"):
        editor.set_cells(start={"table": "cards.csv", "row": 0, "column": 0}, texts=[[name]])
    assert (editor.root / "game.yaml").read_text() == before.replace("Orc:", '"Ogre: chief":')


@pytest.mark.parametrize(
    "slot",
    [
        "{% if name is filled %}art/{{ name }}.png{% endif %}",
        "{{ params.art[name] | default('') }}",
        "{{ params.art[kind] | default('') }}",
        "",
    ],
)
def test_a_dropped_picture_leaves_the_name_that_found_the_old_one(game, slot):
    editor = Editor(game(THEMED % f'picture: "{slot}"', {"cards.csv": KINDS}))
    other = editor.pixels({**FRONT, "row": 1})
    editor.add_picture(face=FRONT, element="piece", name="a.png", data=png())
    image = next(each for each in editor.elements() if each["type"] == "image")
    editor.add_picture(face=FRONT, element=image["id"], name="b.png", data=png())
    assert editor.pixels(FRONT).getpixel((60, 60)) == (0, 128, 0)
    assert editor.pixels({**FRONT, "row": 1}) == other
    assert (editor.root / "cards.csv").read_text().splitlines()[1].startswith("Orc,Foe")
    assert not (editor.root / "layouts").exists()


@pytest.mark.parametrize("text", [GAME, THEMED % ""], ids=["own layout", "theme"])
def test_each_card_has_its_own_picture_and_its_own_framing(game, text):
    other = "  more: {size: poker, rows: [{title: Imp, picture: half.png}], front: card}\n"
    half = Image.new("RGB", (1800, 900), "blue")
    half.paste("lime", (0, 0, 600, 900))
    half.save(file := io.BytesIO(), "PNG")
    cards = "name,color,text\nOrc,red,Bites\nElf,red,Sings\nImp,red,Hums\n"
    text = text.replace("components:\n", f"components:\n{other}")
    editor = Editor(game(text, {"cards.csv": cards, "half.png": file.getvalue()}))
    faces = [{**FRONT, "row": row} for row in range(3)] + [{**FRONT, "component": "more"}]
    bare = editor.pixels(faces[2])
    for face in faces[:2]:
        editor.use_picture(face=face, element="piece", name="half.png")
    assert editor.pixels(faces[2]) == bare
    before = list(map(editor.pixels, faces))
    (image,) = (each["id"] for each in editor.elements() if each["type"] == "image")
    for key, value in (("zoom", "1.5"), ("focus", "0% 50%"), ("zoom", "2")):
        image = editor.set_framing(
            selection={"face": FRONT, "element": image}, key=key, value=value
        )
    assert [each.getpixel((60, 55)) for each in (before[0], editor.pixels(FRONT))] == [
        (0, 0, 255),
        (0, 255, 0),
    ]
    assert list(map(editor.pixels, faces[1:])) == before[1:]
    framing = editor.framing(selection={"face": FRONT, "element": image})
    assert [each["value"] for each in framing] == ["", "2", "0% 50%"]
    editor.use_picture(face=faces[2], element="piece", name="half.png")
    editor.remove_picture(selection={"face": faces[2], "element": image})
    assert editor.pixels(faces[2]) == bare
    assert editor.findings() == []


@pytest.mark.parametrize("theme", ["", "theme: classic\n"])
def test_sets_of_pieces_are_added_to_a_rulebook_and_deleted(game, theme):
    editor = Editor(game(f"{theme}rules: rules.md\n", {"rules.md": "## Playing\n\nDraw.\n"}))
    kinds = ["cards", "cards", "tokens", "tiles", "board"]
    names = [editor.add_component(kind=kind, title="") for kind in kinds]
    assert names == ["cards", "cards2", "tokens", "tiles", "board"]
    token = {**FRONT, "component": "tokens"}
    before = editor.pixels(token)
    editor.set_look(face=token, key="color", value="green")
    assert editor.pixels(token) != before
    assert editor.findings() == []
    editor.delete_component(component="cards", confirmed=True)
    assert [each["id"] for each in editor.overview(options={})["components"]] == names[1:]


def test_terms_are_added_to_the_glossary_and_held_to(editor):
    editor.add_language(language="de", via="")
    keys = [editor.add_term(term=term) for term in ("Cold", " Hot ")]
    assert editor.files()["glossary.csv"].decode("utf-8-sig").split()[1:] == ["Cold,", "Hot,"]
    with pytest.raises(UsageError, match="already"):
        editor.add_term(term="Hot")
    editor.set_translation(language="de", context=keys[0][0], source="Cold", text="Kalt")
    editor.set_translation(language="de", context="card text", source="Cold", text="Eisig")
    sheet = {"face": {**FRONT, "row": 1}, "kind": "", "page": 0}
    assert "Kalt" in editor.texts_on(sheet=sheet, language="de")["problems"][0]["message"]


def test_a_dropped_pdf_s_words_are_found_on_its_page_before_they_are_translated(editor, tmp_path):
    new = Editor(None)
    new.add_upload(name="kit.pdf", data=printing.build_kit(editor.session.workspace, {}).data)
    choices = {"language": "en", "size": "", "theme": "", "kinds": {"": "pages"}, "roles": {}}
    assert new.draft_import(choices=choices)["is_for_translation"]
    new.finish_import(choices=choices, parent=str(tmp_path), name="Copy")
    new.add_language(language="de", via="")
    (text,) = (each for each in new.texts(language="de")["texts"] if each["source"] == "fireball")
    sheet = new.sheet_of_text(language="de", context=text["context"], source="fireball")
    printed = new.texts_on(sheet=sheet, language="de")["texts"]
    assert len(next(each["boxes"] for each in printed if each["source"] == "fireball")) == 1
    new.session.close()


def test_import_names_the_dropped_pictures_that_it_does_not_use():
    editor = Editor(None)
    editor.add_upload(name="cards.csv", data=b"Name,Text\nOrc,Bites you.\nElf,Sings a song.\n")
    for name in ("orc.png", "tree.png"):
        editor.add_upload(name=name, data=png())
    choices = {"language": "", "size": "", "theme": "", "kinds": {}, "roles": {}}
    assert editor.draft_import(choices=choices)["warnings"][0].startswith("No card has tree.png ")
    editor.session.close()


@pytest.mark.parametrize("places", ["", "places: [{name: Ash}]\n"])
def test_dragging_a_place_leaves_the_others_where_they_were(game, places):
    routes = "from,to,length,color\nAsh,Birch,3,red\nBirch,Cedar,2,blue\nCedar,Ash,3,green\n"
    text = f"engine: routes\nroutes: routes.csv\ntickets: [{{from: Ash, to: Cedar}}]\n{places}"
    editor, face = Editor(game(text, {"routes.csv": routes})), {**FRONT, "component": "board"}
    first, *others = editor.map_places(face=face)
    editor.move_place(place=first["id"], x=first["x"] + 5, y=first["y"])
    now = {place["id"]: (place["x"], place["y"]) for place in editor.map_places(face=face)}
    for place in ({**first, "x": first["x"] + 5}, *others):
        assert now[place["id"]] == pytest.approx((place["x"], place["y"]), abs=0.06)


def test_rules_in_yaml_are_edited_passage_by_passage(game):
    rules = "rules:\n  - title: Playing  # first\n    body: Draw a card.\n"
    editor = Editor(game(GAME + rules, {"cards.csv": CARDS.encode()}))
    _, body = editor.rules()["passages"]
    editor.set_passage(
        path=editor.add_passage(after=body["path"], section=False), text="Then: play."
    )
    editor.add_passage(after=body["path"], section=True)
    sections = yaml.safe_load(editor.files()["game.yaml"])["rules"]
    assert [each["body"] for each in sections] == [["Draw a card.", "Then: play."], ["Write here."]]
    printed = editor.texts_on(sheet={"face": None, "kind": "rules", "page": 0}, language="")[
        "texts"
    ]
    assert next(each["line"] for each in printed if each["source"] == "Then: play.") == 13


def test_a_translation_is_found_on_its_piece_and_told_when_it_does_not_fit(editor):
    assert editor.add_language(language="German", via="") == "de"
    editor.set_translation(language="de", context="card name", source="Orc", text="Ork " * 40)
    editor.add_language(language="nl", via="")
    editor.set_reference(language="nl", via="de")
    assert polib.pofile(editor.root / "locales/de.po").find("Orc").msgstr == "Ork " * 40
    assert any(text["reference"].startswith("Ork") for text in editor.texts(language="nl")["texts"])
    sheet = editor.sheet_of_text(language="de", context="card name", source="Orc")
    printed = editor.texts_on(sheet=sheet, language="de")
    assert [each["source"] for each in printed["texts"]] == ["Orc", "**fire**ball"]
    ((message, _, source),) = (problem.values() for problem in printed["problems"])
    assert ("does not fit" in message, source) == (True, "Orc")
    overflow = editor.findings(lang="de")[0]
    assert editor.place_of(finding=overflow)["text"] == {
        "language": "de",
        "context": "card name",
        "source": "Orc",
    }


def test_each_finding_marks_the_face_at_fault_and_leads_to_its_place(editor):
    editor.findings()
    (editor.root / "cards.csv").write_bytes(
        CARDS.replace("Orc", "New;gren;x\r\nOrc").replace("Cold", "Cold " * 50).encode()
    )
    path = editor.root / "game.yaml"
    path.write_text(path.read_text().replace("text: Monsters", "text: " + "Monsters " * 30))
    colour, long_cell, long_back = editor.findings()
    assert [each["face"] for each in (colour, long_cell)] == [FRONT, {**FRONT, "row": 2}]
    assert [editor.place_of(finding=each)["cell"] for each in (colour, long_cell)] == [
        cell(0, 1),
        cell(2, 2),
    ]
    assert long_back["face"]["side"] == "back"
    assert (
        editor.place_of(finding=long_back)["element"] == editor.elements(long_back["face"])[0]["id"]
    )


@pytest.mark.parametrize("options", ["{margin: 80}", "{lang: de}"])
def test_the_findings_are_those_of_check(game, options):
    files = {"cards.csv": CARDS.encode(), "locales/de.po": 'msgid ""\nmsgstr ""\n'}
    editor = Editor(game(f"{GAME}print: {options}\n", files))
    expected = sorted(each.message for each in kitpress.check(editor.root).findings)
    assert sorted(each["message"] for each in editor.findings()) == expected != []
    assert editor.print_plan(options={})["language"] == ("de" if "lang" in options else "")


def test_it_follows_a_replaced_folder_and_keeps_the_last_pictures_with_any_options(editor):
    editor.overview(options={})
    editor.root.rename(old := editor.root.with_name("old"))
    shutil.copytree(old, editor.root)
    editor.set_setting(component="", key="title", value="Beasts")
    (editor.root / "game.yaml").write_text("title: [")
    shown = editor.overview(options={"ink": "grey"})
    assert (shown["title"], shown["fault"]["file"], len(shown["components"])) == (
        "Beasts",
        "game.yaml",
        1,
    )


def test_a_search_ignores_markup_accents_and_hyphens(game):
    text = GAME.replace("[5, 60, 50, 10]", "[5, 40, 14, 30], hyphenate: true")
    editor = Editor(game(text, {"cards.csv": (CARDS + "Elf;red;an extraordinary one").encode()}))
    found = [
        editor.search(words=words, options={})
        for words in ("fireball", "zolc", "extraordinary", "dragon")
    ]
    assert found == [{"cards": [0]}, {"cards": [1]}, {"cards": [2]}, {}]


def test_a_table_is_no_download_while_its_pictures_have_no_address(editor):
    with pytest.raises(UsageError, match="must know where its pictures are"):
        printing.build_kit(editor.session.workspace, {"preset": "tabletop"})


def test_a_service_gives_a_zip_file_of_pictures(editor):
    with pytest.raises(UsageError, match="no size for a card of 60 x 80"):
        printing.build_kit(editor.session.workspace, {"preset": "thegamecrafter"})
    editor.set_setting(component="cards", key="size", value="poker")
    name, data = printing.build_kit(editor.session.workspace, {"preset": "thegamecrafter"})
    with zipfile.ZipFile(io.BytesIO(data)) as files:
        sizes = [
            Image.open(files.open(each)).size for each in files.namelist() if each.endswith(".png")
        ]
    assert (name, sizes) == ("game1.zip", [(825, 1125)] * 3)


def test_files_outside_the_game_are_neither_read_nor_written(editor, tmp_path):
    (outside := tmp_path / "notes.md").write_text("mine")
    (editor.root / "link.md").symlink_to(outside)
    (editor.root / "art").symlink_to(tmp_path)
    for file in (
        "../notes.md",
        str(outside),
        "link.md",
        "art/notes.md",
        "kitpress:layouts/card.yaml",
    ):
        with pytest.raises(UsageError):
            editor.file_text(file=file)
        with pytest.raises(UsageError):
            editor.save_text(file=file, old="mine", text="")
    with pytest.raises(UsageError, match="outside"):
        editor.add_picture(face=FRONT, element="", name="a.png", data=png())
    with pytest.raises(UsageError, match="outside"):
        editor.add_upload(name="../a.csv", data=b"a")
    with pytest.raises(UsageError, match="there already"):
        editor.create_game(starter="cards", parent=str(tmp_path), name="../game1")
    editor.session.close()
    assert (sorted(each.name for each in tmp_path.iterdir()), outside.read_text()) == (
        ["game1", "notes.md"],
        "mine",
    )


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"face": "cards"},
        {"face": {**FRONT, "row": -1}},
        {"face": {**FRONT, "side": "top"}},
        {"face": FRONT, "workspace": "x"},
    ],
)
def test_wrong_arguments_are_refused(editor, arguments):
    with pytest.raises(UsageError):
        editor.face_info(**arguments)


def test_the_operations_import_no_server_processes_or_picture_library():
    heavy = {
        "starlette",
        "uvicorn",
        "PIL",
        "resvg_py",
        "pypdfium2",
        "multiprocessing",
        "concurrent",
    }
    code = f"import sys, kitpress.editor.operations.registry; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_page_has_the_current_types_of_the_operations():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools/editor_types.py"))
    assert tool["FILE"].read_text(encoding="utf-8") == tool["declarations"]()
