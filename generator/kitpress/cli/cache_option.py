"""Defines `--no-cache`, for the commands that draw a game."""

import click


def _turn_off(ctx: click.Context, param: click.Parameter, is_given: bool) -> None:
    if is_given:
        from kitpress.disk_cache import cache_turned_off

        ctx.find_root().with_resource(cache_turned_off())


cache_option = click.option(
    "--no-cache",
    is_flag=True,
    expose_value=False,
    callback=_turn_off,
    help="Neither read nor write the cache of pictures and maps.",
)
