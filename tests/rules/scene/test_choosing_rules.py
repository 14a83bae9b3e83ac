import pytest

from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.core.language import ENGLISH
from bot.rules.rulesets import Feature
from bot.rules.state.stats import Stat

from ..alien.fight.scenes import health, injuries

SOULSHARDS_ALONE = {"check", "wound", "day"}
ALIEN_ALONE = {"panic", "stress", "response", "broken", "calm", "supply", "android"}
ALIEN_ALONE |= {"aid", "injury", "hazard", "talent", "character import"}


def offered(play, name, option):
    return " ".join(map(str, play.suggestions("gm", name, option)))


def test_each_command_is_of_one_game_or_both():
    for name, command in SLASH_COMMANDS.items():
        group = name.split()[0]
        assert (command.needs is Feature.SOULSHARDS) == (group in SOULSHARDS_ALONE), name
        assert (command.needs in (Feature.ALIEN, Feature.STRESS)) == bool({group, name} & ALIEN_ALONE), name


@pytest.mark.parametrize(
    ("rules", "line", "pointer"),
    [
        ("Evolved", "/check skill:endure who:Ada", "/roll"),
        ("Evolved", "/day end", "/rest"),
        ("Evolved", "/damage dice:2 who:Ada", "/attack"),
        ("Evolved", "/heal amount:1 pool:grit who:Ada", "Leave out `pool`"),
        ("Evolved", "/roll skill:endure who:Ada", "Soulshards"),
        ("Evolved", "/character edit who:Ada stats:grit 8", "does not use Grit"),
        ("Evolved", "/combat start order:zeal", "Leave out `order`"),
        ("Evolved", "/day travel days:2", "/rest"),
        ("Evolved", "/zone set name:Ice slick:2", "Leave out `slick`"),
        ("Soulshards", "/injury add who:Ada", "/wound"),
        ("Soulshards", "/panic who:Ada", "ALIEN"),
        ("Soulshards", "/roll skill:mobility who:Ada", "ALIEN"),
        ("Soulshards", "/damage injury:1 pool:health who:Ada", "Leave out `pool`"),
    ],
)
def test_the_other_game_is_refused_with_a_way_on(crew, rules, line, pointer):
    crew(f"/game settings rules:{rules}")
    crew.refuses(line, pointer)
    assert "/game settings" in crew.text


def test_stress_puts_the_choice_back(crew):
    crew.refuses("ana> /game settings rules:Evolved", "Only a GM")
    crew.refuses("/game settings rules:Evolved stress:False", "not both")
    crew("/game settings rules:Evolved")
    crew("/game settings stress:False")
    assert (crew.game.rules, crew.game.uses_stress) == (None, False)
    crew("/game settings rules:Evolved")
    crew("/stress add who:Ada")


@pytest.mark.parametrize(
    ("rules", "stats", "left"),
    [("Evolved", "grit 8", 2), ("Both", "str 3", 2), ("Both", "grit 8", 3), (None, "grit 8", 3), (None, "str 3", 3)],
)
def test_where_damage_lands(crew, rules, stats, left):
    crew(f"/character edit who:Ada stats:{stats}")
    if rules:
        crew(f"/game settings rules:{rules}")
    crew.attempt("/damage injury:1 who:Ada")
    assert health(crew, "Ada") == left
    assert ("pool:health" in crew.text) == (rules is None and stats == "str 3")


def test_healing_points_to_health_where_that_is_what_is_lost(crew):
    assert "pool:health" not in crew("/heal amount:1 who:Ada")
    crew("/damage injury:1 pool:health who:Ada")
    assert "pool:health" in crew("/heal amount:1 who:Ada")


def test_a_fight_is_kept_unseen_and_at_rest_under_soulshards(crew):
    crew("/game settings rules:Evolved")
    crew("/gear add item:Knife who:Ada")
    crew("/talent add talent:Banter who:Ada")
    crew("/stress set level:2 who:Ada")
    crew("/hazard kind:fire amount:1 who:Ada", 6)
    crew("/damage injury:2 who:Ada", 6, 1, 1, 1)
    crew("/attack who:Cy target:Bo")
    before = crew.game
    crew("/game settings rules:Soulshards")
    seen = crew("/status") + crew("/character show who:Ada") + crew("/turn start who:Ada") + crew("/turn end who:Ada")
    seen += crew("/rest duration:1 shift") + crew("/session end")
    hidden = ["Knife", "Banter", "tress", "Health", "Jugular", "Broken", "light", "anic", "Defend"]
    assert [word for word in hidden if word in seen] == []
    crew("/game settings rules:Evolved")
    assert (crew.game.prompts, crew.game.attacks) == (before.prompts, before.attacks)
    assert (crew["Ada"].vitals, crew.stress("Ada")) == (before.characters[0].vitals, 2)
    assert injuries(crew, "Ada") == ["Ruptured Jugular"]


def test_conditions_are_kept_unseen_and_at_rest_under_alien(crew):
    crew("/character edit who:Ada stats:grit 8")
    crew("/condition add condition:Trauma tier:3 who:Ada")
    crew("/condition add condition:Burning tier:2 who:Ada")
    before = crew.tiers()
    crew("/game settings rules:Evolved")
    seen = crew("/status") + crew("/character show who:Ada") + crew("/turn start who:Ada") + crew("/turn end who:Ada")
    seen += crew("/rest duration:1 day") + crew("/condition list who:Ada")
    assert [word for word in ("Grit", "Trauma", "Burning") if word in seen] == []
    assert crew.tiers() == before


def test_alien_alone_has_few_conditions(crew):
    crew("/game settings rules:Evolved")
    conditions = offered(crew, "condition add", "condition")
    assert all(name in conditions for name in ("Fatigued", "Unconscious", "Dead"))
    assert "Burning" not in conditions
    crew.refuses("/condition add condition:Burning who:Ada", "Soulshards")
    crew("/condition add condition:Unconscious who:Ada")
    assert list(crew.tiers()) == ["Unconscious"]


def test_soulshards_has_its_own_words_rolls_and_order(play):
    play("/game settings rules:Soulshards")
    play("/character create name:Ada stats:survival 3, resolve 6, endure 1, zeal 1")
    assert {Stat.SURVIVAL_TIER, Stat.RESOLVE_POOL} <= set(play["Ada"].stats)
    skills = offered(play, "roll", "skill")
    assert (ENGLISH.say(Stat.ENDURE) in skills, ENGLISH.say(Stat.MOBILITY) in skills) == (True, False)
    play("/roll skill:endure who:Ada", 12)
    play("/combat start", 12)
    assert play.game.combat.by_zeal


def test_near_words(crew):
    crew("/game settings rules:Soulshards")
    assert "Emotional (Fear)" in crew("/condition add condition:Fear who:Ada")
    crew.refuses("/condition add condition:Bleeding who:Ada", "Trauma")


def test_a_roll_on_a_table_names_the_edition(crew):
    crew("/game settings rules:Evolved")
    assert "Evolved Edition" in crew("ana> /panic", 2)
    crew("/stress set level:1 who:Ada")
    assert "Evolved Edition" in crew("ana> /roll dice:1", 2, 1, 1)


def test_a_soulshards_turn_offers_damage_to_the_other_side(crew):
    crew("/game settings rules:Soulshards")
    crew("/character create name:Orc kind:npc stats:grit 3")
    crew.attempt("/combat start who:Ada, Orc", 12, 1)
    assert "Damage Orc" in crew.buttons
    crew("ana> [Next turn]")
    assert "Damage Ada" in crew.buttons


def test_a_rest_for_nobody_in_particular_leaves_out_creatures(crew):
    crew("/character create name:Drone kind:creature")
    assert "Drone" not in crew("ana> /rest")
    assert "Drone" in crew("ana> /rest who:Ada, Drone")
