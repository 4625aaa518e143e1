"""Decides the role of each column of a sheet, by weighing all the evidence in one place.

Each column gets points for each role: from the words of its header, and from its values and its
place in the table. The best pairs are taken first. A close result is a warning.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitpress.content import fold, quoted
from kitpress.findings import Finding
from kitpress.import_base.account import SKIP, ColumnUse, TableAccount, unsure_warning
from kitpress.import_base.request import Corrections
from kitpress.import_base.sheets import Column, Sheet
from kitpress.import_base.vocabulary import LANGUAGES, contains

NAMED, MENTIONED = 6.0, 3.0
"""Points for a header that is a name for the role, and for one with such a name among its words."""
ENOUGH = 4.0
"""The points that a column needs to take a role."""
NEVER = -100.0
"""Points for values that the role cannot have."""
SPARE_USES = ("label", "icon", SKIP)
"""What a user may ask of a column that has no role."""
_CERTAIN, _CLOSE = 8.0, 0.5
_SAMPLE = 1_000


class Role(NamedTuple):
    """One use for a column, and how to weigh the evidence for it."""

    names: Sequence[str]
    """Simplified headers, the likeliest first."""
    weigh: Callable[[Column], float]
    """Returns the points that a column's values and place add, or take away."""
    warn_if_close: bool = False
    """Whether a wrong choice between two columns would change the game."""


def header_points(column: Column, names: Sequence[str]) -> float:
    """Returns the points that a column's header gives for a role with these names."""
    if column.words in names:
        return NAMED - names.index(column.words) / 1000
    if " " in column.words and column.words.replace(" ", "") in names:  # `CardName`
        return NAMED - 0.5
    first, _, rest = column.words.partition(" ")
    if first in names[:2] and (rest in LANGUAGES or rest.startswith("of ")):  # `title_de`
        return NAMED - 1
    return MENTIONED if any(contains(column.words, name) for name in names) else 0


def named_column(sheet: Sheet, name: str) -> Column | None:
    """Returns the column with this header, or else with this number from 1."""
    headed = (column for column in sheet.columns if fold(column.header) == fold(name))
    numbered = (column for column in sheet.columns if str(column.position + 1) == name)
    return next(headed, None) or next(numbered, None)


@dataclass
class Roles:
    """The columns of a sheet, by role."""

    sheet: Sheet
    found: dict[str, Column] = field(default_factory=dict)
    points: dict[tuple[str, Column], float] = field(default_factory=dict)
    stated: dict[Column, str] = field(default_factory=dict)
    """The columns whose use the user gave."""
    settled: set[str] = field(default_factory=set)
    """The roles that the user gave a column, or said that there is none for."""
    doubts: list[Finding] = field(default_factory=list)

    def get(self, role: str) -> Column | None:
        return self.found.get(role)

    def score(self, role: str) -> float:
        """Returns the points of the column that has the role, or 0 if none has it."""
        if role not in self.found:
            return 0
        return _CERTAIN if role in self.settled else self.points[role, self.found[role]]

    @property
    def spare(self) -> list[Column]:
        """The filled columns that have no role, and that the user did not skip."""
        taken = {*self.found.values(), *(c for c, use in self.stated.items() if use == SKIP)}
        return [column for column in self.sheet.columns if column.values and column not in taken]

    def account(self, kind: str, spare_use: Callable[[Column], tuple[str, str]]) -> TableAccount:
        """Returns the sheet's account. `spare_use` gives a spare column's use, and the reason."""
        account = self.sheet.account(kind)
        account.warnings += self.doubts
        for role, column in self.found.items():
            confidence = round(min(1, self.score(role) / _CERTAIN), 2)
            reason = "as asked" if role in self.settled else "by its header and its values"
            account.columns.append(ColumnUse(column.header, role, confidence, reason))
        for column in self.spare:
            use, reason = spare_use(column)
            confidence = 1 if column in self.stated else 0.5
            account.columns.append(ColumnUse(column.header, use, confidence, reason))
        skipped = (column for column, use in self.stated.items() if use == SKIP)
        account.columns += [ColumnUse(column.header, SKIP, 1, "as asked") for column in skipped]
        return account


def assign_roles(sheet: Sheet, wanted: Mapping[str, Role], corrections: Corrections) -> Roles:
    """Returns the column for each role. The user's word comes before all evidence."""
    roles = Roles(sheet)
    for use, name in (*corrections.table_columns.get(sheet.name, ()), *corrections.columns):
        column = named_column(sheet, name) if name else None
        if use in wanted and use not in roles.settled and (column or not name):
            roles.settled.add(use)
            roles.found |= {use: column} if column else {}
        if column and (use in SPARE_USES or roles.get(use) is column):
            roles.stated.setdefault(column, use)
    for use, role in wanted.items():
        for column in sheet.columns:
            if use not in roles.settled and column not in roles.stated:
                roles.points[use, column] = header_points(column, role.names) + role.weigh(column)
    # The sort is stable: of equals, the earlier role takes the earlier column.
    for (use, column), points in sorted(roles.points.items(), key=lambda item: -item[1]):
        if points >= ENOUGH and use not in roles.found and column not in roles.found.values():
            roles.found[use] = column
    roles.found = {use: roles.found[use] for use in wanted if use in roles.found}
    for use in roles.found:
        if wanted[use].warn_if_close and use not in roles.settled:
            _warn_if_close(roles, use)
    for use in [use for use in wanted if use not in roles.found and use not in roles.settled]:
        _warn_of_odd_value(roles, use, wanted[use])
    return roles


def _warn_of_odd_value(roles: Roles, use: str, role: Role) -> None:
    """Warns if a column is headed for a role, and only a few of its values keep it from it."""
    for column in roles.spare:
        if column not in roles.stated and header_points(column, role.names) > MENTIONED:
            sample = column.values[:_SAMPLE]
            odd = [v for v in sample if role.weigh(replace(column, cells=(v,))) == NEVER]
            if 0 < len(odd) * 4 <= len(sample):
                message = (
                    f'"{column.header}" is not taken for the {use}, because of {quoted(odd[0])}'
                )
                hint = f'correct that cell, or use --column "{use}={column.header}"'
                at = roles.sheet.table.rows[column.cells.index(odd[0])].at(column.position)
                roles.doubts.append(unsure_warning(message, hint, at))


def _warn_if_close(roles: Roles, use: str) -> None:
    chosen, least = roles.found[use], max(ENOUGH, roles.score(use) - _CLOSE)
    if rival := next((c for c in roles.spare if roles.points.get((use, c), 0) >= least), None):
        message = f'the {use} is taken from "{chosen.header}", but "{rival.header}" fits too'
        hint = f'if that is the one, use --column "{use}={rival.header}"'
        roles.doubts.append(unsure_warning(message, hint, roles.sheet.heading_at(chosen)))
