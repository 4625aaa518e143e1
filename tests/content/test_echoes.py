import pytest

import kitpress

DECK = """
components:
  cards:
    size: poker
    rows: [{name: Orc}]
    front: [{type: text, box: [5, 5, 50, 10], text: "{{ name }}"}]
"""
MAP = """
engine: routes
routes: [{from: A, to: B, length: 2}]
"""


@pytest.mark.parametrize(
    ("text", "key"),
    [(DECK, "size"), (DECK, "rows"), (DECK, "front"), (DECK, "text"), (MAP, "routes")],
)
def test_a_misspelt_key_is_not_missed_as_well(game, text, key):
    report = kitpress.check(game(text.replace(f"{key}:", f"{key}z:")))
    assert [(f.code, f.hint) for f in report.findings] == [
        ("unknown-key", f'did you mean "{key}"?')
    ]


def test_the_sections_of_an_engine_that_cannot_be_read_are_not_unknown_keys(game):
    report = kitpress.check(game(MAP.replace("engine: routes", "engine: [routes]")))
    assert [finding.code for finding in report.findings] == ["bad-value"]
