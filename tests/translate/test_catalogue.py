"""Making and updating PO files."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress import bundled
from kitpress.findings import Problem
from kitpress.translate.catalogue import Catalogue, CatalogueEntry, read_po
from kitpress.translate.update import updated

RULE = "Each player takes {trains} trains."


def test_every_printed_word_is_listed_with_its_place_and_room(deck):
    assert "0 of 11 translated (0%), 11 to translate" in deck.translate("de")
    entries = {(entry.msgctxt, entry.msgid): entry for entry in deck.read()}
    assert set(entries) == {
        ("title", "Night Market"), ("component", "Cards"), ("component", "Tokens"),
        ("card name", "Draw"), ("card name", "Lantern"), ("card text", "Take **two** cards."),
        ("card text", "Gain a :star: at dusk."), ("card text", "+1 coin"),
        ("label", "First player"), ("heading", "Draw"), ("rule", RULE),
    }  # fmt: skip
    lantern = entries["card name", "Lantern"]
    assert lantern.occurrences == [("cards.csv", "3")]
    assert "Printed in: cards" in lantern.comment
    assert "Room: about" in lantern.comment
    assert (entries["rule", RULE].flags, lantern.flags) == (["icu-message-format"], [])


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_gettext_accepts_the_file(deck, tmp_path):
    deck.edit("rules.yaml", "- Each", '- |\n      Say "hi" \\ there.\n      Twice.\n    - Each')
    deck.fill({RULE: "{trains, plural, one {# Zug} other {# Züge}}"})
    deck.edit("cards.csv", "Lantern,Gain a :star: at dusk.", "Ox,Gain a :star: at dawn.")
    deck.translate("de")
    command = ["msgfmt", "--check", "-o", tmp_path / "de.mo", deck.po()]
    assert subprocess.run(command, capture_output=True).returncode == 0


def test_a_reworded_source_keeps_its_translation_as_fuzzy(deck):
    deck.fill({RULE: "Jeder nimmt {trains} Züge."})
    for old, new in (("Each player", "Every player"), ("takes", "now takes")):
        deck.edit("rules.yaml", old, new)
        assert "1 to review" in deck.translate("de")
        [entry] = deck.read().fuzzy_entries()
        assert (entry.msgstr, entry.previous_msgid) == ("Jeder nimmt {trains} Züge.", RULE)
    deck.edit("rules.yaml", "Every player now", "Each player")
    assert "(100%)" in deck.translate("de")


def test_a_removed_source_is_obsolete_and_comes_back(deck):
    deck.fill({"Lantern": "Laterne"})
    deck.edit("cards.csv", "Lantern", "Ox")
    deck.translate("de")
    assert [entry.msgstr for entry in deck.read().obsolete_entries()] == ["Laterne"]
    deck.edit("cards.csv", "Ox", "Lantern")
    deck.translate("de")
    assert deck.done()["card name", "Lantern"] == "Laterne"
    assert not deck.read().obsolete_entries()


def test_a_renamed_column_offers_its_translations_for_review(deck):
    deck.fill({"Lantern": "Laterne"})
    deck.edit("cards.csv", "name,", "title,")
    deck.edit("game.yaml", "{{ name }}", "{{ title }}")
    deck.translate("de")
    entry = deck.read().find("Lantern", msgctxt="card title")
    assert (entry.msgstr, entry.fuzzy) == ("Laterne", True)


def test_headers_comments_and_flags_are_kept_and_a_second_update_changes_nothing(deck):
    deck.fill()
    catalogue = deck.read()
    catalogue.header, catalogue.metadata["X-Generator"] = "Our notes", "Poedit 3"
    catalogue[1].tcomment, catalogue[1].flags = "Keep it short\nplease", ["max-length:9"]
    catalogue.save()
    deck.translate("de")
    first, catalogue = deck.po().read_bytes(), deck.read()
    assert (catalogue.header, catalogue.metadata["X-Generator"]) == ("Our notes", "Poedit 3")
    assert (catalogue[1].tcomment, catalogue[1].flags) == (
        "Keep it short\nplease",
        ["max-length:9"],
    )
    deck.translate("de")
    assert deck.po().read_bytes() == first


def test_a_failed_write_leaves_the_old_file(deck, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    deck.fill()
    before = deck.po().read_bytes()
    monkeypatch.setattr(Path, "replace", full)
    assert "No space left" in deck.translate("de", "--credit", "Ada", status=2)
    assert [file.read_bytes() for file in deck.po().parent.iterdir()] == [before]


def test_nothing_is_written_while_the_game_or_the_catalogue_is_damaged(deck):
    deck.fill()
    deck.edit("locales/de.po", 'msgstr "Lantern"', 'msgstr "Laterne')
    before = deck.po().read_bytes()
    assert "error[syntax] locales/de.po" in deck.translate("de", status=1)
    assert "error[syntax] locales/de.po" in deck.translate(status=1)
    (deck.folder / "cards.csv").unlink()
    assert "missing-file" in deck.translate("fr", status=1)
    assert [file.read_bytes() for file in deck.po().parent.iterdir()] == [before]


def test_progress_of_each_language(deck):
    assert "No translations yet" in deck.translate()
    deck.fill()
    deck.translate("es_mx")
    deck.po("es-MX").rename(deck.po("es_MX"))
    assert deck.translate().splitlines() == [
        "en     the source language",
        "de     11 of 11 translated (100%)",
        "es-MX  0 of 11 translated (0%), 11 to translate",
    ]
    assert "es_MX.po" in deck.translate("es-MX")


@pytest.mark.parametrize(
    "args", [["../x"], ["all"], ["pseudo"], ["--export", "a.csv"], ["de", "--export", "a.pdf"]]
)
def test_a_wrong_command_writes_nothing(deck, args):
    deck.translate(*args, status=2)
    assert not deck.po().parent.exists()


def test_an_installed_game_is_never_written_to(deck, monkeypatch, tmp_path):
    monkeypatch.setattr(bundled, "INSTALLED", True)
    monkeypatch.setattr(bundled, "GAMES", deck.folder.resolve())
    assert f"kitpress new DIR --from {deck.folder.name}" in deck.translate("de", status=2)
    deck.translate("de", "--export", tmp_path / "de.csv")
    deck.translate("de", "--import", tmp_path / "de.csv", status=2)
    assert not deck.po().parent.exists()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('msgid "a"\nmsgstr "b', 2, "quotes"),
        ('msgid "a"\nmsgstr "say "b""', 2, "quotes"),
        ('msgid "a"\nmsgstr ""\nb', 3, "not part"),
        ('msgid "a"\nmsgid "b"\nmsgstr ""', 2, "msgstr is missing"),
        ('\nmsgstr "b"', 2, "msgid is missing"),
        ('msgctxt "c"\nmsgid "a"\n', 2, "ends in the middle"),
        ('msgid "a"\nmsgstr "\\*"', 2, "not a valid escape"),
        ('msgid "a"\nmsgid_plural "b"', 2, "plural"),
        ('msgid "a"\n<<<<<<< HEAD', 2, "merge conflict"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "c"', 5, "already translated at line 2"),
    ],
)
def test_damage_is_told_at_its_line(text, line, cause):
    with pytest.raises(Problem) as raised:
        read_po(text, "de.po")
    assert raised.value.at.line == line
    assert cause in raised.value.message


TEXT = st.text('ab "\\\n\té#~|', min_size=1, max_size=12)
SOURCES = st.lists(TEXT.map(str.strip).filter(bool), max_size=5, unique=True)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.lists(SOURCES, min_size=2, max_size=4), TEXT)
def test_no_run_of_updates_loses_a_translation(editions, ending):
    catalogue, written = Catalogue(), set()
    for sources in editions:
        catalogue = updated(
            catalogue, [CatalogueEntry("rule", source) for source in sources], "de", "T"
        )
        for entry in catalogue.entries:
            if not entry.translation:
                entry.translation = f"{len(written)}{ending}"
                written.add(entry.translation)
        text = catalogue.as_po()
        assert read_po(text + "\n# The end\n", "de.po").entries == catalogue.entries
        assert {entry.msgstr for entry in polib.pofile(text)} == written


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.integers(0, 110),
    st.sampled_from(["", '"', "\n", "#", "#~ ", "#|", "msgid ", "\\", "\u2028"]),
)
def test_a_damaged_file_is_read_or_is_a_problem(place, junk):
    text = '#, fuzzy\n#| msgid "o"\nmsgctxt "c"\nmsgid ""\n"a"\nmsgstr "b"\n\n#~ msgid "d"\n#~ msgstr "e"\n'
    try:
        assert len(read_po(text[:place] + junk + text[place + 1 :], "de.po").entries) <= 2
    except Problem as problem:
        assert 1 <= problem.at.line <= 11


def test_only_the_own_words_that_a_kit_can_print_are_asked_for(deck):
    def own():
        deck.translate("pl")
        return {entry.msgid for entry in deck.read("pl") if entry.msgctxt == "kitpress"}

    assert {"Backs", "Assembly", "Components"} < own()
    assert "Front of the sheet" not in own()
    yaml = (deck.folder / "game.yaml").read_text(encoding="utf-8")
    (deck.folder / "game.yaml").write_text(yaml[: yaml.index("  tokens:")], encoding="utf-8")
    assert {"Backs", "Download the kit", "Glue under {number}"} < own()
    assert "Flip on the long edge, and feed the same end first." in own()
    assert {"No piece has changed."} < own()
    assert own().isdisjoint({"Components", "Wagon cards", "Buffer", "Printer calibration"})


def test_what_is_untranslated_does_not_bury_the_other_findings(deck, run):
    deck.translate("pl")
    output = run("check", deck.folder, "--lang", "pl").output
    assert output.count("warning[untranslated]") == 5
    assert "more of untranslated" in output


@pytest.mark.parametrize(
    ("declared", "saved"),
    [("ISO-8859-2", "iso-8859-2"), ("UTF-8", "cp1250"), ("CHARSET", "cp1250"), ("latin1", "utf-8")],
)
def test_a_catalogue_in_another_encoding_keeps_its_letters(deck, declared, saved):
    deck.fill({"Lantern": "Žlutá svíčka"}, "cs")
    text = deck.po("cs").read_text(encoding="utf-8").replace("UTF-8", declared)
    deck.po("cs").write_bytes(text.encode(saved, "replace"))
    deck.translate("cs")
    assert deck.done("cs")["card name", "Lantern"] == "Žlutá svíčka"


def test_a_file_that_is_read_again_has_its_own_entries_and_lines():
    entries = "".join(f'#, fuzzy\nmsgid "{word}"\nmsgstr "x"\n\n' for word in "abc")
    read_po(entries, "pl.po").entries[1].flags.clear()
    again = read_po(f'msgid "new"\nmsgstr ""\n"y"\n\n{entries}', "pl.po").entries
    assert [(each.at.line, each.fuzzy) for each in again] == [
        (2, False), (7, True), (11, True), (15, True)
    ]  # fmt: skip
    with pytest.raises(Problem) as raised:
        read_po(f'{entries}msgid "d\nmsgstr ""\n', "pl.po")
    assert raised.value.at.line == 13


def test_a_copy_of_a_shared_catalogue_has_only_its_own_entries():
    whole = read_po('msgid "Orc"\nmsgstr "Ork"\n', "de.po", shared=True)
    assert (len(whole.current()), replace(whole, entries=[]).current()) == (1, {})


def test_changing_a_catalogue_leaves_the_shared_entries_as_they_are():
    text = 'msgid "Orc"\nmsgstr "Ork"\n\nmsgid "Elf"\nmsgstr "Elb"\n'
    read_po(text, "de.po").entries[1].translation = "changed"
    for above in (0, 2):
        entry = read_po("\n" * above + text, "de.po", shared=True).entries[1]
        assert (entry.translation, entry.at.line) == ("Elb", 5 + above)


@pytest.mark.parametrize("shared", [False, True])
def test_a_long_file_keeps_its_lines_and_finds_a_repeat_far_from_the_first(shared):
    entries = [f'msgid "Card {number}"\nmsgstr "Karte {number}"\n\n' for number in range(2000)]
    text = 'msgid ""\nmsgstr "Language: de\\n"\n\n' + "".join(entries)
    catalogue = read_po(text, "de.po", shared=shared)
    assert catalogue.headers == {"Language": "de"}
    assert list(catalogue.current()) == [("", f"Card {number}") for number in range(2000)]
    assert [entry.at.line for entry in catalogue.entries] == list(range(5, 6005, 3))
    with pytest.raises(Problem, match="already translated at line 8"):
        read_po(text + entries[1], "de.po", shared=shared)
