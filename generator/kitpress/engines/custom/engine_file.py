"""`EngineFile`: loads a user's Python engine, and reports its mistakes at their line."""

from __future__ import annotations

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType

from kitpress.engine import Rules
from kitpress.files import system_error
from kitpress.findings import Origin, Problem

_MODULE = "kitpress_user_engine"
_REQUIRED = ("setup", "moves", "play", "winners")


class EngineFile:
    """The file is read once. Each process runs it when its class is first needed."""

    def __init__(self, path: Path, game_root: Path) -> None:
        try:
            self._source = path.read_bytes()
        except OSError as error:
            advice = "`kitpress new DIR --from engine` writes an engine to start from."
            raise system_error(error, f"--engine: cannot read {path}", advice) from None
        self._path = path.resolve()
        inside = self._path.is_relative_to(game_root)
        self._shown = self._path.relative_to(game_root).as_posix() if inside else str(path)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "rules"}

    @cached_property
    def rules(self) -> type[Rules]:
        """The file's subclass of `Rules`. Raises `Problem`."""
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(self._path)
        with self.reporting():
            exec(compile(self._source, str(self._path), "exec", dont_inherit=True), vars(module))
        classes = {each for each in vars(module).values() if inspect.isclass(each)}
        found = [each for each in classes if issubclass(each, Rules) and each is not Rules]
        found = [each for each in found if not any(each in other.__mro__[1:] for other in found)]
        if len(found) != 1:
            hint = "write one: `from kitpress.engine import Rules`, then `class MyGame(Rules):`"
            message = f"an engine has one subclass of Rules, and this file has {len(found)}"
            raise Problem("engine", message, hint, Origin(self._shown))
        for name in _REQUIRED:
            if getattr(found[0], name) is getattr(Rules, name):
                hint = f"every engine has {', '.join(_REQUIRED)}"
                message = f'{found[0].__name__} has no method "{name}"'
                raise Problem("engine", message, hint, Origin(self._shown))
        return found[0]

    def mistake(self, method: str, message: str, hint: str) -> Problem:
        """Returns a problem that stands at one of the engine's methods."""
        code = getattr(getattr(self.rules, method), "__code__", None)
        line = code.co_firstlineno if code and code.co_filename == str(self._path) else 1
        return Problem("engine", message, hint, Origin(self._shown, line))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turns an exception into a `Problem` at the engine's last line that ran."""
        try:
            yield
        except Problem:
            raise
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            cause = str(error)
            if isinstance(error, SyntaxError) and not lines:
                lines, cause = [error.lineno], error.msg
            message, _, hint = f"{type(error).__name__}: {cause}".partition("; ")
            at = Origin(self._shown, (lines[-1] if lines else 1) or 1)
            raise Problem("engine", message[:500], hint or "correct the engine", at) from None
