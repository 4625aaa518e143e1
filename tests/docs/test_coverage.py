"""Whatever a user can write or be told must be in the manual."""

import re
import runpy
import shlex
from pathlib import Path

import click
import pytest

import kitpress
from kitpress import bundled
from kitpress.cli import kitpress as group
from kitpress.content import GameFile, fields
from kitpress.content.schema import json_schema
from kitpress.engines.registry import engine_class
from kitpress.layout.compiler import COMMON_KEYS
from kitpress.layout.elements import ELEMENTS
from kitpress.press import PrintOptions
from kitpress.scaffold.new import starters

ROOT = Path(__file__).parents[2]


def manual(*names):
    pages = [ROOT / "docs" / f"{name}.md" for name in names] or (ROOT / "docs").glob("*.md")
    return "\n".join(page.read_text(encoding="utf-8") for page in pages)


def undocumented(names, text):
    code = " ".join(span for _, span in re.findall(r"(?s)(`+)(?!`)(.*?)(?<!`)\1(?!`)", text))
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = [
            *schema.get("properties", {}).values(),
            *(v for k, v in schema.items() if k != "properties"),
        ]
    if isinstance(schema, list):
        for part in schema:
            yield from keys_of(part)


@pytest.mark.parametrize("name", group.list_commands(click.Context(group)))
def test_every_command_and_option(name):
    command = group.get_command(click.Context(group), name)
    options = [param for param in command.params if isinstance(param, click.Option)]
    (row,) = re.findall(rf"(?m)^\| `kitpress {name}\b.*", manual("commands"))
    flags = [flag for option in options for flag in (*option.opts, *option.secondary_opts)]
    assert undocumented(flags, manual("commands", *re.findall(r"\(([\w-]+)\.md", row))) == []


def test_every_element_and_key_of_layouts():
    keys = {key for element in ELEMENTS.values() for key in element.key_names()}
    keys.update(COMMON_KEYS, ELEMENTS)
    assert undocumented(sorted(keys), manual()) == []


def test_the_table_of_text_has_its_keys_and_no_others():
    table = manual("layouts").partition("## `text`")[2].partition("##")[0]
    cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", table))
    assert set(re.findall(r"`(\w+)`", cells)) == set(ELEMENTS["text"].key_names()) - {*COMMON_KEYS}


@pytest.mark.parametrize(
    "model", [GameFile, engine_class("routes").sections, engine_class("loop").sections]
)
def test_every_key_of_a_game(model):
    assert undocumented(sorted(set(keys_of(json_schema(model)))), manual()) == []


def test_every_print_option():
    text = manual("printing").replace("`--", "`").replace("back-offset", "back_offset")
    assert undocumented(fields(PrintOptions), text) == []


def test_every_public_name():
    assert undocumented(kitpress.__all__, manual("python")) == []


@pytest.mark.parametrize("kind", ["icons", "layouts"])
def test_every_built_in_icon_and_layout(kind):
    names = [file.stem for file in (bundled.TEMPLATES / kind).glob("*.*")]
    assert undocumented(names, manual()) == []


def test_the_tables_of_keys_are_made_from_the_models():
    tool = runpy.run_path(str(ROOT / "tools/keys.py"))
    for page, text in tool["pages"]().items():
        assert page.read_text(encoding="utf-8") == text, "run: make docs"
    assert sorted(re.findall(r"<!-- keys (\w+) -->", manual())) == sorted(tool["MARKED"])


def test_every_starter():
    assert undocumented(starters(), manual("import").partition("## Starters")[2]) == []


@pytest.mark.parametrize("name", group.list_commands(click.Context(group)))
def test_help_lists_each_command_under_a_job_and_gives_an_example_that_parses(name, run):
    assert re.search(rf"(?m)^\w[\w ]+:\n(  .*\n)*  {name} ", run("--help").output)
    example = run(name, "--help").output.partition("Example:")[2].partition(">")[0]
    program, word, *arguments = shlex.split(example)
    assert (program, word) == ("kitpress", name)
    group.get_command(click.Context(group), name).make_context(name, arguments)


def test_new_and_import_end_by_suggesting_the_editor(run, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    made = run("new", str(first)), run("import", str(first / "cards.csv"), "-o", str(second))
    for result in made:
        assert "kitpress edit" in result.output.partition("Next:")[2]
