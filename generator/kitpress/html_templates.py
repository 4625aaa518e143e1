"""Fills in the HTML templates of `templates/pages/`, escaping every value."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from kitpress import bundled

if TYPE_CHECKING:
    from jinja2 import Environment


def render_html(template: str, /, **values: object) -> str:
    """Returns the named template, filled in. A name that `values` lacks is an error."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    # Imported on first use, so that commands that write no HTML start faster.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["short"] = lambda number: f"{number:.4g}"
    return environment
