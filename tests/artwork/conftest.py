import pytest

from export.seeing import typesetter
from kitpress.artwork import ImageCache
from kitpress.content import Folder


@pytest.fixture
def image_cache(game):
    """A image_cache over a folder that holds these files."""
    return lambda files: ImageCache(Folder(game("", files)), typesetter())
