"""The importer of the routes engine."""

from __future__ import annotations

from collections.abc import Sequence

from kitpress.engines.routes.importer.classify import KINDS, classify, listed_names
from kitpress.engines.routes.importer.map_game import write_map
from kitpress.engines.routes.importer.map_roles import link_roles
from kitpress.engines.routes.importer.map_tables import MapTables
from kitpress.engines.routes.names import plain
from kitpress.import_base.account import SKIP
from kitpress.import_base.engine_importer import EngineImporter, StatedKinds
from kitpress.import_base.request import Corrections, Draft
from kitpress.import_base.sheets import Sheet
from kitpress.import_base.vocabulary import LINKS, PLACES


def _fill_draft(
    sheets: Sequence[Sheet], stated: StatedKinds, corrections: Corrections, draft: Draft
) -> bool:
    classified = classify(sheets, stated, corrections)
    if not classified:
        return False
    numbers = set(filter(str.isdecimal, listed_names([sheet for _, sheet, _ in classified])))
    routes = [
        link_roles(sheet, kind, numbers, corrections)
        for kind, sheet, _ in classified
        if kind == "routes"
    ]
    ends = (
        column for roles in routes for use, column in roles.found.items() if use in ("from", "to")
    )
    tables = MapTables(corrections, {plain(name) for column in ends for name in column.values})
    accounts = {
        sheet: tables.read(kind, sheet)
        for wanted in ("places", "routes", "tickets")
        for kind, sheet, _ in classified
        if kind == wanted
    }
    for kind, sheet, is_stated in classified:
        is_used = any(sheet.name in other.looked_up for other in accounts)
        reason = "" if is_stated or is_used else "it names none of the places of the routes"
        draft.accounts.append(sheet.skipped(reason, "tickets") if kind == SKIP else accounts[sheet])
    draft.warnings += tables.place_warnings()
    write_map(tables, draft)
    return True


IMPORTER = EngineImporter(KINDS, (*LINKS, "color3", *PLACES), _fill_draft)
