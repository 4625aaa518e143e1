"""Runs an engine that a user has written with `kitpress.engine`, and named with `--engine`."""
