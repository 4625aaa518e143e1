import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitpress.translate import Translator
from kitpress.translate.catalogue import CatalogueEntry
from kitpress.translate.lookup import Found

ROWS = """
name,Hit Points,1-action,cost,blank,code,price,tags,items,game
Orc,12,Bash,3,,007,"1,50","a, b",sack,chess
"""


def text(value):
    return f"- {{type: text, box: [4, 4, 52, 70], text: {json.dumps(value)}}}"


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        ("{{ NAME }} {{ hit_points }} {{ row['1-action'] }}", "Orc 12 Bash"),
        ("{{ code }}|{{ code + 1 }}|{{ price }}|{{ price * 2 }}", "007|8|1,50|3"),
        ("[{{ blank }}] {{ blank + 2 }} {{ blank == 0 }} {{ blank < 1 }}", "[] 2 True True"),
        ("{{ hit_points > cost }} {{ cost == 3 }} {{ cost == '3' }}", "True True True"),
        ("{{ name == 3 }} {{ name + 's' }} {{ cost ~ cost }}", "False Orcs 33"),
        ("{{ hit_points / cost }} {{ -cost }} {{ 0.1 + 0.2 }}", "4 -3 0.3"),
        ("{{ blank is filled }} {{ cost is filled }} {{ cost is odd }}", "False True True"),
        ("{{ '+' * cost }} {{ '%03d' % cost }} {{ '%02d'|format(cost) }}", "+++ 003 03"),
        ("{{ 'The orc of the north gate'|truncate(hit_points) }}", "The orc..."),
        ("{{ row.items }} {{ game }} {{ game.language }}", "sack chess en"),
        ("{{ name|upper }} {{ name.lower() }} {{ [cost, hit_points]|max }}", "ORC orc 12"),
        ("{% for t in tags.split(',') %}{{ loop.index }}{{ t|trim }}{% endfor %}", "1a2b"),
        ("{% if cost > 2 %}dear{% else %}cheap{% endif %} {{ 'x' if blank }}", "dear"),
        ("{{ absent|default('none') }} {{ absent is defined }}", "none False"),
        ("{{ blank|default('none') }} {{ 0|default(1) }} {{ 0|d(1, true) }}", "none 0 1"),
        ("{{ name is number }} {{ price is number }} {{ blank is number }}", "False True False"),
        ("{{ {'Orc': 1}.get(name, 2) }} {{ row.get('absent', 2) }}", "1 2"),
        ("{% for k, v in {'a': name}.items() %}{{ k }}={{ v }}{% endfor %}", "a=Orc"),
        ("{% set n = cost * 2 %}{{ n }} {W} {# 1", "6 {W} {# 1"),
    ],
)
def test_values(draw, value, printed):
    result = draw(text(value), ROWS)
    assert (result.findings, result.texts) == ([], [printed])


@pytest.mark.parametrize("typed", ["R&D", "Pay <gold> now", "2*3*4", "{{ 7*7 }}", "{W}", "{% x"])
@pytest.mark.parametrize("value", ["{{ name }}", "{{ name ~ '' }}"])
def test_a_rows_text_is_never_run(draw, typed, value):
    assert draw(text(value), f"name\n{typed}").texts == [typed]


def test_a_column_named_range_does_not_hide_the_function(draw):
    value = "{% for n in range(range) %}{{ n }}{% endfor %} of {{ range }}"
    assert draw(text(value), "name,Range\nOrc,3").texts == ["012 of 3"]


def test_what_counts_as_false(draw):
    rows = "id,flag\n" + "\n".join(
        f"r,{flag}" for flag in ["", "0", "No", "FALSE", "0.0", "x", "2"]
    )
    result = draw("- {type: text, box: [4, 4, 50, 9], text: on, if: flag}", rows)
    assert result.texts == ["", "", "", "", "", "on", "on"]


@pytest.mark.parametrize(
    ("value", "code", "hint"),
    [
        ("{{ nmae }}", "unknown-key", '"name"'),
        ("{{ nmae|upper }}", "unknown-key", '"name"'),
        ("{{ row['nmae'] }}", "unknown-key", '"name"'),
        ("{{ game.titel }}", "unknown-key", '"title"'),
        ("{{ name|uper }}", "bad-value", '"upper"'),
        ("{{ name", "syntax", ""),
        ("{{ name = 'Orc' }}", "syntax", "=="),
        ("{{ 1 >= 90% }}", "syntax", "0.9"),
        ("{{ name && name }}", "syntax", "`and`"),
        ("{{ name == Orc }}", "unknown-key", "'Orc'"),
        ("{{ len(name) }}", "unknown-key", "|length"),
        ("{{ name.length() }}", "unknown-key", "|length"),
        ("{% include 'game.yaml' %}", "syntax", ""),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "syntax", ""),
        ("{{ name.__class__ }}", "unknown-key", ""),
        ("{{ name.format(1) }}", "unknown-key", ""),
        ("{{ 1 / 0 }}", "bad-value", ""),
        ("{{ name|truncate(2) }}", "bad-value", ""),
        ("{{ (name.upper) }}", "bad-value", ""),
    ],
)
def test_faults_are_reported_in_the_layout(draw, value, code, hint):
    result = draw(text(value), "name\nOrc")
    (finding,) = result.findings
    assert finding.code == code
    assert hint in finding.hint
    assert (finding.file, finding.line) in (("game.yaml", 7), ("cards.csv", 2))


def test_a_cell_that_is_no_number_is_blamed(draw):
    (finding,) = draw(text("{{ cost - 1 }}"), "id,cost\na,2\nb,two").findings
    assert (finding.code, finding.file, finding.line) == ("bad-value", "cards.csv", 3)


@pytest.mark.parametrize(
    "value",
    [
        "{{ 9**(9**9) }}",
        "{{ 'x' * 10**9 }}",
        "{{ [1] * 10**9 }}",
        "{{ 'x'|center(10**9) }}",
        "{{ 'x'.ljust(10**9) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d'|format(10**9, 1) }}",
        "{{ 1|round(10**9, 'floor') }}",
        "{{ range(10**12)|sum }}",
        "{{ ('x' * 40000)|replace('x', 'y' * 40000) }}",
        "{{ range(40000)|join('y' * 40000) }}",
        "{{ range(40000)|map('center', 40000)|first }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{% set a = 9 %}" + "{% set a = a * a %}" * 60,
        "{% for a in range(9999) %}" + "words " * 500 + "{% endfor %}",
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
    ],
    ids=lambda value: value[:30],
)
def test_runaway_expressions_are_stopped(draw, value):
    assert draw(text(value)).codes == ["limit"]


TOKENS = """name cost blank tags row game params 1 0 2.5 'a' [ ] ( ) , . + - * / // % ** ~ < == in if
else not and is filled |upper |int |round |join |sum |sort |first |length |max |list |abs |float
|truncate |reverse |unique range _ : none .split() {} |map('int') |select('odd')"""


@settings(
    derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.sampled_from(TOKENS.split()), min_size=1, max_size=5))
def test_any_expression_gives_text_or_a_finding(draw, tokens):
    result = draw(text("<{{ " + " ".join(tokens) + " }}>"), ROWS)
    assert result.findings or result.texts[0].startswith("<")


class Shouting(Translator):
    """Stands for a catalogue: every word comes back in capitals, and placeholders stay."""

    def __init__(self, *args):
        super().__init__(*args)
        self.active, self.asked = True, []

    def _find(self, source, context, at, room, values):
        self.asked.append((context, source))
        parts = source.replace("}", "{").split("{")
        shouted = (f"{{{part}}}" if i % 2 else part.upper() for i, part in enumerate(parts))
        return Found(CatalogueEntry(context, source, "".join(shouted), at=at), "en")


@pytest.mark.parametrize(
    ("value", "printed", "asked"),
    [
        ("Attack", "ATTACK", [("label", "Attack")]),
        ("{{ name }}", "ORC", [("card name", "Orc")]),
        ("{{ cost }}/{{ code }}", "3/007", []),
        ("Costs {{ cost + 1 }} gold", "COSTS 4 GOLD", [("label", "Costs {cost} gold")]),
        ("{{ _('Pro') if name == 'Orc' else 'x' }}", "PRO", [("label", "Pro")]),
        ("{{ name|trim ~ '!' }}", "ORC!", [("card name", "Orc")]),
        ("{{ blank or name }}", "ORC", [("card name", "Orc")]),
    ],
)
def test_only_what_is_printed_is_translated(draw, value, printed, asked):
    result = draw(text(value), ROWS, words=Shouting)
    assert (result.texts, result.document.context.translator.asked) == ([printed], asked)


def test_translate_lists_the_columns(draw):
    layout = text("{{ name }} {{ row.items }}")
    assert draw(layout, ROWS, "    translate: [items]", words=Shouting).texts == ["Orc SACK"]


def test_words_passed_to_a_layout_are_translated_but_compare_as_the_source(draw):
    used = text("{{ who }} {{ what }} {{ who == 'Orc' }}")
    layout = "- {type: use, layout: part.yaml, with: {who: '{{ name }}', what: 'for {{ cost }}'}}"
    result = draw(layout, ROWS, files={"part.yaml": used}, words=Shouting)
    assert result.texts == ["ORC FOR 3 True"]


@pytest.mark.parametrize("typed", ["{{ Card Name }}", "A {{ card name|lower }}"])
def test_a_header_with_a_space_is_shown_how_to_write(draw, typed):
    [found] = draw(f'- {{type: text, text: "{typed}"}}', "Card Name\nOrc").findings
    assert (found.code, found.hint) == ("syntax", "write card_name")
