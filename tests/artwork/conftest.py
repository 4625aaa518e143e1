"""Fixtures for the tests of pictures."""

import pytest

from export.rendering import typesetter
from kitpress.artwork import ImageCache
from kitpress.content import Folder


@pytest.fixture
def image_cache(game):
    """Returns an `ImageCache` for a folder that holds these files."""
    return lambda files: ImageCache(Folder(game("", files)), typesetter())
