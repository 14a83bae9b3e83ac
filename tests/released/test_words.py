"""Every name that a release understood, in any language, is still understood."""

import json
from pathlib import Path

import pytest

from bot.locales import LANGUAGES
from bot.rules.reading.matching import words_fitting
from bot.rules.text import Word

from ..support.play import Play

# By language, then by kind of word: each word's saved id and its name.
RELEASED = json.loads(Path(__file__).with_name("words-2.json").read_text("utf-8"))


@pytest.mark.parametrize("code", RELEASED)
def test_each_released_name_means_what_it_did(code):
    kinds = {kind.__name__: kind for kind in Word.__subclasses__()}
    for kind, names in RELEASED[code].items():
        # Two words of one kind may have one name, if they belong to different games or editions.
        for name in names.values():
            meant = {saved for saved, other in names.items() if other == name}
            [found] = words_fitting(LANGUAGES[code], name, [kinds[kind](saved) for saved in names])
            assert found.value in meant, name


def test_a_scene_can_press_a_button_by_its_released_label():
    with Play() as play:
        play("/game settings language:pt_BR")
        play("/character create name:Ada")
        play.attempt("/combat start")
        assert "Passar a vez" not in play.buttons
        assert play.attempt("[Passar a vez]").ok
        assert play.game.combat.round == 2


@pytest.mark.parametrize(("code", "former", "energy"), [("fr", "Batterie", "Énergie"), ("de", "Strom", "Energie")])
@pytest.mark.parametrize("rules", ["Evolved", "Both"])
def test_power_keeps_its_former_name_and_is_energy_only_under_alien_alone(code, former, energy, rules):
    with Play() as play:
        play(f"/game settings language:{code} rules:{rules}")
        play(f"/character create name:Ada stats:{former} 3")
        play(f"/character create name:Bo stats:{energy} 3")
        assert play["Ada"].stats == {"power": 3}
        assert play["Bo"].stats == {"power" if rules == "Evolved" else "energy": 3}
