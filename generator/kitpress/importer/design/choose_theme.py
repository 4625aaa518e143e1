"""Chooses a theme from what a game's cards are about."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from kitpress.icons.words import plain_words
from kitpress.importer.deck import Deck
from kitpress.importer.design.card_design import CardDesign
from kitpress.importer.design.choose_icon import word_icon

_ICONS = {
    "fantasy": """mage magic-wand sparkles potion dragon castle ogre goblin troll elf ghost vampire
        zombie crystal-ball bow-and-arrow dagger axe wolf unicorn church gem wood stone wheat""",
    "scifi": """rocket robot milky-way comet alien alien-monster satellite laptop
        satellite-antenna astronaut atom-symbol dna fuel-pump globe-with-meridians""",
    "storybook": """fox rabbit owl frog hedgehog cat dog pig cow ewe goat chicken honeybee snail
        butterfly turtle penguin monkey elephant lion giraffe zebra panda red-apple strawberry
        carrot mushroom blossom seedling deciduous-tree evergreen-tree teddy-bear balloon rainbow
        birthday-cake fairy potted-plant sun cloud-with-rain hiking-boot tent footprints""",
}
"""The icons whose words, in any language, point to each theme."""
_WORDS = {
    "fantasy": """sword knight buckler helm champion warrior paladin rune medieval dungeon undead
        mana manna priestess emperor empress wands pentacles
        epee chevalier royaume schwert ritter espada caballero guerreiro cavaleiro cavaliere spada
        рыцарь меч 勇者 騎士 骑士 戦士 战士 召喚 召唤""",
    "scifi": """laser plasma cyber drone hull cruiser warp reactor antimatter quantum bandwidth
        blockchain protocol ciberseguridad malware orbit mech mechs android mutant
        turret missile railgun hacker starship planet planets planete planeta""",
}
_THEME_OF_ICON = {icon: theme for theme, icons in _ICONS.items() for icon in icons.split()}
_THEME_OF_WORD = {word: theme for theme, words in _WORDS.items() for word in words.split()}
_PICTURES = {
    "fantasy": """sword crossed-swords shield skull crown scroll spear helmet breastplate cloak
        chest tower ninja fire candle skull-and-crossbones""",
    "scifi": """gear bolt high-voltage battery electric-plug desktop-computer floppy-disk microbe
        test-tube ringed-planet radioactive nut-and-bolt""",
}
"""More icons that point to a theme, but only as a card's picture."""
_THEME_OF_PICTURE = _THEME_OF_ICON | {i: t for t, icons in _PICTURES.items() for i in icons.split()}
_MATERIALS = ("wood", "stone", "wheat")
"""As a header, one of these is a price, which any kind of game may ask."""
_GRIM = ("skull", "potion", "drop-of-blood", "headstone", "dagger", "ogre", "bomb", "sword")
_GRIM_WORDS = ("kill", "killed", "bloody", "bloodied", "corpse", "eliminated", "chaos", "evil")
"""With these icons, the words that are not for a nursery."""
_UNSPACED_PAIR = re.compile("(?=([\u3041-\u9fff]{2}))")
_ENOUGH = 0.15
"""The share of the cards that must point to a theme."""
_ENOUGH_PICTURES = 0.25
_SAMPLE = 200


def choose_theme(designs: Sequence[CardDesign], language: str, only_words: bool) -> tuple[str, str]:
    """Returns a theme's name, and the reason for it."""
    decks = [design.deck for design in designs]
    votes: Counter[str] = Counter()
    seen: dict[str, Counter[str]] = {theme: Counter() for theme in _ICONS}
    rows = [row for deck in decks for row in _texts(deck, language)[:_SAMPLE]]
    grim = 0
    for row in rows:
        signs = {word: _theme_of(word, language) for word in _words(row)}
        grim += any(w in _GRIM_WORDS or word_icon(w, language) in _GRIM for w in signs)
        votes.update(theme for theme in dict.fromkeys(signs.values()) if theme)
        for word, theme in signs.items():
            if theme:
                seen[theme][word] += 1
    if grim * 12 > len(rows):
        del votes["storybook"]
    if all(word_icon(word, language) in _MATERIALS for word in seen["fantasy"]):
        del votes["fantasy"]
    theme, count = votes.most_common(1)[0] if votes else ("", 0)
    # One word is little evidence, as when a header brings it to every card.
    is_varied = bool(theme) and (len(seen[theme]) > 1 or len(rows) < 10)
    if count >= len(rows) * (0.4 if only_words else _ENOUGH) and is_varied:
        examples = ", ".join(word for word, _ in seen[theme].most_common(3))
        return theme, f"for words such as {examples}"
    if only_words:
        return "party", "as each card is a word or a sentence"
    icons = [icon for design in designs for icon in design.icons.values()]
    shown = Counter(_THEME_OF_PICTURE[icon] for icon in icons if icon in _THEME_OF_PICTURE)
    for theme, count in shown.most_common(1):
        if count >= max(4, _ENOUGH_PICTURES * len(icons)) and (theme in votes or not grim):
            return theme, "for what the cards' icons show"
    return "classic", "as the words point to no other"


def _texts(deck: Deck, language: str) -> list[str]:
    """Returns each card's words, with the headers of its filled cells."""
    columns = [deck.roles[use] for use in ("name", "type", "text") if use in deck.roles]
    columns += [c for c in deck.labelled if word_icon(c.words, language) not in _MATERIALS]
    return [
        " ".join(f"{c.words} {c.cells[i][:300]}" for c in columns if c.cells[i])
        for i in range(len(deck.sheet.table.rows))
    ]


def _words(text: str) -> list[str]:
    """Returns a text's words. In Chinese and Japanese, any two letters may be one."""
    words = plain_words(text)
    return [*words.split(), *_UNSPACED_PAIR.findall(words)]


def _theme_of(word: str, language: str) -> str:
    return _THEME_OF_WORD.get(word) or _THEME_OF_ICON.get(word_icon(word, language), "")
