"""Gear, talents and stats, as sheets that we did not write have them."""

import pytest

from bot.locales import LANGUAGES
from bot.rules.reading.kit_names import kit_named_in
from bot.rules.state.fight.gear import Kit
from bot.rules.state.stats import Stat


@pytest.fixture
def join(play):
    play("/game settings rules:Evolved")

    def join(stats, language="English"):
        play(f"/game settings language:{language}")
        play("ana> /character create name:Ada stats:" + stats.replace("\n", "\\n"))
        return play["Ada"]

    return join


@pytest.mark.parametrize(
    ("name", "kit"),
    [
        ("R9 Smart Gun", Kit.SMARTGUN),
        ("Incinerator Unit", Kit.INCINERATOR),
        ("pistolet K3", Kit.PISTOL),
        ("Dienstpistole", Kit.PISTOL),
        ("escopeta recortada", Kit.SHOTGUN),
        ("lança-chamas", Kit.INCINERATOR),
        ("two knives", Kit.KNIFE),
        ("pistol with holster", Kit.PISTOL),
        ("shotgun + 2 reloads", Kit.SHOTGUN),
        ("shotgun shells", None),
        ("pistol holster", None),
        ("magazines for the pulse rifle", None),
        ("munitions de pistolet", None),
        ("Pistolenholster", None),
        ("Entfernungsmesser", None),
        ("spare axle", None),
    ],
)
def test_a_known_thing_is_found_anywhere_in_a_name(name, kit):
    assert [kit_named_in(language, name) for language in LANGUAGES.values()] == [kit] * len(LANGUAGES)


@pytest.mark.parametrize(
    ("typed", "armour", "left", "remark"),
    [
        ("Work vest (Armor Rating 3)", 3, 0, ""),
        ("Work vest (AR: 2, heavy)", 2, 0, "heavy"),
        ("Lamp (Power 5)", None, 5, ""),
        ("Tank [air 4]", None, 4, ""),
        ("Tank (4 air)", None, 4, ""),
        ("Hard suit (Armor 5; Air Supply 4)", 5, 4, ""),
        ("Pistol (2 reloads)", None, 2, "2 reloads"),
        ("Rope (long, 30 m)", None, 0, "long, 30 m"),
    ],
)
def test_brackets_hold_a_things_stats(join, play, typed, armour, left, remark):
    thing, torch = join(f"STR 3\nGear: {typed}, torch").gear
    assert (thing.armour, thing.left, thing.remark, torch.name) == (armour, left, remark, "torch")
    assert (thing.weapon is None) == (thing.kit is None)
    assert remark in play("ana> /sheet")


def test_the_card_says_what_it_took_each_thing_for_and_offers_stats_for_the_rest(join, play):
    join("STR 3\nGear: K3 service pistol, harpoon")
    assert "(taken to be: Pistol)" in play.text
    assert "No stats, and so no effect on rolls: harpoon" in play.text
    play("ana> [Give stats to harpoon] stats:damage 2, short")
    assert play["Ada"].gear[1].weapon.damage == 2


def test_pasting_a_thing_again_with_other_stats_changes_it(join, play):
    join("STR 3\nGear: vest (armour 1), pistol")
    play("ana> /gear edit item:pistol stats:ammo 1")
    play("ana> /character edit stats:Gear: vest (armour 3), pistol")
    assert [(thing.armour, thing.left) for thing in play["Ada"].gear] == [(3, 0), (None, 1)]


@pytest.mark.parametrize("glue", [" ", "\n"])
@pytest.mark.parametrize("thing", ["CC7 Work Suit", "HP-40 torch", "RC3 drone", "AR-15"])
def test_a_model_number_is_no_stat(join, glue, thing):
    ada = join(glue.join(["STRENGTH 4, AGILITY 3", "SKILLS: Mobility 1", f"GEAR: {thing}, rope"]))
    assert (ada.stats, ada.gear[0].name) == ({"strength": 4, "agility": 3, "mobility": 1}, thing)


@pytest.mark.parametrize("glue", [" ", "\n"])
@pytest.mark.parametrize("talent", ["Pull Rank", "Weapon Specialist (Axe)", "PULL RANK", "Gear Hound", "Working Class"])
def test_a_word_in_a_talent_is_no_heading(join, glue, talent):
    ada = join(glue.join(["STRENGTH 4", f"TALENT: {talent}", "GEAR: rope"]))
    assert (ada.talents, [thing.name for thing in ada.gear]) == ([talent], ["rope"])


@pytest.mark.parametrize("leader", [" _____ ", "......", " . . . . ", " … ", " ---- ", " ··· ", ".. "])
def test_dots_or_a_line_may_lead_to_a_number(join, leader):
    assert join(f"STRENGTH{leader}5\nAGILITY{leader}2").stats == {"strength": 5, "agility": 2}


@pytest.mark.parametrize("language", ["English", "Deutsch", "Français", "Español", "Português"])
@pytest.mark.parametrize("typed", ["str 4, agi 3", "STÄ 4, GES 3", "FOR 4, AGI 3", "STÄ 4\nGES 3\nGear: rope"])
def test_an_abbreviation_beats_the_start_of_another_name(join, language, typed):
    assert join(typed, language).stats == {Stat.STRENGTH: 4, Stat.AGILITY: 3}


@pytest.mark.parametrize(
    ("language", "typed"),
    [("Deutsch", "Stärke 3, Energie 3\nMotivation: Plan X"), ("Português", "Força 3, Energia 3\nMeta Pessoal: Plan X")],
)
def test_foundrys_words(join, play, language, typed):
    ada = join(typed, language)
    assert (ada.stats[Stat.POWER], [(note.text, note.secret) for note in ada.notes]) == (3, [("Plan X", True)])
    assert "Plan X" not in play.text


@pytest.mark.parametrize(
    ("typed", "held"), [("épuisée", "Exhausted"), ("muerto", "Dead"), ("caída", "Prone"), ("caído", "Prone")]
)
def test_a_condition_in_either_gender(play, typed, held):
    play("/character create name:Ada")
    play(f"/condition add condition:{typed} who:Ada")
    assert held in play.tiers()


@pytest.mark.parametrize(
    ("typed", "title"), [("flamethrower", "Incinerator"), ("cold", "Freezing"), ("ambush", "Stealth")]
)
def test_a_topic_by_another_name(play, typed, title):
    play(f"/rules topic:{typed}")
    assert play.card.title == title


def test_an_accent_tells_two_abbreviations_apart(join):
    assert join("STÄ 4, STA 2", "Deutsch").stats == {Stat.STRENGTH: 4, Stat.STAMINA: 2}


def test_stats_in_brackets_do_not_count_toward_the_length_of_a_name(join, play):
    join("STR 3")
    assert "damage 2, Short to Long" in play("ana> /gear add item:Harpoon gun (bonus 1, damage 2, short to long)")
    play.refuses(f"ana> /gear add item:{'x' * 41}", "40 letters long")


@pytest.mark.parametrize("glue", [", ", "\nApparence : grande\n"])
def test_a_stats_name_may_hold_an_apostrophe(join, glue):
    assert join(f"Force 4{glue}Points d’histoire 2", "Français").stats == {Stat.STRENGTH: 4, Stat.STORY_POINTS: 2}
