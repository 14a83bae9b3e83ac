import pytest

from .tables import seat


@pytest.fixture
def first(play):
    """Ada, Bo and Merc in the Hold, under the first edition. Each has 3 Health, and two dice outside Strength."""
    return seat(play, "First edition")


@pytest.fixture
def importing(tmp_path):
    def line(content, name=" name:panic"):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return f"/table import file:{path}{name}"

    return line
