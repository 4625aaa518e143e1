"""The filters that compute colours: `lighten`, `darken`, `mix` and `contrast`."""

from __future__ import annotations

from collections.abc import Callable

from jinja2 import nodes, pass_context
from jinja2.runtime import Context

from kitpress.content import read_number
from kitpress.expressions.cell import ComputedColor
from kitpress.findings import Problem
from kitpress.scene import WHITE, Color

_COLOR_ARGUMENTS = {"lighten": 0, "darken": 0, "mix": 1, "contrast": 2}
"""How many of each filter's first arguments are colours."""


def _color(context: Context, name: object) -> Color:
    color: Color = context["_color"](name)
    return color


def _share(amount: object) -> float:
    """Reads 0.2, 20 and '20%' as the same share."""
    text = str(amount).strip() or "0"
    number = read_number(text.removesuffix("%"))
    if number is None or not 0 <= number <= 100:
        hint = "write a percentage up to 100, such as 20, or a share up to 1, such as 0.2"
        at = getattr(amount, "at", None)
        raise Problem("bad-value", f'a colour cannot be changed by "{text[:40]}"', hint, at)
    return number / 100 if number > 1 or text.endswith("%") else number


def _towards(color: Color, level: int, amount: object) -> str:
    return ComputedColor(color.mixed(Color(level, level, level, color.alpha), _share(amount)).css)


@pass_context
def _lighten(context: Context, color: object, amount: object = 20) -> str:
    return _towards(_color(context, color), 1, amount)


@pass_context
def _darken(context: Context, color: object, amount: object = 20) -> str:
    return _towards(_color(context, color), 0, amount)


@pass_context
def _mix(context: Context, color: object, other: object, amount: object = 50) -> str:
    return ComputedColor(_color(context, color).blended(_color(context, other), _share(amount)).css)


@pass_context
def _contrast(
    context: Context, color: object, dark: object = "#000", light: object = "#fff"
) -> str:
    """Returns the ink that has the more contrast with a colour, as printed on white paper."""
    background = _color(context, color)
    printed = WHITE.mixed(background._replace(alpha=1), background.alpha)
    return ComputedColor(
        max(_color(context, dark), _color(context, light), key=printed.contrast).css
    )


COLOR_FILTERS: dict[str, Callable[..., str]] = {
    "lighten": _lighten,
    "darken": _darken,
    "mix": _mix,
    "contrast": _contrast,
}


def quote_color_names(tree: nodes.Template, is_known: Callable[[str], bool]) -> None:
    """Makes `accent|lighten` mean `'accent'|lighten`, unless `accent` is a column or a value."""
    assigned = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}

    def quoted(node: nodes.Expr) -> nodes.Expr:
        if isinstance(node, nodes.Name) and not (node.name in assigned or is_known(node.name)):
            return nodes.Const(node.name)
        return node

    for call in tree.find_all(nodes.Filter):
        if call.node and (count := _COLOR_ARGUMENTS.get(call.name)) is not None:
            call.node = quoted(call.node)
            call.args[:count] = map(quoted, call.args[:count])
