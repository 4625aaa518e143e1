import io
import json
import re

import pytest
from PIL import Image

import kitpress
from content.reading import xlsx

DECK = "Card Name,Qty,Mana Cost,Rules Text,Power\nOrc,3,2,Hits hard.,4\nElf,,1,Shoots twice.,\n"


def png(color="red"):
    saved = io.BytesIO()
    Image.new("RGB", (800, 800), color).save(saved, "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("Apple\nBanana\nCherry pie\n", ["Apple", "Banana", "Cherry pie"]),
        ("Word\nApple\nBanana\n", ["Apple", "Banana"]),
        ("Who?\nWhy, and how?\nWhen?\n", ["Who?", "Why, and how?", "When?"]),
        ("Where is the Louvre?;Paris\nWho is Tintin?;A reporter\n", ["Louvre?", "Tintin?"]),
    ],
)
def test_a_list_with_no_header_loses_no_card(imported, checked, printed, table, cards):
    assert imported({"list.txt": table}).exit_code == 0
    assert checked() == ([], {"pieces": {"cards": len(cards)}})
    words = printed()
    assert all(card in words for card in cards)


def test_the_headers_tell_the_code_page(imported, printed):
    result = imported({"a.csv": "Název;Počet;Popis\nKůň;2;Řekni, kdo běží.\n".encode("cp1250")})
    assert "windows-1250" in result.stdout
    assert printed().count("Řekni, kdo běží.") == 2


def test_an_answer_is_not_the_heading(imported):
    result = imported({"a.csv": "Question,Answer\nWhere?,Lima\nWho?,Klee\n"})
    assert re.search(r"label +column Answer", result.stdout)


def test_a_deck_becomes_a_kit(imported, checked, printed, tmp_path):
    result = imported({"my deck.csv": DECK})
    assert result.exit_code == 0
    for said in ("column Qty", "column Card Name", "column Mana Cost", "column Rules Text", "edit"):
        assert said in result.stdout
    assert (tmp_path / "made/my deck.csv").read_bytes() == DECK.encode()
    assert checked() == ([], {"pieces": {"cards": 4}})
    words = printed()
    assert [words.count(word) for word in ("Orc", "Hits hard.", "Power", "Elf")] == [3, 3, 3, 1]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", "Mon jeu;;\n\nNom;Quantité;Coût\nÉpée;3;1,5\nÉcu;1;2\n".encode("cp1252")),
        ("a.txt", "Name\tAnzahl\nOrk\t3\nElb\t1\n".encode("utf-16")),
        ("a.csv", "Draft,2,of,May\n\nCarte,Copies\nOrc,3\nElf,1\n"),
        ("a.json", json.dumps({"cards": [{"title": "Orc", "copies": 3}, {"title": "Elf"}]})),
        ("a.json", json.dumps([["title", "copies"], ["Orc", 3], ["Elf", 1]])),
        ("game.yaml", "Orc: {qty: 3, tags: [big, green]}\nElf: {qty: 1}"),
        (
            "a.xlsx",
            xlsx(Notes=[["To do"], ["Test"]], Deck=[["Name", "# Copies"], ["Orc", 3], ["Elf", 1]]),
        ),
        ("a.csv", "id,name\n90210,Orc\n2,Elf\n3,Imp\n4,Ent\n"),
        ("a.csv", "Orc,3,Hits\nElf,1,Shoots\nImp,2,Bites\nEnt,9,Waits\n"),
    ],
    ids=range(9),
)
def test_decks_as_people_keep_them(imported, checked, name, data):
    assert imported({name: data}).exit_code == 0
    assert checked() == ([], {"pieces": {"cards": 4}})


def test_headers_and_cells_stay_text(imported, printed):
    table = 'name,{{ 7*7 }},it\'s "x",row,if,1-a\\b,type\n2*3*4,{W},R&D,<b>,no,007,#1: a\nB,,,,,,{{ b }}\n'
    assert imported({"a.csv": table}).exit_code == 0
    words = printed()
    for text in ("2*3*4", "{{ 7*7 }}", "{W}", "R&D", "<b>", "007", "1-a\\b", "#1: a", "{{ b }}"):
        assert text in words


@pytest.mark.parametrize(
    ("table", "size"),
    [
        (f"name,text\nOrc,{'word ' * 120}\n", "poker"),
        (f"name,text\nOrc,{'word ' * 220}\n", "tarot"),
        (f"name,cost,text\n{'Grand Vizier ' * 4},10 gold,Hi\n", "poker"),
        ("name," + ",".join(f"stat{n}" for n in range(16)) + "\nOrc" + ",10" * 16, "poker"),
        ("question\nWhat would you take to a desert island?\n", "poker"),
    ],
    ids=["long", "longer", "name", "figures", "prompt"],
)
def test_every_row_fits(imported, checked, tmp_path, table, size):
    assert imported({"a.csv": table}).exit_code == 0
    assert checked()[0] == []
    assert f"size: {size}" in (tmp_path / "made/game.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("cell", "file", "copy"),
    [
        ("orc.png", "orc.png", "orc.png"),
        ("orc.png", "my art/ORC.PNG", "my art/orc.png"),
        ("orc", "img/big/orc.png", "img/big/orc.png"),
        ("img\\orc.png", "img/orc.png", "img/orc.png"),
        ("C:\\Users\\me\\orc.png", "img/orc.png", "img/orc.png"),
    ],
)
def test_pictures_are_found_and_copied(imported, checked, tmp_path, cell, file, copy):
    assert (
        imported({"a.csv": f"name,art\nOrc,{cell}\n", file: png(), "other.png": png()}).exit_code
        == 0
    )
    assert [path.read_bytes() for path in (tmp_path / "made").rglob("*.png")] == [png()]
    assert (tmp_path / "made" / copy).exists()
    assert checked()[0] == []


@pytest.mark.parametrize("cell", ["orc.png", "../outside.png"])
def test_a_picture_that_is_not_there_is_a_warning(imported, checked, tmp_path, cell):
    (tmp_path / "outside.png").write_bytes(png())
    assert imported({"a.csv": f"name,image\nOrc,{cell}\n"}).exit_code == 0
    assert checked()[0] == ["missing-picture"]
    assert not list((tmp_path / "made").rglob("*.png"))


def test_flags_correct_each_guess(imported, checked, printed, tmp_path):
    (tmp_path / "orc.png").write_bytes(png())
    table = "name:qty\nKto:Ile:Qty:Secret:Art\nŻubr:2:9:hush:orc\n".encode("cp1250")
    flags = "--header 2 --encoding cp1250 --separator : --column count=Ile --column skip=4"
    more = ["--title", "Las: #1", "--language", "pl", "--size", "bridge", "--pictures", tmp_path]
    assert imported({"a.csv": table}, *flags.split(), *more).exit_code == 0
    assert checked() == ([], {"pieces": {"cards": 2}})
    words = printed()
    assert ("Żubr" in words, "hush" in words) == (True, False)
    game = kitpress.load(tmp_path / "made")
    assert (game.title, game.languages) == ("Las: #1", ("pl",))
    assert (tmp_path / "made/art/orc.png").exists()


def test_several_decks(imported, checked):
    book = xlsx(Heroes=[["name", "qty"], ["Ann", 2]], Foes=[["name", "qty"], ["Orc", 5]])
    assert imported({"a.xlsx": book, "loot.csv": "name\nGem\n"}).exit_code == 0
    assert checked()[1]["pieces"] == {"heroes": 2, "foes": 5, "loot": 1}


@pytest.mark.parametrize(
    "flags",
    ["--column cont=Qty", "--column count=Qyt", "--size huge", "--as b.csv=deck", "--header x"],
)
def test_a_wrong_flag_writes_nothing(imported, tmp_path, flags):
    assert imported({"a.csv": DECK}, *flags.split()).exit_code == 2
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "data", ["", "name,qty\n", 'name\n"Orc\n', b"\0\1\2\3" * 9 + b"\xff"], ids=range(4)
)
def test_an_unreadable_table_writes_nothing(imported, tmp_path, data):
    result = imported({"a.csv": data})
    assert (result.exit_code, "error[" in result.stdout) == (1, True)
    assert not (tmp_path / "made").exists()


def test_it_never_overwrites(imported, tmp_path):
    imported({"a.csv": DECK})
    (tmp_path / "made/a.csv").write_text("edited")
    assert imported({"a.csv": DECK}).exit_code == 2
    (tmp_path / "made/game.yaml").unlink()
    assert imported({"a.csv": DECK}).exit_code == 2
    assert (tmp_path / "made/a.csv").read_text() == "edited"


def test_a_game_can_be_made_around_its_table(run, tmp_path):
    (tmp_path / "a.csv").write_text(DECK)
    assert run("import", tmp_path / "a.csv", "-o", tmp_path).exit_code == 0
    assert kitpress.check(tmp_path).facts["pieces"] == {"cards": 4}


@pytest.mark.parametrize(
    ("name", "data", "pieces", "copy"),
    [
        ("a.json", '{"heroes": [{"name": "Orc", "qty": 2}], "foes": [{"name": "Elf", "qty": 5}]}', {"heroes": 2, "foes": 5}, "foes.csv"),
        ("a.json", '["Orc", "Elf", "Imp"]', {"cards": 3}, "cards.csv"),
        ("a.json", '{"tags": ["big"], "cards": [{"name": "Orc", "qty": 2}]}', {"cards": 2}, "cards.csv"),
        ("a.json", '{"cards": [["name", "count"], ["Orc", 2]]}', {"cards": 2}, "a.json"),
        ("a.txt", "Name  Qty  Text\nOrc   2    Hits hard\nElf   1    Shoots\nImp   3    Bites\n", {"cards": 6}, "cards.csv"),
        ("a.csv", "My deck\n\nOrc,3,Hits\nElf,1,Shoots\nImp,2,Bites\n", {"cards": 3}, "cards.csv"),
        ("a.csv", 'Name,Qty,Text\nOrc,2,"Hits\nhard"', {"cards": 2}, "a.csv"),
    ],
    ids=["two decks", "words", "more keys", "lists", "aligned", "title", "two lines"],
)  # fmt: skip
def test_the_game_reads_the_rows_that_import_read(
    imported, checked, tmp_path, name, data, pieces, copy
):
    assert imported({name: data}).exit_code == 0
    assert checked() == ([], {"pieces": pieces})
    assert (tmp_path / "made" / copy).exists()


@pytest.mark.parametrize(
    ("table", "copies"),
    [
        ("Num,Name\n1,Orc\n2,Elf\n3,Imp\n4,Ent\n5,Ox\n", 5),
        ("Num,Name\n4,Orc\n2,Elf\n", 6),
        ("Nombre,Texto\nAs,Gana\n7,Roba\nRey,Manda\n", 3),
        ("Nom,Nombre\nAs,4\nRoi,\n", 5),
    ],
)
def test_a_header_with_two_meanings_is_told_by_its_cells(imported, checked, table, copies):
    assert imported({"a.csv": table}).exit_code == 0
    assert checked() == ([], {"pieces": {"cards": copies}})


@pytest.mark.parametrize("flag", ["count=", "skip=Count", "cost=Count", "count=Qty"])
def test_a_flag_that_the_game_would_not_obey_is_refused(imported, flag):
    result = imported({"a.csv": "Name,Count,Qty\nOrc,3,x\n"}, "--column", flag)
    assert (result.exit_code, "another header" in result.stderr) == (2, True)
