import pytest


@pytest.fixture
def ship(play):
    """Ada has Health 3, and 3 dice for Survival and for Stamina. Bo has 1 die for each."""
    play("/game settings rules:Evolved")
    play("/character create name:Ada player:@ana zone:Hold stats:str 3, agi 2, wits 2, survival 1, resolve 20")
    play("/character create name:Bo player:@ben zone:Bay stats:str 1, agi 1, wits 1, health 2, resolve 20")
    return play


@pytest.fixture
def old_ship(ship):
    ship("/game settings rules:First edition")
    return ship


@pytest.fixture
def stalked(ship):
    """A Xenomorph lies hidden in the Hold, with Ada."""
    ship("/table add name:Hooks rows:1-3 Rake: 2 base dice, damage 1\\n4-6 Bite: 1 base dice, damage 2")
    ship(
        "/character create name:Drone kind:creature attacks:Hooks zone:Hold hidden:True stats:health 9, speed 2, "
        "observation 1, acid 1, xenomorph"
    )
    return ship
