"""A piece is a pure function of its layout, row and language, and says where each part came from."""

import pytest

from kitpress.content import Folder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions

GAME = """
    format: 1
    title: Test
    icons: {gem: gem.svg}
    components:
      cards:
        size: 60 x 80
        rows: cards.csv
        front:
          - {type: text, text: Always far too long to fit here, box: [5, 70, 5, 3]}
          - type: group
            box: [10, 10, 40, 20]
            rotate: 90
            children:
              - {type: text, text: "{{ name }}", box: [0, 0, 40, 10]}
              - {type: use, layout: cost.yaml, with: {value: "{{ cost }}"}}
          - {type: icon, name: "{{ row['the icon'] }}", box: [5, 40, 8, 8]}
"""
FILES = {
    "cards.csv": "name,cost,the icon,unused\nOrc,3,gem,x\nElf,4,gem,y\nImp,5,star,z\n",
    "cost.yaml": '- {type: text, text: "{{ value }}", box: [0, 10, 10, 10]}',
    "gem.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>',
}


@pytest.fixture
def cards(game):
    folder = game(GAME, FILES)

    def compiled():
        project = Project.open(Folder(folder), Findings())
        document = compile(project, "en", PrintOptions(), source_map=True)
        return document.renderer.component("cards"), project

    return compiled


def told(rendered):
    return list(rendered.log.findings), rendered.log.messages, rendered.log.files, rendered[2]


def test_a_piece_is_the_same_whichever_were_drawn_before(cards):
    (alone, _), (in_order, project) = cards(), cards()
    in_order.render(0)
    assert told(in_order.render(1)) == told(alone.render(1))
    assert "text-overflow" in [finding.code for finding in alone.render(1).log.findings]
    assert not list(project.findings)


def test_a_piece_lists_the_files_and_messages_that_it_used(cards):
    renderer, _ = cards()
    assert [renderer.render(row).log.files for row in range(3)] == [{"gem.svg"}, {"gem.svg"}, set()]
    assert [message.key for message in renderer.render(2).log.messages] == [
        ("label", "Always far too long to fit here"),
        ("card name", "Imp"),
    ]


def test_the_source_map_gives_each_element_its_origin_box_and_columns(cards):
    elements = cards()[0].render(1).source_map["front"]
    assert [(e.type, e.at.file, e.at.line, e.depth, e.box, set(e.columns)) for e in elements] == [
        ("text", "game.yaml", 9, 0, (5, 70, 5, 3), set()),
        ("group", "game.yaml", 10, 0, (10, 10, 40, 20), {"name", "cost"}),
        ("text", "game.yaml", 14, 1, (10, 10, 40, 10), {"name"}),
        ("use", "game.yaml", 15, 1, (10, 10, 40, 20), {"cost"}),
        ("text", "cost.yaml", 1, 2, (10, 20, 10, 10), {"cost"}),
        ("icon", "game.yaml", 16, 0, (5, 40, 8, 8), {"the icon"}),
    ]
    assert elements[2].transform.apply((10, 10)) == pytest.approx((40, 0))
    assert [message.key[1] for message in elements[2].messages] == ["Elf"]


def test_a_column_gives_an_element_its_natural_height(draw):
    column = """
        - type: column
          box: [5, 5, 50, 70]
          children:
            - {type: text, text: "{{ text }}", box: [0, 0, 100%, auto], size: 10, line_height: 1.5}
            - {type: rect, box: [0, 0, 100%, 2], fill: red}
    """
    result = draw(column, 'text\nOne\n"One\nTwo\nThree"', source_map=True)
    tops = [each.source_map["front"][-1].box.y for each in result.rendered]
    assert tops == pytest.approx([5 + lines * 15 * 25.4 / 72 for lines in (1, 3)], abs=0.05)
    assert result.codes == []


@pytest.mark.parametrize("arrangement", ["art", "figures"])
def test_a_cell_that_is_passed_in_a_list_is_mapped_to_its_own_text(draw, arrangement):
    figures = '[{label: Life, value: "{{ life }}"}, {icon: star, value: "{{ stars }}"}]'
    front = (
        f"- {{type: use, layout: card, with: {{arrangement: {arrangement}, figures: {figures}}}}}"
    )
    printed = draw(front, "name,life,stars\nOrc,2,2", "theme: classic", source_map=True)
    texts = [e.columns for e in printed.rendered[0].source_map["front"] if e.type == "text"]
    assert (texts.count(("life",)), texts.count(("stars",))) == (1, 1)
