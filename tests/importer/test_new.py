import json

import jsonschema
import pypdfium2
import pytest
import yaml

import kitpress
from kitpress import bundled
from kitpress.scaffold.new import starters
from kitpress.scaffold.schema import game_schema


@pytest.mark.parametrize("starter", starters())
def test_a_starter_is_clean_and_builds(run, tmp_path, starter):
    folder = tmp_path / "night-trains"
    assert run("new", folder, "--from", starter).exit_code == 0
    report = kitpress.build(folder, tmp_path / "out", format="pdf")
    assert report.findings == ()
    with pypdfium2.PdfDocument(tmp_path / "out/night-trains/en/kit.pdf") as kit:
        assert kit.get_metadata_value("Title") == "Night Trains"
    schema = (folder / "game.yaml").read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert json.loads((folder / schema).read_bytes()) == json.loads(run("schema").stdout)


@pytest.mark.parametrize("name", bundled.games())
def test_a_bundled_game_is_copied_whole(run, tmp_path, name):
    assert run("new", tmp_path, "--from", name).exit_code == 0
    source = bundled.games()[name]
    for file in filter(lambda path: path.is_file(), source.rglob("*")):
        assert (tmp_path / file.relative_to(source)).read_bytes().endswith(file.read_bytes())


@pytest.mark.parametrize("mine", ["game.yaml", "cards.csv"])
def test_nothing_is_overwritten(run, tmp_path, mine):
    (tmp_path / mine).write_text("mine")
    assert run("new", tmp_path).exit_code == 2
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(mine, "mine")]


def test_an_unknown_starter(run, tmp_path):
    result = run("new", tmp_path, "--from", "route")
    assert (result.exit_code, 'did you mean "routes"' in result.stderr) == (2, True)


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(game_schema())
    return jsonschema.Draft7Validator(game_schema())


@pytest.mark.parametrize("name", starters() | bundled.games())
def test_the_schema_accepts_every_game_that_ships(validator, name):
    validator.validate(
        yaml.safe_load(((starters() | bundled.games())[name] / "game.yaml").read_bytes())
    )


@pytest.mark.parametrize(
    "text",
    [
        "titel: A",
        "components: {a: {shape: blob}}",
        "components: {a: {front: [{type: rect, fil: red}]}}",
        "print: {ink: none}",
        "{engine: routes, routes: r.csv, params: {trians: 3}}",
    ],
)
def test_the_schema_rejects_slips(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))


def test_the_schema_takes_a_number_of_columns_as_it_is_typed(run):
    choices = json.loads(run("schema").stdout)["properties"]["rule_columns"]["enum"]
    assert {1, 2} <= set(choices)
