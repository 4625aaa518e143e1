"""The bundled games in each of their languages, read back from the PDF."""

import re
import shutil
import unicodedata
from functools import cache

import polib
import pypdfium2
import pytest

import kitpress
from kitpress import bundled

GAMES = bundled.games()
TRANSLATIONS = [
    (name, file.stem)
    for name, folder in GAMES.items()
    for file in sorted(folder.glob("locales/*.po"))
]

# Words that two languages share are listed here, and not taken from the catalogues, so that
# French pasted into one is found too.
NAMES = """
    adrien alan cyrille daujean delval hugo julien martinot moon piecha ralf ride rouky ticket tom
    zurich
"""
ENGLISH_AND_FRENCH = """
    action base bonus but circuit double doubles europe exact face final four joker jokers kit
    locomotive locomotives long minutes option orange page pages parents passages pile place plan
    point points portrait rail rails route routes score second six surprise table train version
    wagon
"""
ALSO_FRENCH = {
    "en": ENGLISH_AND_FRENCH,
    "de": "aquarium bonus des joker orange papa papier variante version",
    "es": "dos entre fin final grande gris kit les libre libres partir persiste que servir son "
    "triples une variante visible visibles",
}
ALSO_ENGLISH = {
    "fr": ENGLISH_AND_FRENCH,
    "de": "also bonus die joker optional orange start team teams version",
    "es": "color kit neutral real rival",
}


def words(text):
    """Those in Latin letters, of three or more. PDFium marks a hyphen that ends a line."""
    joined = re.sub(r"[\x02\ufffe\xad]\s*", "", unicodedata.normalize("NFKC", text))
    return set(re.findall(r"[a-zß-öø-ÿœ]{3,}", joined.lower()))


def printed(folder, language, out):
    """The text of a kit with all its optional components."""
    everything = kitpress.load(folder).components
    report = kitpress.build(folder, out, lang=language, format="pdf", with_=everything)
    (kit,) = (file for file in report.files if file.name == "kit.pdf")
    with pypdfium2.PdfDocument(kit) as pdf:
        return "\n".join(page.get_textpage().get_text_range() for page in pdf)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return cache(lambda name, tag: printed(GAMES[name], tag, tmp_path_factory.mktemp("kit")))


def french_left(text, original, language):
    return words(text) & words(original) - words(f"{NAMES} {ALSO_FRENCH.get(language, '')}")


def english_left(text, language):
    own = polib.pofile(bundled.TEMPLATES / "locales" / "kitpress.pot")
    english = words(" ".join(entry.msgid for entry in own))
    return words(text) & english - words(f"{NAMES} {ALSO_ENGLISH.get(language, '')}")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_ships_in_six_languages_with_no_finding_in_any(name):
    assert {"fr", "en", "de", "es", "ar", "ja"} <= set(kitpress.load(name).languages)
    assert kitpress.check(name, lang="all").findings == ()


@pytest.mark.parametrize(("name", "language"), TRANSLATIONS)
def test_no_french_word_is_left_in_a_translated_kit(kit, name, language):
    text, original = kit(name, language), kit(name, "fr")
    assert len(text) > len(original) / 4
    assert french_left(text, original, language) == set()


@pytest.mark.parametrize(
    ("name", "language"),
    [*((name, "fr") for name in GAMES), *(pair for pair in TRANSLATIONS if pair[1] != "en")],
)
def test_none_of_kitpress_s_own_words_is_left_in_english(kit, name, language):
    assert english_left(kit(name, language), language) == set()


@pytest.mark.parametrize(("name", "language"), TRANSLATIONS)
def test_the_file_and_the_kit_say_that_a_model_translated(kit, name, language):
    catalogue = polib.pofile(GAMES[name] / "locales" / f"{language}.po")
    assert "model-translated" in catalogue.header.lower()
    credit = re.findall(r"\w+", catalogue.metadata["X-Credit"])
    letters = re.sub(r"\W", "", kit(name, language))
    assert credit
    assert [word for word in credit if word not in letters] == []


def test_words_left_untranslated_would_be_seen(kit, tmp_path):
    name = "voyage-surprise"
    folder = shutil.copytree(GAMES[name], tmp_path / name)
    catalogue = polib.pofile(folder / "locales" / "de.po")
    catalogue.find("Ligne des cimes").msgstr = "Ligne des cimes"
    catalogue.append(polib.POEntry(msgctxt="kitpress", msgid="Assembly", msgstr="Assembly"))
    catalogue.save()
    text = printed(folder, "de", tmp_path / "out")
    assert french_left(text, kit(name, "fr"), "de") == {"ligne", "cimes"}
    assert english_left(text, "de") == {"assembly"}
