import json
import os
import re
import subprocess
import sys
import time
from multiprocessing import get_all_start_methods
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import kitpress
from kitpress import processes
from kitpress.kit import faces, parallel

DECK = """
format: 1
title: Test & <Deck>
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - {type: rect, fill: "{{ color }}", bleed: true}
      - {type: text, box: [5, 5, 50, 10], text: "{{ name }}"}
    back: [{type: rect, fill: navy, bleed: true}]
"""
TOKENS = """
  tokens: {size: 20 x 20, shape: circle, front: [{type: rect, fill: red}]}
"""
SPARE = """
  spare: {size: 20 x 20, optional: true, front: [{type: rect, fill: red}]}
"""
CARDS = {"cards.csv": "name,color,count\nOrc,pink,3\nElf,linen,\nImp,tan,0"}


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_a_build_holds_its_sheets_and_each_distinct_face(game, out):
    report = kitpress.build(game(DECK + TOKENS + SPARE, CARDS), out)
    assert report.facts == {"pieces": {"cards": 4, "tokens": 1, "spare": 1}}
    assert [path.relative_to(out / "game1/en").as_posix() for path in report.files] == [
        "cards.pdf",
        "kit.pdf",
        "svg/cards/Elf.svg",
        "svg/cards/Orc.svg",
        "svg/cards/back.svg",
        "svg/tokens/tokens.svg",
        "tokens.pdf",
    ]
    assert "--with spare" in report.notes[-1]


def test_only_and_with(game, out):
    folder = game(DECK + TOKENS + SPARE, CARDS)

    def names(**options):
        return [path.name for path in kitpress.build(folder, out, **options).files]

    assert "spare.pdf" in names(with_="spare")
    assert names(only="cards:elf") == ["cards.pdf", "Elf.svg", "back.svg"]
    assert names(only="cards:Elf,Orc", backs=False) == ["cards.pdf", "Elf.svg", "Orc.svg"]
    assert names(only=["spare"], format="pdf") == ["spare.pdf"]
    assert (out / "game1/en/kit.pdf").exists()
    for only, hint in (("crads", '"cards"'), ("cards:Ork", '"Orc"')):
        with pytest.raises(kitpress.UsageError, match=hint):
            names(only=only)


def test_an_error_writes_nothing_and_spares_the_last_build(game, out):
    folder = game(DECK, CARDS)
    (folder / "cards.csv").write_text("name,color\nOrc,nope")
    assert not kitpress.build(folder, out).ok
    assert not out.exists()
    (folder / "cards.csv").write_text("name,color\nOrc,red")
    kitpress.build(folder, out)
    before = files(out)
    (folder / "cards.csv").write_text(f"name,color\n{'long ' * 99},red")
    assert kitpress.build(folder, out).files == ()
    assert files(out) == before
    assert kitpress.build(folder, out, draft=True).files


def test_our_stale_files_go_and_the_users_stay(game, out):
    folder, kit = game(DECK + TOKENS, CARDS), out / "game1/en"
    kitpress.build(folder, out)
    (kit / "svg/cards/mine.svg").write_text("mine")
    (folder / "game.yaml").write_text(DECK)
    (folder / "cards.csv").write_text("name,color\nElf,red")
    kitpress.build(folder, out)
    svg = {"svg/cards/Elf.svg", "svg/cards/back.svg", "svg/cards/mine.svg"}
    assert set(files(kit)) == {".kitpress.json", "kit.pdf", *svg}
    assert not (kit / "svg/tokens").exists()


def test_a_blurred_cover_gets_a_warning(game):
    folder = game(DECK + "cover: [{type: image, src: art.png}]", CARDS)
    Image.new("RGB", (900, 450), "teal").save(folder / "art.png")
    assert [(f.code, f.line) for f in kitpress.check(folder).findings] == [("low-resolution", 11)]


@pytest.mark.parametrize("changed", ["cards.csv", "art/a.svg", "locales/en.po"])
def test_other_formats_stay_until_the_game_changes(game, changed):
    art = {"art/a.svg": '<svg viewBox="0 0 1 1"/>', "locales/en.po": "", "locales/de.po": ""}
    folder = game(DECK + "cover: [{type: image, src: art/a.svg}]", CARDS | art)
    out = folder / "output"
    kit = out / "game1/en"
    kitpress.build(folder, out)
    first = files(kit)
    (folder / "locales/de.po").write_text("# Another language")
    assert kitpress.build(folder, out, format="png", dpi=20).notes == ()
    assert {*first, "png/cards/Orc.png"} < set(files(kit))
    with (folder / changed).open("a") as file:
        file.write("\n")
    kitpress.build(folder, out, only="cards", format="svg")
    assert "pdf and svg" in kitpress.build(folder, out, format="png", dpi=20).notes[0]
    assert {path.name for path in kit.iterdir()} == {".kitpress.json", "png"}


def test_html_with_no_rules_to_write_says_so(game, out):
    with pytest.raises(kitpress.UsageError, match="has none"):
        kitpress.build(game(DECK, CARDS), out, format="html")
    ruled = game(DECK + "rules: [{title: Play, body: [Draw.]}]", CARDS)
    with pytest.raises(kitpress.UsageError, match="--only"):
        kitpress.build(ruled, out, format="html", only="cards")
    assert not out.exists()
    assert "--only" in kitpress.build(ruled, out, format="html,pdf", only="cards").notes[0]


def test_a_round_picture_has_paper_within_its_outline_alone(game, out):
    folder = game("components:" + TOKENS.replace("red}", "black, opacity: 0.2}"))
    (file,) = kitpress.build(folder, out, format="png").files
    with Image.open(file) as picture:
        assert picture.getpixel((118, 118)) == pytest.approx((204, 204, 204, 255), abs=1)
        assert picture.getpixel((2, 2))[3] == 0


def test_the_download_page_leaves_out_what_has_nothing_to_offer(game, out):
    kitpress.build(game(DECK, CARDS), out, lang="en,pseudo")
    kitpress.build(game(DECK, CARDS), out, format="svg")
    assert (out / "index.html").read_text(encoding="utf-8").count("<li ") == 1


def test_a_manifest_cannot_have_other_files_removed(game, out, tmp_path):
    folder, precious = game(DECK, CARDS), tmp_path / "precious.txt"
    precious.write_text("keep")
    kitpress.build(folder, out)
    listed = ["../../../precious.txt", str(precious), 7]
    (out / "game1/en/.kitpress.json").write_text(json.dumps({"files": listed}))
    assert kitpress.build(folder, out).ok
    assert precious.read_text() == "keep"


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("call", [1, 4, 7, 10, 13, 16])
def test_a_build_that_is_cut_short_leaves_the_last_whole(game, out, monkeypatch, failure, call):
    folder = game(DECK, CARDS)
    kitpress.build(folder, out)
    before, calls, move = files(out), iter(range(1, 999)), Path.replace
    (folder / "cards.csv").write_text("name,color\nOrc,red\nYak,blue")

    def failing(source, target):
        if next(calls) == call:
            raise failure
        return move(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((kitpress.UsageError, KeyboardInterrupt)):
        kitpress.build(folder, out)
    assert files(out) == before


def test_names_cannot_lead_output_out_of_its_folder(game, out, tmp_path):
    yaml = DECK.replace("  cards:", "  ../../up:") + TOKENS
    report = kitpress.build(game(yaml, {"cards.csv": "name,color\n../../../x,red\nC:\\y,red"}), out)
    assert report.ok
    assert all(path.resolve().is_relative_to(out / "game1/en") for path in report.files)
    assert {path.name for path in tmp_path.iterdir()} == {"game1", "out"}


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(get_all_start_methods())))
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_the_bytes_and_findings_are_the_same_with_any_jobs(game, tmp_path, monkeypatch, method):
    rows = "".join(f"Card {n} {chr(0x3B1 + n % 20)},#{n:03},{n % 3}\n" for n in range(300))
    folder = game(DECK.replace("[5, 5,", "[1, 5,"), {"cards.csv": "name,color,count\n" + rows})
    alone = kitpress.build(folder, tmp_path / "alone")
    drawn_here, piece = [], faces.FaceExporter.piece
    monkeypatch.setattr(parallel, "_WORTH_A_WORKER", {"fork": 0, "spawn": 0})
    monkeypatch.setattr(processes, "start_method", lambda: method)
    monkeypatch.setattr(faces.FaceExporter, "piece", lambda *a: drawn_here.append(1) or piece(*a))
    parent, claim = os.getpid(), parallel._claim

    def claim_after_a_worker(claims, index):
        while os.getpid() == parent and len(list(claims.glob("*.drawn"))) < 5:
            time.sleep(0.01)
        return claim(claims, index)

    monkeypatch.setattr(parallel, "_claim", claim_after_a_worker)
    shared = kitpress.build(folder, tmp_path / "shared", jobs=2)
    assert len(drawn_here) < 200 == len(alone.findings)
    assert shared.findings == alone.findings
    assert files(tmp_path / "shared") == files(tmp_path / "alone")


def test_the_bytes_do_not_depend_on_the_process(game, tmp_path, monkeypatch):
    folder = game(DECK + TOKENS, CARDS)
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        command = [sys.executable, "-m", "kitpress", "build", folder, "-o", tmp_path / seed]
        subprocess.run(command, check=True, capture_output=True)
    assert files(tmp_path / "1") == files(tmp_path / "2")


def test_the_box_is_held_to_its_counts(game):
    report = kitpress.check(game(DECK + "box:\n  cards: 5\n  crds: 1", CARDS))
    assert [(f.code, f.line) for f in report.findings] == [("box-count", 12), ("unknown-key", 13)]
    assert kitpress.check(game(DECK + "box: {cards: 4}", CARDS)).findings == ()


@pytest.mark.parametrize("stated", [0, 3, 5])
def test_too_many_pieces_are_reported_like_too_few(game, stated):
    [finding] = kitpress.check(game(DECK + f"box: {{cards: {stated}}}", CARDS)).findings
    assert (finding.code, finding.severity) == ("box-count", "error")
    assert re.findall(r"\d+", finding.message) == [str(stated), "4"]


def test_a_game_accepts_warnings_but_no_errors(game):
    yaml = DECK.replace("[5, 5,", "[1, 5,") + "accept: [safe-area, bad-value]"
    report = kitpress.check(game(yaml, {"cards.csv": "name,color\nOrc,nope"}))
    assert [finding.code for finding in report.findings] == ["bad-value"]


@pytest.mark.parametrize(
    "yaml",
    [
        "format: 1",
        "components: {a: {size: poker}}",
        "components: {a: {front: []}}",
        "engine: chess",
        DECK.replace("poker", "pokre") + "rules: [{body: [{figure: cards}]}]",
        DECK.replace("cards.csv", "no.csv") + "box: {cards: 4}",
        DECK + "palette: {a: b}",
        DECK + "fonts: {body: nofont}",
        DECK + "fonts: {body: cards.csv}",
        DECK + "icons: {a: no.svg}",
        DECK + "cover: [{type: nope}]",
        DECK + "    translate: [nmae]",
    ],
)
def test_each_fault_is_one_error_in_the_game_file(game, yaml):
    (finding,) = kitpress.check(game(yaml, CARDS)).findings
    assert (finding.severity, finding.file) == ("error", "game.yaml")


def test_load(game):
    loaded = kitpress.load(game(DECK + TOKENS, CARDS) / "game.yaml")
    assert (loaded.title, loaded.components) == ("Test & <Deck>", ("cards", "tokens"))
    assert kitpress.check(loaded).ok
    assert kitpress.load(game("a: [")).findings[0].code == "syntax"


def test_the_download_page_offers_every_kit_and_keeps_text_as_text(game, out):
    kitpress.build(game(DECK, CARDS), out)
    kitpress.build(game(DECK + "language: de", CARDS), out)
    page = (out / "index.html").read_text(encoding="utf-8")
    assert "Test &amp; &lt;Deck&gt;" in page
    assert page.count("<img") == 2
    for link in ("game1/en/kit.pdf", "game2/de/kit.pdf"):
        assert f'href="{link}"' in page
        pikepdf.open(out / link).close()


def test_a_users_own_index_stays(game, out):
    out.mkdir()
    (out / "index.html").write_text("mine")
    assert "index.html" in kitpress.build(game(DECK, CARDS), out).notes[-1]
    assert (out / "index.html").read_text() == "mine"


def test_a_need_is_dropped_from_a_kit_that_prints_its_stand_in(game, out):
    needs = "needs: [A pencil, {text: A coin, unless: spare}, {text: A bead, unless: tokens}]"
    folder = game(DECK + TOKENS + SPARE + needs, CARDS)
    for added, listed in ((None, ["A pencil", "A coin"]), ("spare", ["A pencil"])):
        kitpress.build(folder, out, format="pdf", with_=added)
        with pypdfium2.PdfDocument(out / "game1/en/kit.pdf") as kit:
            cover = kit[0].get_textpage().get_text_range()
        assert [need for need in ("A pencil", "A coin", "A bead") if need in cover] == listed
    (finding,) = kitpress.check(game(DECK + "needs: [{text: A, unless: crds}]", CARDS)).findings
    assert (finding.line, finding.hint) == (11, 'did you mean "cards"?')
