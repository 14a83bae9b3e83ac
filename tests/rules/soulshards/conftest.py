import pytest


@pytest.fixture
def ada(play):
    """Makes Ada, who rolls one d12 for every skill, with the given conditions and more stats."""

    def make(stats="", **tiers):
        ones = " ".join(
            f"{skill} 1" for skill in ("endure", "nimble", "elude", "athletics", "observe", "survival-tier")
        )
        play(f"/character create name:Ada player:@ana stats:{ones}")
        if stats:
            play(f"/character edit who:Ada stats:{stats}")
        for name, tier in tiers.items():
            if name[0].isupper():
                play(f"/condition set condition:{name} tier:{tier} who:Ada")
            else:
                play(f"/condition set condition:Wounded detail:{name} tier:{tier} who:Ada")
        return play

    return make
