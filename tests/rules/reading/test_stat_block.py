import re
from contextlib import suppress
from gettext import NullTranslations

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.locales import LANGUAGES
from bot.rules.core.draft import Draft
from bot.rules.core.language import ENGLISH, Language
from bot.rules.core.refusal import Refusal
from bot.rules.reading.block_reader import StatBlock
from bot.rules.reading.stat_block import read_stat_block
from bot.rules.rulesets import RulesName
from bot.rules.state.game import Game
from bot.rules.state.outside_undo import OutsideUndo
from bot.rules.state.stats import ROLLABLE, range_of


def read(typed, rules=None, language=LANGUAGES["en"]):
    return read_stat_block(Draft(Game(rules=rules), OutsideUndo(), "ana", False, None, 0, (), {"en": language}), typed)


def both_ways(typed, rules=None):
    """With its line breaks, and as a slash command's option has it."""
    return read(typed, rules), read(" ".join(typed.replace("\t", " | ").split()), rules)


FOUR = {"strength": 4, "agility": 3, "wits": 2, "empathy": 5}
LINE = "Strength 4, Agility 3, Wits 2, Empathy 5"


@pytest.mark.parametrize(
    ("typed", "stats"),
    {
        "": {},
        "str 4, agi 3; Wits: 2 empathy=5 ranged combat 2": FOUR | {"ranged combat": 2},
        "AGL4 resolve 3 Resolve Pool 6 survival 1 survival-tier 2 observe 1.": {
            "agility": 4, "resolve": 3, "resolve-pool": 6, "survival": 1, "survival-tier": 2, "observe": 1,
        },
        "hea 2 and poi 1": {"heavy machinery": 2, "poise": 1},
        "Hea 2\nSm 1": {"heavy machinery": 2, "small-torso": 1},
        "hea 2, health 4, stress 1": {"heavy machinery": 2, "health": 4},
        "arm 6, arms 4": {"armour": 6, "arms": 4},
        "ar 4": {"arms": 4},
        "Speed 2 AR 4 frail": {"speed": 2, "armour": 4, "frail": 1},
        "panic −2": {"panic": -2},
        "ｓｔｒ：４": {"strength": 4},
    }.items(),
)  # fmt: skip
def test_typed_lines(typed, stats):
    assert read(typed).stats == stats


@pytest.mark.parametrize(
    "typed",
    [
        "STRENGTH 4\nAGILITY 3\nWITS 2\nEMPATHY 5",
        "Attributes\nStrength\n4\nAgility\n3\nWits\n2\nEmpathy\n5",
        "4\nSTRENGTH\n3\nAGILITY\n2\nWITS\n5\nEMPATHY",
        "4 Strength, 3 Agility, 2 Wits and 5 Empathy",
        "Attributes: 4 STR | 3 AGI | 2 WIT | 5 EMP",
        "STR-4 / AGI-3 / WIT-2 / EMP-5",
        "Strength – 4\nAgility — 3\nWits - 2\nEmpathy.......5",
        "## Ada\n* **Strength:** 4\n* __Agility__: `3`\n* *Wits* 2\n* Empathy ~~4~~ **5**",
        "```yaml\nstrength: 4\nagility: 3\nwits: 2\nempathy: 5\n```",
        "> 💪 Strength 4\n> 🏃 Agility 3\n> 🧠 Wits 2\n> 💬 Empathy 5",
        "[Strength: 4] [Agility: 3] (Wits 2) Empathy (5)",
        "STR\tAGI\tWIT\tEMP\n4\t3\t2\t5",
        "STR AGI WIT EMP\n4 3 2 5",
        "| Str | Agi | Wits | Emp |\n|:-:|:-:|:-:|:-:|\n| 4 | 3 | 2 | 5 |",
        "| Attribute | Value |\n|---|---|\n| Strength | 4 |\n| Agility | 3 |\n| Wits | 2 |\n| Empathy | 5 |",
        "{{Infobox\n| strength = 4\n| agility = 3\n| wits = 2\n| empathy = 5\n}}",
        "&{template:default} {{name=Ada}} {{Strength=[[4]]}} {{Agility=3}} {{Wits=2}} {{Empathy=5}}",
        "<p><b>Strength</b> 4</p><p>Agility 3<br>Wits 2</p><p>Empathy 5</p>",
        '{"strength": {"value": 4}, "agility": {"value": 3}, "wits": 2, "empathy": 5}',
        "Name: Unit 7\nAge: 34\nStrength 4 Agility 3 Wits 2 Empathy 5",
        "Ada Okafor, roughneck\nSTR 4 AGI 3 WIT 2 EMP 5\nCommand 3 ships, she says.",
        f"Attributes: {LINE}\nMag 2\nTail 1\nPilot 3",
        f"{LINE}\nInjuries: cracked ribs, Mobility -2, Close Combat -2",
        f"{LINE}\nA frail old man with 2 legs and no power.",
        f"{LINE}\nTalents: Nimble, True Grit\nGear: AR-15, vest (Armor 4), 2 food, 3 water",
        f"{LINE}\nGear:\n- HP-35\n- Armor 6\n- torch, power 5",
        f"{LINE}\nCurrent Health: 2\nFrail: no",
    ],
)
def test_the_four_attributes_and_nothing_else(typed):
    for block in both_ways(typed):
        assert block.stats == FOUR


@pytest.mark.parametrize(
    ("typed", "stats"),
    {
        "Health: 4/4\nResolve: 3/3": {"health": 4, "resolve": 3},
        "Health 2 / 5": {"health": 5},
        "Health: 2 (max 5)\nAir 3": {"health": 5, "air": 3},
        "Skills: Close Cbt 2, Hvy. Mach. 1, Med Aid 3": {"close combat": 2, "heavy machinery": 1, "medical aid": 3},
        "Skills\nMobility (AGI): 2\nStamina (Strength) 1": {"mobility": 2, "stamina": 1},
        "Strength 4 (Close Combat 2, Stamina 1)": {"strength": 4, "close combat": 2, "stamina": 1},
        "Talent: Tough\nHealth 5\nGear: knife\nAir 4, Food 2": {"health": 5, "air": 4, "food": 2},
        "Drone 2\nSPEED: 2\nHEALTH: 8\nSKILLS: Mobility 9 dice\nArmor Rating: 8 (4 vs fire)\nAcid Splash: 7": {
            "speed": 2, "health": 8, "mobility": 9, "armour": 8, "fire armour": 4, "acid": 7,
        },
        "Speed 3\nHealth 2\nArmour 2 (against fire: 0)\nFrail": {
            "speed": 3, "health": 2, "armour": 2, "fire armour": 0, "frail": 1,
        },
        "Speed: 1\nArmor: none\nAcid Splash: 4\nAttacks:\n1 Bite: 8 base dice, damage 2\n2 Hiss: Mobility -2": {
            "speed": 1, "acid": 4,
        },
        "Scout, frail, speed 2\nStress: 1/10": {"frail": 1, "speed": 2},
        "Speed 2, Health 3, Armor 4 (Mobility -1)": {"speed": 2, "health": 3, "armour": 4},
    }.items(),
)  # fmt: skip
def test_sheets_and_creatures(typed, stats):
    for block in both_ways(typed):
        assert block.stats == stats


def test_a_whole_sheet():
    sheet = (
        f"Name: Ada Okafor\nCareer: Roughneck\nAge 34\n{LINE}\nStress 2\nZorp: 3\n"
        "**Talents:** True Grit and Hard to Catch\nGear: M41A Pulse Rifle (2 reloads, worn), 3 flares.\n"
        "Personal Agenda: Get the sample home,\n\nwhatever it costs.\nBuddy: Bo"
    )
    for block in both_ways(sheet):
        assert block == StatBlock(
            FOUR,
            talents=["True Grit", "Hard to Catch"],
            gear=["M41A Pulse Rifle (2 reloads, worn)", "3 flares"],
            notes=["Name: Ada Okafor", "Career: Roughneck", "Age 34"],
            other_prose=["Buddy: Bo"],
            agendas=["Get the sample home, whatever it costs."],
            left_out=["Stress 2", "Zorp: 3"],
        )


def test_lists_with_a_name_to_a_line():
    block = read("Talents\n- Stoic: shrugs off pain\n- Nimble\n\nGear\nKnife\nWeapon light\n\nShe hums.")
    assert (block.talents, block.gear) == (["Stoic", "Nimble"], ["Knife", "Weapon light"])
    assert block.other_prose == ["Stoic: shrugs off pain", "She hums."]


def test_a_table_with_other_columns():
    block = read("Name\tSTR\tZorp\tAGI\tHealth\nAda\t4\t1\t3\t2/5")
    assert block == StatBlock({"strength": 4, "agility": 3, "health": 5}, notes=["Name: Ada"], left_out=["Zorp: 1"])


def test_a_long_agenda_stays_whole_and_secret():
    agenda = " ".join(["Keep her power 2 years, and the gear too."] * 12)
    block = read(f"{LINE} Agenda: {agenda}")
    assert (" ".join(block.agendas), block.notes, block.left_out) == (agenda, [], [])


def test_the_game_decides_what_a_word_means():
    for block in both_ways(
        "Skills: Athletics Tier 3, Survival T1\nPools: Grit 5/8, Resolve 4/6\nAir 2", RulesName.SOULSHARDS
    ):
        assert block.stats == {"athletics": 3, "survival-tier": 1, "grit": 8, "resolve-pool": 6}
        assert block.left_out == ["Air 2"]
    assert read(f"{LINE}, Grit 2", RulesName.EVOLVED) == StatBlock(FOUR, left_out=["Grit 2"])
    assert read("obs 2", RulesName.EVOLVED).stats == {"observation": 2}
    for typed in ("str 4, zeal 2", LINE):
        with pytest.raises(Refusal, match="belongs to ALIEN"):
            read(typed, RulesName.SOULSHARDS)


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("str", "cannot read"),
        ("A tall man.", "cannot read"),
        ("str 2.5", "cannot read"),
        ("str -1", "0 to 20"),
        ("legs 25", "0 to 24"),
        ("com 2", "Comtech or Command"),
        ("strenght 2", "Did you mean Strength"),
        ("str 4, agi 3, wits 2, empthy 5", "Did you mean Empathy"),
        ("str 4, luck 2", "no stat called “luck”"),
        ("str 2 strength 3", "twice"),
        ("Strength 3/5", "two numbers"),
        ("Panic-1", "may be a minus"),
        ("Health 3-4", "which number"),
        ("Mobility | 2 | 5", "which number"),
        ("STR AGI WIT\n4 3", "which number"),
        ("STR | AGI\n4 | 3\n2 | 5", "which number"),
        ("4 Strength 3 Agility 2", "which number"),
        ("Ada 4 Strength 3 Agility 2 Wits 5 Empathy", "which number"),
    ],
)
def test_unclear_stats_are_refused(typed, phrase):
    with pytest.raises(Refusal, match=phrase):
        read(typed)


class French(NullTranslations):
    def gettext(self, message):
        words = {"Strength": "Force", "Agility": "Agilité", "Health": "Santé", "Ranged Combat": "Combat à distance"}
        return words.get(message, message)

    def pgettext(self, context, message):
        words = {"gear": "équipement", "attributes": "compétences", "and": "et", "agility": "agilité, agté"}
        return words.get(message.split(",")[0], message)


@pytest.mark.parametrize("accents", [{}, str.maketrans("éÉà", "eEa")])
def test_a_block_in_another_language(accents):
    typed = "FORCE 4, Agté 3, Wits 2 Santé : 4 Compétences : Combat à distance 2 Équipement : couteau et lampe"
    stats = {"strength": 4, "agility": 3, "wits": 2, "health": 4, "ranged combat": 2}
    block = read(typed.translate(accents), language=Language("fr", French()))
    assert block == StatBlock(stats, gear=["couteau", "lampe"])


@seed(1)
@settings(max_examples=200)
@given(
    stats=st.dictionaries(st.sampled_from(ROLLABLE), st.integers(0, 20), min_size=1),
    shape=st.sampled_from(["{0} {1}", "{0}: {1}", "**{0}** {1}", "{0}-{1}", "{0} ({1})", "[{0} {1}]", "{1} {0}"]),
    between=st.sampled_from([" ", ", ", "\n", " | ", "\n- ", "; "]),
    before=st.sampled_from(["", "Skills: ", "Name: Unit 7\n"]),
    after=st.sampled_from(["", "\nGear: 3 flares", " Talent: Nimble"]),
)
def test_stats_come_back_in_any_layout(stats, shape, between, before, after):
    pairs = between.join(shape.format(ENGLISH.say(stat), value) for stat, value in stats.items())
    assert read(before + pairs + after).stats == stats


SCRAPS = "Strength|Armor|Health|frail|Gear|Talent|Agenda|Age|Stress|current|vs fire|of|and|word|4|12|-1|3/5|é"


@seed(1)
@settings(max_examples=400)
@given(st.lists(st.sampled_from([*SCRAPS.split("|"), *"\n\t:,.|()[]*-"]) | st.text(max_size=3), max_size=30))
def test_any_text_is_read_or_refused(scraps):
    typed = " ".join(scraps)
    with suppress(Refusal):
        block = read(typed)
        assert all(range_of(stat)[0] <= value <= range_of(stat)[1] for stat, value in block.stats.items())
        assert set(block.stats.values()) <= {1, *(sign * int(n) for n in re.findall(r"\d+", typed) for sign in (1, -1))}
        assert all(0 < len(name) <= 40 for name in block.talents + block.gear)
        assert all(0 < len(line) <= 300 for line in block.notes + block.agendas)


@pytest.mark.parametrize("heading", ["Talents", "Gear"])
def test_a_list_far_longer_than_a_sheet_holds_is_refused(heading):
    with pytest.raises(Refusal, match="That lists 1990"):
        read(f"{heading}: {'a,' * 1990}")


def test_many_lines_of_prose_become_a_few_notes():
    block = read("str 4\n" + "She hums.\n" * 390)
    assert (len(block.other_prose), " ".join(block.other_prose).count("hums")) == (16, 390)
