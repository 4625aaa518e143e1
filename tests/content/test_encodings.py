import pytest

from kitpress.content import Folder, load_game
from kitpress.findings import Findings


def read(game, language, data):
    folder = game(f"language: {language}\ncomponents: {{cards: {{rows: a.csv}}}}", {"a.csv": data})
    findings = Findings()
    rows = load_game(Folder(folder), None, findings).components["cards"].rows
    return rows.rows[0].cells[0] if rows else [finding.code for finding in findings]


@pytest.mark.parametrize(
    ("language", "encoding", "word"),
    [
        ("cs", "cp1250", "Příliš žluťoučký kůň"),
        ("hu", "cp1250", "Erdő és tűz"),
        ("en", "cp1250", "Zażółć gęślą jaźń"),
        ("ru", "cp1251", "Её меч"),
        ("el", "cp1253", "Ξίφος"),
        ("tr", "cp1254", "Kılıç ve dağ"),
        ("ja", "cp932", "勇者の剣"),
        ("zh-TW", "cp950", "寶劍"),
        ("zh-CN", "gbk", "宝剑"),
        ("es", "cp1252", "¿Cuántos m³?"),
        ("da", "cp1252", "Søens blå øje"),
        ("pl", "utf-8", "Łódź"),
    ],
)
def test_the_language_tells_the_code_page(game, language, encoding, word):
    assert read(game, language, f"name\n{word}\n".encode(encoding)) == word


def test_damaged_utf8_is_not_taken_for_a_code_page(game):
    assert read(game, "pl", "name\nZażółć gęślą".encode() + b"\xff") == ["syntax"]
