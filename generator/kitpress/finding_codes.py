"""The registry of finding codes: each code, its severity and its meaning.

To add a code, add a line below and run `python tools/finding_codes.py`, which updates the manual.
"""

# ruff: noqa: E501

from __future__ import annotations

from typing import NamedTuple


class FindingCode(NamedTuple):
    """A kind of finding. `meaning` is Markdown, as it appears in docs/findings.md."""

    code: str
    severity: str
    meaning: str


_TABLE = """
bad-value | error | A value is missing or does not fit its key, or a path leads out of the game's folder.
box-count | error | A count differs from what the game's `box` states.
check | error | One of the game's own [`checks`](checks.md) fails. With `severity: warning` it is a warning.
duplicate-key | error | A key, header or id is given twice.
engine | error | Your [own engine](write-an-engine.md) raised an exception or broke the interface, or a game did not end.
example | error | A worked example has an impossible position, an illegal move, or a claim that play does not bear out.
limit | error | The content asks for more than a [limit](limits.md) allows.
missing-file | error | A file or a sheet is not there, or cannot be opened.
missing-glyph | error | No font has a character.
placeholder | error | A `{name}` in rule text names nothing or is malformed, or a translation's differ from its source's.
syntax | error | A file or an expression cannot be read.
text-overflow | error | Text does not fit its box, even at `min_size`. Under `--draft` it is a warning.
too-few-tickets | error | Routes: there are not enough tickets to deal to the most players.
unclosable-circuit | error | Loop: no track leads from the start to the buffer on this grid, or none can be laid with these tiles.
unknown-key | error | A key, column or name is not known there.
unknown-place | error | Routes: a path or ticket names no place, or a name that two places share.
unknown-reference | error | A table, or a row of one, is named and is not there. In rules it is a warning, and also covers a heading or a footnote.
unreachable-ticket | error | Routes: no routes join a ticket's places.
similar-value | warning | A cell is nearly a value that its column often has, as `Creatrue` is nearly `Creature`.
odd-value | warning | A column of numbers has a stray word.
duplicate-name | warning | Two different rows of a table have one name.
glossary | warning | No piece or rule uses a term of the glossary. Or a translation lacks a term's agreed translation, with any ending.
blank-face | warning | A component's layout reads none of its table's columns, so its fronts print blank. The hint names the columns or the sheet that were probably meant.
irregular-hex | warning | A `hex` is more than 2% from regular, so its tiles do not fit together once turned. The hint gives regular sizes.
unknown-icon | warning | A `:name:` in markup is no icon but is close to one, and prints as typed.
color-blind | warning | Routes: two colours look alike to a colour-blind player, and no symbol tells them apart.
duplicate-ticket | warning | Routes: two tickets of one role join the same places.
face-shape | warning | A picture with `fit: face` is not the shape of its piece and its `src_bleed`, so it is cut or turned.
fuzzy | warning | A translation awaits review, so it is not printed. `--draft` prints it, between ⟦ and ⟧.
numbers | warning | A figure in a translation differs from its source's.
ignored | warning | Something that was typed is not read: the hiding of a spreadsheet's rows, cells under no header, a row of totals, or unquoted YAML text after a `#`. In rules: another tool's tag, a surplus cell or an unused footnote.
left-out | warning | `import`: a sheet, row, column or cell of your file is not in the game.
unsure | warning | `import`: a guess was close. The hint names the flag that corrects it.
line-breaking | warning | Lao, Khmer or Myanmar text is printed without ICU installed, so a line may break inside a word.
low-resolution | warning | A picture prints at less than 200 dpi, or 100 on a board.
markup | warning | A translation's icons, bold, italics, styled runs or `{W}` symbols differ from its source's. In rules, links, pictures and footnotes count too.
missing-picture | warning | A picture is absent, and a placeholder is printed. In rules, it may also be on the web.
outdated | warning | A row of an imported spreadsheet matches no text of the game's. Its translation is kept as obsolete or fuzzy.
never-played | warning | In the random games of your [own engine](write-an-engine.md), no legal move named a card.
overlap | warning | Routes: spaces, places or labels cover each other or leave the board, or a route is too short or too long for its spaces.
partial-picture | warning | A part of a picture is not printed as a browser shows it, or its file holds several pictures and the first is printed.
plural | warning | A translation's plural lacks a category that its language needs.
safe-area | warning | Text comes too near the cut.
small-text | warning | Text prints at less than 6 pt.
stalemate | warning | Loop: the tiles ran out before any circuit closed, in more than 2% of up to 200 seeded random games.
ticket-points | warning | Routes: a ticket's points differ from its shortest path.
too-few-trains | warning | Routes: a path or ticket takes more trains than a player has.
unconnected-place | warning | Routes: a place, or a group of places, is cut off from the rest.
undealt-tickets | warning | Routes: tickets have roles, but `role_tickets_dealt` is 0.
uneven-colors | warning | Routes: one colour has far more or fewer spaces than an even share.
uneven-paths | warning | Routes: the paths of one route differ in length.
uneven-roles | warning | Routes: one role's tickets are worth much more or less than the others'.
untranslated | warning | A text has no translation in this language, so its `--via` language or its source is printed. Or a name lacks a form that a sentence asks for.
"""

_ROWS = sorted(line.split(" | ", 2) for line in _TABLE.strip().splitlines())
CODES = {row[0]: FindingCode(*row) for row in _ROWS}
"""Every finding code, in alphabetical order."""
