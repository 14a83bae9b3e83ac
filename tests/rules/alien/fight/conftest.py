import pytest

from .scenes import HOOKS, SHEET


@pytest.fixture
def fight(play):
    """Ada, Bo and Merc in the Hold. Each has 4 Health and two dice for every skill."""
    play("/game settings rules:Evolved")
    play(f"/character create name:Ada resolve:0 player:@ana zone:Hold stats:{SHEET}")
    play(f"/character create name:Bo resolve:0 player:@ben zone:Hold stats:{SHEET}")
    play(f"/character create name:Merc kind:npc zone:Hold stats:{SHEET}")
    return play


@pytest.fixture
def hunt(fight):
    """A Drone with 4 Health joins them."""
    fight(f"/table add name:Hooks rows:{HOOKS}")
    fight("/character create name:Drone kind:creature attacks:Hooks zone:Hold stats:health 4, speed 2")
    return fight
