import pytest

from rpgtools.campaign import Campaign

from .purse import add


@pytest.fixture
def path(tmp_path):
    """A campaign's file, in which Ana has 5 coins."""
    with Campaign(tmp_path / "c.sqlite") as campaign:
        add(campaign, "Ana", 5)
    return tmp_path / "c.sqlite"
