import json

import pypdfium2
import pytest

import kitpress


@pytest.fixture
def imported(run, tmp_path):
    """Writes files, and imports those that are not pictures as the game `made`."""

    def invoke(files, *flags):
        for name, data in files.items():
            path = tmp_path / "mine" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        tables = [tmp_path / "mine" / name for name in files if not name.lower().endswith(".png")]
        return run("import", *tables, "-o", tmp_path / "made", *flags)

    return invoke


@pytest.fixture
def checked(run, tmp_path):
    """The finding codes and the facts of the imported game."""

    def check():
        report = json.loads(run("check", tmp_path / "made", "--json").stdout)
        return [finding["code"] for finding in report["findings"]], report["facts"]

    return check


@pytest.fixture
def printed(tmp_path):
    """The words on the first sheet of the imported game."""

    def build():
        report = kitpress.build(tmp_path / "made", tmp_path / "out", format="pdf")
        assert report.ok
        with pypdfium2.PdfDocument(report.files[0]) as kit:
            return " ".join(kit[0].get_textpage().get_text_range().split())

    return build
