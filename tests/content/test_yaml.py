import pytest

from kitpress.content import read_yaml
from kitpress.findings import Findings, Origin, Problem


def read(text):
    findings = Findings()
    value = None
    with findings.catching(Origin("a.yaml")):
        value = read_yaml(text, "a.yaml", findings)
    return value, list(findings)


@pytest.mark.parametrize(
    "text", ["no", "on", "007", "1:30", "1.10", "+1", "~", "null", "2024-01-02"]
)
def test_values_are_text_as_typed(text):
    assert read(f"name: {text}") == ({"name": text}, [])


def test_an_empty_value_is_blank():
    assert read("a:\nb: {c: , d: ''} # note\n'e':\n") == (
        {"a": "", "b": {"c": "", "d": ""}, "e": ""},
        [],
    )


def test_values_know_their_place():
    value, _ = read("é:\n  - {né: Orc}")
    assert value["é"][0]["né"].at[:4] == ("a.yaml", 2, 10, 3)


@pytest.mark.parametrize(
    "line",
    [
        "  fill: #ff0000",
        "  a: {fill: #f00, b: c}",
        "  text: {{ title }}",
        "  text: {{ title }} costs {{ cost }}",
        "  a: {text: Pay {{ cost }}}",
        "  text: {% if a %}b{% endif %}",
        "  text: {W}",
        "  a: {text: Draw, then discard}",
        "  text: Note: the bridge",
        "  - {trains} trains each",
        "  - {trains}",
        "  - *Always* draw",
        "  - **Always** draw",
        "  - *Always",
        '  - "Go" he said',
        "  text: 'it's late'",
        "  text: !Boom",
    ],
)
def test_text_that_yaml_misreads_gets_a_hint_to_quote_it(line):
    _, (finding,) = read(f"title: Été 😀\nfront:\n{line}\nback: x\n")
    assert (finding.code, finding.line) == ("syntax", 3)
    assert "quote" in finding.hint


def test_text_cut_short_by_a_number_sign_is_a_warning():
    _, (finding,) = read("name: Card #1\ncount: 3 #4 before\ntext: Orc # a comment")
    assert (finding.code, finding.line) == ("ignored", 1)


def test_text_that_begins_with_a_number_sign_is_a_warning():
    _, (finding,) = read("age: # 8 or so\ntitle: #1 Fan")
    assert (finding.code, finding.line) == ("ignored", 2)


def test_tabs():
    _, (finding,) = read("a:\n\tb: c")
    assert (finding.line, "tabs" in finding.hint) == (2, True)


def test_a_key_twice():
    value, (finding,) = read("a: 1\nb: 2\na: 3")
    assert (value["a"], finding.code, finding.line) == ("1", "duplicate-key", 3)


def test_anchors_and_merge_keys():
    value, findings = read("a: &a {x: 1, y: 2}\nb: &b {z: 3}\nc: {y: 9, <<: [*a, *b]}\nd: *a")
    assert (value["c"], value["d"], findings) == ({"x": "1", "y": "9", "z": "3"}, value["a"], [])


@pytest.mark.parametrize("text", ["a: &a [*a]", "a: 1\n---\nb: 2", "a: \x07", "a: {<<: 3}"])
def test_other_syntax_errors(text):
    assert [finding.code for finding in read(text)[1]] == ["syntax"]


def test_document_markers_are_allowed():
    assert read("---\na: 1\n---\n") == ({"a": "1"}, [])


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))


@pytest.mark.parametrize(
    "text", [LAUGHS, CHAIN, "[" * 200_000, "- " * 200_000], ids=["laughs", "chain", "flow", "block"]
)
def test_limits(text):
    with pytest.raises(Problem) as raised:
        read_yaml(text, "a.yaml", Findings())
    assert raised.value.code == "limit"
