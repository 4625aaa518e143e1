"""Follows each page of the manual in an empty folder.

A block marked `file=PATH` is saved there. `sh` and `python` blocks are run; `console` ones are not.
"""

import re
import shlex
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

import kitpress

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [(token.info, token.content) for token in tokens if token.type == "fence"]


def commands(text):
    """Installing is tested with the release, and a few games show that a command works."""
    for line in re.sub(r"--games \d+", "--games 20", text).splitlines():
        words = shlex.split(line, comments=True)
        if words[:1] == ["kitpress"]:
            yield words[1:]


RUNNABLE = [
    page
    for page in PAGES
    if any(
        info == "python" or (info == "sh" and any(commands(text))) for info, text in blocks(page)
    )
]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_commands_work(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for info, text in blocks(page):
        if name := info.partition("file=")[2]:
            Path(name).write_text(text, encoding="utf-8")
        elif info == "python":
            exec(text, {})
        elif info == "sh":
            for command in commands(text):
                result = run(*command)
                assert result.exit_code == 0, f"{command}\n{result.output}"
    for promised in re.findall(r"output/[\w/-]+/kit\.pdf", page.read_text(encoding="utf-8")):
        assert Path(promised).is_file()


def games(page):
    """Each example, as a game. One that is only a part is laid over the page's first."""
    first = {"params": {"trains": 9}}
    for index, (info, text) in enumerate(blocks(page)):
        if info != "yaml":
            continue
        part = yaml.load(text, yaml.BaseLoader)
        if isinstance(part, list) and "type" in part[0]:
            part = {"front": part}
        elif isinstance(part, list):
            part = {"rules": part if "body" in part[0] else [{"body": part}]}
        if "front" in part or "rows" in part:
            card = {"size": "poker", "rows": [{"id": "a", "hero": "B", "life": 1}], "front": "card"}
            part = {"components": {"cards": card | part}}
        yield pytest.param(first | part, id=f"{page.name}-{index}")
        first = part if "engine" in part else first


@pytest.mark.parametrize("example", [example for page in PAGES for example in games(page)])
def test_the_examples_have_no_errors_but_for_what_they_leave_out(example, game):
    findings = kitpress.check(game(yaml.dump(example))).findings
    errors = [finding for finding in findings if finding.severity == "error"]
    if any(error.code == "missing-file" for error in errors):
        errors = [error for error in errors if "no column or value" not in error.message]
    left_out = ("there is no file", "nothing to print", '"setup"')
    assert [e.message for e in errors if not any(words in e.message for words in left_out)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
