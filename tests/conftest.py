import itertools
import tempfile
import textwrap

import pytest
from click.testing import CliRunner

from kitpress.cli import kitpress


def pytest_configure(config):
    """Gives the run a cache folder of its own, in place of the user's."""
    patch, folder = pytest.MonkeyPatch(), tempfile.TemporaryDirectory(prefix="kitpress-cache-")
    patch.setenv("KITPRESS_CACHE", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture
def game(tmp_path):
    """Writes a game folder from the text of its game.yaml and its other files."""
    numbers = itertools.count(1)

    def write(yaml, files=None):
        folder = tmp_path / f"game{next(numbers)}"
        for name, content in {"game.yaml": yaml, **(files or {})}.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
        return folder

    return write


@pytest.fixture
def run():
    """Runs a command in this process. A traceback fails the test."""

    def invoke(*args):
        return CliRunner().invoke(kitpress, list(map(str, args)), catch_exceptions=False)

    return invoke
