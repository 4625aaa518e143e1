"""Named tables, look-ups, add, where, sort and combine, read back from built PDFs."""

import random
import textwrap

import polib
import pypdfium2
import pytest

import kitpress
from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.project import Project

CARDS = """\
name,clan,type,cost,count
Owlet,owl,Creature,10,3
Moonrise,owl,Event,2,2
Cub,fox,Creature,9,1
Raid,fox,Event,,1
"""
CLANS = "id,name,color\nowl,Owls,navy\nfox,Foxes,orange\n"


@pytest.fixture
def deck(game):
    """Writes a game whose `rows` are on line 5, and whose one element is on line 6."""

    def write(rows, text="{{ name }}", more="", keys="", **files):
        yaml = f"""\
            tables: {{cards: cards.csv, clans: clans.csv}}
            components:
              deck:
                size: 120 x 30
                rows: {rows}
                front: [{{type: text, box: [5, 5, 110, 20], size: 8, text: "{text}", {keys}}}]
            """
        files = {
            f"{name}.csv": data for name, data in {"cards": CARDS, "clans": CLANS, **files}.items()
        }
        return game(textwrap.dedent(yaml) + more, files)

    return write


def printed(folder, **options):
    result = kitpress.build(folder, out=folder / "out", preset="shop", jobs=1, **options)
    assert [f for f in result.findings if f.severity == "error"] == []
    with pypdfium2.PdfDocument(next((folder / "out").rglob("*.pdf"))) as pdf:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    return list(dict.fromkeys(texts))


def faults(folder):
    return [(f.code, f.file, f.line, f.column) for f in kitpress.check(folder).findings]


def fault(folder):
    (finding,) = kitpress.check(folder).findings
    return finding


def column(folder, name):
    findings = Findings()
    table = Project.open(Folder(folder), findings).components["deck"].rows
    assert list(findings) == []
    return [row.get(name) for row in table.rows]


def test_add_comes_before_where_and_where_before_sort(deck):
    rows = '{table: cards, sort: -power, where: "power > 2", add: {power: "cost + index"}}'
    assert printed(deck(rows, "{{ name }} {{ power }}")) == [
        "Cub 11",
        "Owlet 10",
        "Moonrise 3",
        "Raid 3",
    ]


@pytest.mark.parametrize(
    ("sort", "names"),
    [
        ("cost", "Moonrise Cub Owlet Raid"),
        ("-cost", "Owlet Cub Moonrise Raid"),
        ("[clan, -name]", "Raid Cub Owlet Moonrise"),
        ("-type", "Moonrise Raid Owlet Cub"),
    ],
)
def test_sort_puts_numbers_in_order_and_blanks_last(deck, sort, names):
    assert column(deck(f"{{table: cards, sort: {sort}}}"), "name") == names.split()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "apple,Éclair,egg,Level 2,level 10,Zebra"),
        ("de", "Ärger,Birne,Öl,Zug"),
        ("sv", "Birne,Zug,Ärger,Öl"),
        ("es", "nube,ñame,oso"),
        ("cs", "cukr,čaj,hrad,chata,ivan"),
        ("pl", "lody,łan,zupa,źle,żaba"),
        ("tr", "Irmak,ışık,ibik,İnci"),
        ("ru", "еда,ёж,иней,йод"),
        ("zh", "啊,猫,中"),
        ("ja", "あめ,イヌ,うま"),
    ],
)
def test_words_are_sorted_as_the_games_language_does(deck, language, words):
    words = words.split(",")
    cards = "\n".join(["name", *reversed(words)])
    folder = deck("{table: cards, sort: name}", more=f"language: {language}", cards=cards)
    assert column(folder, "name") == words


def test_combine_varies_the_last_fastest_and_gives_whole_rows(deck):
    rows = (
        "{combine: {clan: clans, value: [A, 2..3]}, where: \"clan.name != 'Owls' or value == 2\"}"
    )
    folder = deck(rows, "{{ id }} {{ clan }} {{ clan.name }} {{ clan.color|upper }}")
    assert printed(folder) == [
        "owl-2 owl Owls NAVY",
        *(f"fox-{value} fox Foxes ORANGE" for value in "A23"),
    ]


def test_random_combinations_match_a_plain_loop(deck):
    rng = random.Random(4)
    for _ in range(15):
        a, b, c = (rng.randint(-3, 6) for _ in range(3))
        rows = f'{{combine: {{x: {a}..{b}, y: 1..3}}, add: {{z: "x * y"}}, where: "z != {c}", sort: [-z]}}'
        xs = range(a, b + 1) if a <= b else range(a, b - 1, -1)
        pairs = sorted(
            ((x, y) for x in xs for y in (1, 2, 3) if x * y != c), key=lambda p: -p[0] * p[1]
        )
        assert column(deck(rows, "{{ z }}"), "id") == [f"{x}-{y}" for x, y in pairs]


def test_an_added_count_gives_copies_and_can_read_params(deck):
    rows = '{combine: {v: 1..3}, add: {count: "params.top - v + game.players.min"}}'
    folder = deck(rows, "{{ v }}", more="params: {top: 4}")
    assert kitpress.check(folder).facts["pieces"] == {"deck": 12}


def test_pieces_are_numbered_before_only_picks_them(deck):
    folder = deck(
        "{table: cards, add: {id: name}}", "{{ name }} {{ piece.number }}/{{ piece.total }}"
    )
    assert printed(folder) == ["Owlet 1/4", "Moonrise 2/4", "Cub 3/4", "Raid 4/4"]
    assert printed(folder, only="deck:Cub") == ["Cub 3/4"]


def test_a_row_with_no_copies_leaves_no_gap_in_the_numbers(deck):
    folder = deck(
        "cards", "{{ piece.number }}/{{ piece.total }}", cards="name,count\nA,1\nB,0\nC,2"
    )
    assert printed(folder) == ["1/2", "2/2"]


def test_columns_keep_names_that_are_also_ours(deck):
    text = "{{ piece }} {{ piece.upper() }} {{ piece.number }} {{ tables }} {{ floor(floor / 2) }}"
    assert printed(deck("cards", text, cards="piece,tables,floor\nrook,oak,5")) == [
        "rook ROOK 1 oak 2"
    ]
    assert printed(deck("cards", "{{ piece|default('none') }} {{ tables|default('none') }}")) == [
        "none none"
    ]


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("tables.clans[clan].name", "Owls"),
        ("tables.clans.FOX.name", "Foxes"),
        ("tables.deck.owlet.cost + 1", "11"),
        ("tables.cards|length", "4"),
        ("tables.cards|sum(attribute='cost')", "21"),
        (
            "tables.cards|selectattr('clan', 'eq', clan)|map(attribute='name')|join('+')",
            "Owlet+Moonrise",
        ),
        ("tables.clans['bat'].name|default('none')", "none"),
        ("'fox' in tables.clans and 'bat' not in tables.clans", "True"),
        (
            "[sin(30), cos(90), sin(-180), sqrt(cost + 6), floor(-1.5), ceil(0.1 * 3 * 10)]",
            "0.5, 0, 0, 4, -2, 3",
        ),
    ],
)
def test_expressions(deck, expression, text):
    assert printed(deck('{table: cards, where: "index == 0"}', f"{{{{ {expression} }}}}")) == [text]


def test_repeat_runs_over_a_table(deck):
    folder = deck(
        "[{name: A}]", "{{ ' ' * 30 * index }}{{ item.name }}", keys="repeat: tables.clans"
    )
    assert printed(folder) == ["Owls Foxes"]


@pytest.mark.parametrize(
    ("rows", "text", "found"),
    [
        (
            "{table: cards, sort: name}",
            "{{ tables.clans[clan].name }}",
            ("unknown-reference", "cards.csv", 4, 5),
        ),
        (
            '{table: cards, add: {c: "tables.clans[clan].name"}}',
            "",
            ("unknown-reference", "cards.csv", 4, 5),
        ),
        ('{table: cards, where: "cost > 1"}', "", ("bad-value", "cards.csv", 4, 18)),
        (
            '{table: cards, add: {n: "cost * 2 + 1"}, sort: -name}',
            "",
            ("bad-value", "cards.csv", 4, 18),
        ),
        (
            "{combine: {card: cards, n: 1..2}}",
            "{{ card.cost - n }}",
            ("bad-value", "cards.csv", 4, 18),
        ),
        ("{table: cards, add: {count: cost}}", "", ("bad-value", "cards.csv", 4, 18)),
        ("[{name: A}]", "{{ tables.clans[0].name }}", ("unknown-reference", "game.yaml", 6, 63)),
        ("[{name: A}]", "{{ tables.clan.owl.name }}", ("unknown-reference", "game.yaml", 6, 63)),
        ("{table: card}", "", ("unknown-reference", "game.yaml", 5, 19)),
    ],
)
def test_an_error_stands_at_the_cell_that_caused_it(deck, rows, text, found):
    cards = CARDS.replace("Cub,fox,Creature,9", "Cub,fix,Creature,X")
    assert faults(deck(rows, text, cards=cards)) == [found]


@pytest.mark.parametrize(
    ("rows", "color"),
    [
        ("cards", "tables.clans[clan].color"),
        ("{combine: {name: [A], clan: clans}}", "clan.color"),
        ('{table: cards, add: {ink: "tables.clans[clan].color"}}', "ink"),
    ],
)
def test_a_bad_looked_up_value_is_reported_where_it_is_written(deck, rows, color):
    folder = deck(rows, keys=f'color: "{{{{ {color} }}}}"', clans=CLANS.replace("orange", "ornge"))
    assert faults(folder) == [("bad-value", "clans.csv", 3, 11)]


@pytest.mark.parametrize("where", ["type == 'Creature'", "type in ['Creature', 'Arrow']"])
def test_a_fault_in_a_row_that_is_left_out_is_no_error(deck, where):
    rows = f'{{table: cards, add: {{half: "10 / cost"}}, where: "{where}"}}'
    assert faults(deck(rows)) == []


@pytest.mark.parametrize("text", ["{{ piece }}", "{{ piece + 1 }}", "{{ number }}"])
def test_a_guess_at_the_number_is_told_the_name(deck, text):
    assert "piece.number" in fault(deck("cards", text)).hint


def test_rows_with_no_columns_have_a_blank_key(deck):
    rows = "{combine: {a: [{}], b: 1..2}}"
    assert printed(deck(rows, "{{ a|default('x') }}{{ b }}")) == ["x1", "x2"]
    checks = 'checks: [{each: deck, expect: "1 > 2"}]'
    assert fault(deck("[{}]", "x", checks)).message == '"row 1" fails'


def test_a_key_that_two_rows_have_is_an_error_at_the_later(deck):
    folder = deck("cards", "{{ tables.clans[clan].name }}", clans=CLANS + "owl,Owlets,red")
    assert faults(folder) == [("duplicate-key", "clans.csv", 4, 1)]


@pytest.mark.parametrize(
    "tables",
    [
        "{a: {table: b}, b: {table: a}}",
        "{a: {combine: {x: a}}}",
        '{a: {combine: {x: 1..2}, add: {n: "tables.a|length"}}}',
    ],
)
def test_a_circle_of_tables_is_one_error(game, tables):
    finding = fault(game(f"tables: {tables}\ncomponents: {{c: {{size: 30, rows: a, front: []}}}}"))
    assert "made from itself: a →" in finding.message


@pytest.mark.parametrize(
    "combined", ["{a: 1..999999999999999}", "{a: 1..1000, b: 1..1000, c: cards}"]
)
def test_a_combine_past_the_limit_is_refused_before_it_is_made(deck, combined):
    assert faults(deck(f"{{combine: {combined}}}")) == [("limit", "game.yaml", 5, 21)]


@pytest.mark.parametrize(
    ("rows", "hint"),
    [
        ("{table: cards, filter: cost}", '"where"'),
        ("{table: cards, order_by: cost}", '"sort"'),
        ("{product: {a: 1..2}}", '"combine"'),
        ("{from: cards}", '"table"'),
        ("{table: cards, computed: {a: cost}}", '"add"'),
        ("{table: cards, join: clans}", "tables.clans[clan]"),
        ("{table: cards, sort: cost desc}", "-cost"),
        ("{table: cards, sort: {cost: desc}}", "-cost]"),
        ("{table: cards, where: {type: Event}}", "type == 'Event'"),
        ("{table: cards, where: \"type == 'event'\"}", "letter case"),
        ("{table: cards, add: {art: art/orc.png}}", "'art/orc.png'"),
        ("{combine: [cards, clans]}", "rank: 1..13"),
        ("{combine: {a: {from: 1, to: 3}}}", "1..13"),
        ("tables.cards", "alone: cards"),
        ("{table: cards.csv}", "file: cards.csv"),
        ("{combine: {a: 1-13}}", "1..13"),
        ("{table: cards, where: type = 'Event'}", "=="),
        ("{table: cards, where: type == Event}", "'Event'"),
        ('{table: cards, add: {c: "clans[clan].name"}}', "tables.clans"),
        ("cards.csv\n                where: cost", "rows: {file"),
        ("https://example.org/cards.csv", "kitpress pull"),
        ('{file: new.csv, url: "https://example.org/cards.csv"}', "kitpress pull"),
    ],
)
def test_a_first_guess_is_told_the_right_way(deck, rows, hint):
    assert hint in fault(deck(rows)).hint


def test_looked_up_combined_and_added_words_are_translated(deck, run):
    rows = """{combine: {clan: clans, size: [Small]}, where: "clan.name == 'Owls'", add: {rank: "'Chief'", same: clan.name}}"""
    folder = deck(
        rows, "{{ clan.name }} {{ tables.clans[clan].name }} {{ same }} {{ size }} {{ rank }}"
    )
    assert run("translate", folder, "fr").exit_code == 0
    catalogue = polib.pofile(folder / "locales/fr.po")
    french = {"Owls": "Hiboux", "Small": "Petit", "Chief": "Chef"}
    assert sorted(e.msgid for e in catalogue if e.msgid in french) == sorted(french)
    for entry in catalogue:
        entry.msgstr = french.get(entry.msgid, entry.msgid)
    catalogue.save()
    assert printed(folder, lang="fr") == ["Hiboux Hiboux Hiboux Petit Chef"]


def test_an_engines_table_takes_the_same_keys(game):
    yaml = """
        engine: routes
        tables: {all: all.csv}
        routes: {table: all, where: "box == 'base'", add: {length: "miles / 10"}}
        tickets: {combine: {from: [Ash], to: [Elm, Oak, Yew]}}
        """
    files = {"all.csv": "from,to,miles,box\nAsh,Elm,20,base\nElm,Oak,30,base\nOak,Yew,10,extra\n"}
    findings = Findings()
    project = Project.open(Folder(game(yaml, files)), findings)
    assert [path.length for path in project.game.sections.routes] == [2, 3]
    project.check()
    assert ("unknown-place", 4) in [(finding.code, finding.line) for finding in findings]
