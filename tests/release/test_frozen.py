"""What a release has promised. `format1/` is never edited, and `surface.json` only grows."""

import dataclasses
import inspect
import json
import re
import shutil
from pathlib import Path

import click
import pypdfium2
import pytest

import kitpress
from kitpress import bundled, engine
from kitpress.cli import kitpress as group
from kitpress.content import Component, GameFile, fields
from kitpress.content.themes import theme_names
from kitpress.layout.compiler import COMMON_KEYS
from kitpress.layout.elements import ELEMENTS
from kitpress.press import PrintOptions
from kitpress.scaffold.new import starters

HERE = Path(__file__).parent
GAMES = HERE / "format1"
FROZEN = json.loads((HERE / "surface.json").read_text(encoding="utf-8"))


def printed(tmp_path, name, **options):
    report = kitpress.build(GAMES / name, tmp_path, format="pdf", **options)
    assert report.ok
    (kit,) = (file for file in report.files if file.name == "kit.pdf")
    with pypdfium2.PdfDocument(kit) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
        return report, " ".join(text.split()), pdf[0].get_size()


def test_a_deck_in_format_1(tmp_path):
    report, text, size = printed(tmp_path, "deck", with_="box", preset="cheap")
    assert report.facts["pieces"] == {"cards": 5, "tokens": 6, "box": 1}
    assert size == pytest.approx((612, 792))
    for words in ("Take 22 coins and one of the 5 cards.", "Costs 3", "Rare", "007", "1.10"):
        assert words in text


def test_a_translation_in_format_1(tmp_path):
    _, text, _ = printed(tmp_path, "deck", lang="pl")
    for words in (
        "Weź 22 monety",
        "Dobierz",
        "Losowanie",
        "Koszt: 3",
        "Rzadka",
        "W zestawie",
        "przez model",
    ):
        assert words in text
    assert not re.search("Draw|Costs|Rare|Frozen|Wood|Drewno", text)


def test_a_map_in_format_1(tmp_path):
    report, text, _ = printed(tmp_path, "map")
    assert [report.facts[name] for name in ("places", "routes", "paths", "spaces")] == [4, 4, 5, 18]
    assert "Start from Ash with 10 trains." in text


def test_a_loop_in_format_1(tmp_path):
    report, text, _ = printed(tmp_path, "track")
    assert (report.facts["circuits"], report.facts["shortest_circuit"]) == (1, 7)
    assert "Shuffle the 42 tiles." in text


def test_tables_themes_boards_and_long_rules_in_format_1(tmp_path):
    report, text, _ = printed(tmp_path, "orchard", engine=GAMES / "orchard/engine.py")
    assert (report.facts["pieces"], report.findings) == ({"cards": 5, "seals": 4, "board": 1}, ())
    for words in ("No. 4 of 4", "Root 4", "0302", "Barn", "Gate", "Sum 4", "A pear costs 2"):
        assert words in text
    assert re.search(r"the scoring \(page \d\).*Prices never change.*The end of a round", text)


def test_their_translations_in_format_1(tmp_path):
    report, text, _ = printed(tmp_path, "orchard", lang="de")
    assert report.findings == ()
    for words in ("Nr. 4 von 4", "Wurzel 4", "Scheune", "Helfer", "Eine Birne kostet 2"):
        assert words in text
    _, text, _ = printed(tmp_path, "orchard", lang="pl")
    assert ("Gruszka" in text, "Pflaume" in text) == (True, True)


def test_a_tag_in_format_1(tmp_path):
    folder = shutil.copytree(GAMES / "orchard", tmp_path / "orchard")
    cards = folder / "cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"Draw a card", b"Draw two cards"))
    (changes,) = kitpress.build(folder, tmp_path / "out", since="first").files
    with pypdfium2.PdfDocument(changes) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert ("Plum" in text, "Pear" in text) == (True, False)


def test_a_translated_pdf_in_format_1(tmp_path):
    _, text, size = printed(tmp_path, "leaflet", lang="de")
    assert size == pytest.approx((298, 420), abs=0.1)
    assert ("Mischt die Karten" in text, "The youngest player begins." in text) == (True, True)
    assert "Shuffle" not in text


def api():
    for name in kitpress.__all__:
        yield name
        member = getattr(kitpress, name)
        if inspect.isfunction(member):
            for index, each in enumerate(inspect.signature(member).parameters.values()):
                position = index if each.kind is each.POSITIONAL_OR_KEYWORD else "*"
                yield f"{name}({position}: {each.replace(annotation=each.empty)})"
        elif dataclasses.is_dataclass(member):
            members = {*vars(member), *(field.name for field in dataclasses.fields(member))}
            yield from (f"{name}.{each}" for each in members if not each.startswith("_"))


def engine_api():
    for name in engine.__all__:
        member = getattr(engine, name)
        names = {*vars(member), *inspect.get_annotations(member)}
        yield from (f"engine.{name}.{each}" for each in names if not each.startswith("_"))


def flags():
    for name in group.list_commands(click.Context(group)):
        yield name
        for param in group.get_command(click.Context(group), name).params:
            if isinstance(param, click.Option):
                yield from (f"{name} {flag}" for flag in (*param.opts, *param.secondary_opts))


def keys(data, path):
    if isinstance(data, dict):
        for key, inner in data.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(data, list) and data:
        yield from keys(data[0], f"{path}[]")


def json_keys(run):
    yield from keys(
        json.loads(run("check", GAMES / "deck", "--lang", "pl", "--json").stdout), "check"
    )
    for name in ("map", "track"):
        yield from keys(json.loads(run("check", GAMES / name, "--json").stdout), f"check {name}")
        played = run("simulate", GAMES / name, "--games", 20, "--json")
        # Histograms have a key for each number that came up.
        yield from (
            k
            for k in keys(json.loads(played.stdout), f"simulate {name}")
            if not re.search(r"\.\d", k)
        )
    yield from keys(json.loads(run("stats", GAMES / "orchard", "--json").stdout), "stats")
    engine_file = GAMES / "orchard/engine.py"
    played = run("simulate", GAMES / "orchard", "--engine", engine_file, "--games", 20, "--json")
    yield from keys(json.loads(played.stdout), "simulate orchard")


def game_keys():
    for name, element in ELEMENTS.items():
        yield from (f"{name}.{key}" for key in element.key_names())
    yield from (f"element.{key}" for key in COMMON_KEYS)
    for name, model in (("game", GameFile), ("component", Component), ("print", PrintOptions)):
        yield from (f"{name}.{key}" for key in fields(model))


def names():
    """The docs list exactly the codes in the source, which another test holds them to."""
    codes = (HERE.parents[1] / "docs/findings.md").read_text(encoding="utf-8")
    yield from (f"code {code}" for code in re.findall(r"(?m)^\| `(.+?)`", codes))
    for kind in ("icons", "layouts", "presets"):
        yield from (f"{kind} {file.stem}" for file in (bundled.TEMPLATES / kind).glob("*.*"))
    yield from (f"game {name}" for name in bundled.games())
    yield from (f"starter {name}" for name in starters())
    yield from (f"theme {name}" for name in theme_names())
    yield from (f"key {name}" for name in set(game_keys()))


def test_the_public_surface_is_the_frozen_one(run):
    """A name that is gone breaks users. A new one is a promise: add it to the file on purpose."""
    now = {
        "api": [*api(), *engine_api()],
        "flags": flags(),
        "json": json_keys(run),
        "names": names(),
    }
    assert {kind: sorted(each) for kind, each in now.items()} == FROZEN
