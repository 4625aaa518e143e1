import pytest

from kitpress.content import Folder, templates
from kitpress.findings import Origin, Problem

AT = Origin("game.yaml", 3)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "outside.txt").write_text("outside")
    art = tmp_path / "game" / "my art"
    art.mkdir(parents=True)
    (art / "e\u0301 (2).png").write_text("inside")
    return Folder(tmp_path / "game")


def refusal(folder, name):
    with pytest.raises(Problem) as raised:
        folder.read(name, AT)
    assert (raised.value.at, folder.exists(name)) == (AT, False)
    return raised.value


@pytest.mark.parametrize(
    "name", ["my art/é (2).png", "my art\\e\u0301 (2).png", "./x/../my art//é (2).png"]
)
def test_a_name_is_found_however_it_is_spelt(folder, name):
    assert folder.read(name, AT) == b"inside"


@pytest.mark.parametrize(
    "name",
    ["../outside.txt", "my art/../../outside.txt", "..\\outside.txt", "C:\\a.txt", "file:///a"],
)
def test_no_path_leads_out(folder, name):
    assert refusal(folder, name).code == "bad-value"


def test_no_absolute_path_leads_out(folder, tmp_path):
    assert refusal(folder, str(tmp_path / "outside.txt")).code == "bad-value"


def test_links_work_only_within_the_folder(folder, tmp_path):
    (folder.root / "file").symlink_to(tmp_path / "outside.txt")
    (folder.root / "up").symlink_to(tmp_path)
    (folder.root / "art").symlink_to("my art")
    (folder.root / "loop").symlink_to("loop")
    assert folder.read("art/é (2).png", AT) == b"inside"
    assert refusal(folder, "file").code == refusal(folder, "up/outside.txt").code == "bad-value"
    assert "outside.txt" not in refusal(folder, "up/outside.tx").hint
    assert refusal(folder, "loop").code == "missing-file"


def test_letter_case_counts_on_every_system(folder):
    assert '"my art"' in refusal(folder, "My Art/é (2).png").hint


@pytest.mark.parametrize(
    "name", ["", "my art", "a\0b", "x" * 5000, "my art/é (2).png/x"], ids=range(5)
)
def test_names_of_no_file(folder, name):
    assert refusal(folder, name).code == "missing-file"


def test_lines_of_built_in_files_are_found_from_any_folder(folder):
    first = templates().text("icons/star.svg", AT).split("\n")[0]
    assert folder.line("kitpress:icons/star.svg", 1) == first
    assert folder.line("absent.csv", 1) is None
