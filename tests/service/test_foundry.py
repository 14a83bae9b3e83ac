import json
from pathlib import Path

import pytest

from bot.cards.core.card import plain_text
from bot.rules.alien.fight.health import armour, health, max_health
from bot.rules.alien.stress.people import resolve
from bot.rules.alien.stress.pools import gather_pool
from bot.rules.campaign.soundness import first_fault
from bot.rules.state.fight.gear import Range, Weapon
from bot.rules.state.stats import Stat

FIXTURES = Path(__file__).parents[1] / "fixtures"
TOVE = "Tove Brandt"


def sample(name):
    return json.loads((FIXTURES / f"foundry-{name}.json").read_text("utf-8"))


@pytest.fixture
def importing(tmp_path):
    def line(content):
        path = tmp_path / "actor.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return f"/character import file:{path}"

    return line


def details(play):
    assert play.reply.aside.private
    assert first_fault(play.game) is None
    return plain_text(play.reply.aside)


def mobility(play, name):
    return gather_pool(play.game, play[name], Stat.MOBILITY).base_dice


def test_health_gear_talents_and_injuries(play, importing):
    public = play(f"ana> {importing(sample('equipped'))}")
    game, tove = play.game, play[TOVE]
    assert (health(game, tove), max_health(game, tove), resolve(tove), armour(game, tove)) == (2, 4, 4, 2)
    assert [(thing.name, thing.weapon, thing.left) for thing in tove.gear] == [
        ("Survey rifle", Weapon(1, 2, Range.SHORT, Range.LONG, piercing=True, full_auto=True), 3),
        ("Ice pick", Weapon(2, 1), 0),
        ("Quilted jacket", None, 0),
        ("Spare bottle", None, 0),
    ]
    assert tove.talents == ["Seen It All", "Cold Reader"]
    assert (tove.stats["air"], {"power", "resolve", "health"} & set(tove.stats)) == (3, set())
    assert mobility(play, TOVE) == 3
    assert [(note.text, note.secret) for note in tove.notes] == [("Bring the core sample home", True)]
    private = details(play)
    for secret in ("Strength 5", "Health 2 of 4", "Survey rifle", "Jarred knee", "core sample"):
        assert (secret in private, secret in public + play("/log")) == (True, False)


def test_held_responses_count_once_and_no_health_is_not_broken(play, importing):
    play(importing(sample("shaken")))
    odo = play["Odo Lindqvist"]
    assert (odo.mind.stress, odo.mind.responses) == (4, ["Paranoid", "Seek Cover", "Jumpy", "Shakes"])
    assert (mobility(play, odo.name), health(play.game, odo), odo.broken) == (5, 4, False)


def test_a_creature_finds_its_table_later(crew, importing):
    crew(importing(sample("beast")))
    wanted = {"health": 7, "speed": 2, "armour": 3, "fire armour": 1, "mobility": 7, "observation": 5}
    assert (crew["Duct Strider"].kind, crew["Duct Strider"].stats) == ("creature", wanted)
    assert "/table import" in details(crew)
    crew(f"/table import file:{FIXTURES / 'foundry-roll-table.json'}")
    assert "HISS" in crew("/attack who:Duct Strider target:Ada", 1)


def test_names_from_the_bots_lists_bring_their_rules(play, importing):
    actor = sample("equipped")
    actor["items"][0]["name"] = "Mk2 incinerator"
    actor["items"][3]["system"]["attributes"]["armorrating"] = 6
    actor["items"][-1]["name"] = "#32 broken ribs"
    actor["items"].append({"name": "Crushed Head", "type": "critical-injury"})
    actor["items"].append({"name": "Harpoon", "type": "weapons"})
    actor["effects"] = [{"flags": {"core": {"statusId": "fatigued"}}}]
    play(importing(actor))
    assert [(injury.table, injury.row) for injury in play[TOVE].vitals.injuries] == [("evolved", 32)]
    assert (mobility(play, TOVE), play[TOVE].gear[0].weapon.fire, play[TOVE].dead) == (2, True, False)
    assert (play.tiers(TOVE), play.stress(TOVE)) == ({"Fatigued": 1}, 1)
    assert "first-edition number" in details(play)
    assert "Harpoon and Crushed Head" in details(play)


@pytest.mark.parametrize("junk", [None, "lots", -3, [[1]], {"value": 10**9, "attributes": {"damage": "2d6"}}])
def test_a_character_arrives_without_the_parts_that_cannot_be_read(play, importing, junk):
    actor = sample("equipped")
    actor["system"]["header"]["health"] = actor["effects"] = junk
    actor["items"] = [item | {"system": junk} for item in actor["items"]]
    play(importing(actor))
    assert "These were left out" in details(play)
    assert ([thing for thing in play[TOVE].gear if thing.has_alien_numbers], health(play.game, play[TOVE])) == ([], 4)


def test_more_items_than_a_sheet_holds(play, importing):
    actor = sample("equipped")
    actor["items"] = [item | {"name": f"{n} {'x' * 400}"} for n in range(50) for item in actor["items"]]
    play(importing(actor))
    assert (len(play[TOVE].gear), len(play[TOVE].talents), len(play[TOVE].notes)) == (20, 20, 20)
    assert "These were left out" in details(play)


@pytest.mark.parametrize("form", ["lines", "windows lines", "array"])
def test_several_actors(play, importing, form):
    text = (FIXTURES / "foundry-actors.db").read_text("utf-8")
    array = [json.loads(line) for line in text.splitlines()]
    play(importing({"lines": text, "windows lines": "\ufeff" + text.replace("\n", "\r\n\r\n"), "array": array}[form]))
    assert [(who.name, who.stats["wits"]) for who in play.game.characters] == [("Wen Halloran", 5), ("Suvi Marsh", 3)]


def test_a_worlds_file_has_old_lines_deletions_and_ships(play, importing):
    tove = sample("equipped")
    lines = [tove | {"_id": "a", "name": "Old"}, tove | {"_id": "a"}, tove | {"_id": "b", "name": "Gone"}]
    lines += [{"_id": "b", "$$deleted": True}, {"name": "Tug", "type": "spacecraft"}, tove]
    play(importing("\n".join(map(json.dumps, lines))))
    assert [who.name for who in play.game.characters] == [TOVE]
    assert f"Tug (it is a ship, and the bot does not play ships) and {TOVE} (an earlier actor" in details(play)


def test_a_file_with_nobody_to_use_or_too_many_is_refused(play, importing):
    tove = sample("equipped")
    play.refuses(importing([{"name": "B", "type": "character"}] * 2), "none of its actors can be used: B (at system")
    play.refuses(importing(f"{json.dumps(tove)}\n{json.dumps(tove)[:50]}"), "line 2")
    play.refuses(importing([tove | {"name": f"N{n}"} for n in range(51)]), "over 50 actors")
    play.refuses(f"ana> {importing([tove, sample('beast')])}", "Only a GM")
    play("/game settings rules:Soulshards")
    play.refuses(importing(tove), "belongs to ALIEN")


def test_a_known_name_is_offered_as_an_update(play, importing):
    actor = sample("equipped")
    play(f"ana> {importing(actor)}")
    for line in ("/zone move to:Lab", "/gear add item:Rope", "/character edit resolve:9"):
        play(f"ana> {line}")
    play(f"/response add response:Freeze who:{TOVE}")
    before = play.game
    actor["system"]["header"] |= {"health": 3, "stress": 5}
    actor["items"] = actor["items"][1:-1]
    assert "To be added: Odo" in play(f"{importing([actor, sample('shaken')])} player:@ana")
    assert (play.card.private, play.game) == (True, before)
    listed = play("[Update]")
    for change in ("Resolve 9 → not set", "Health 2/4 → Health 3/4", "→ 5", "Freeze"):
        assert change in listed
    tove = play[TOVE]
    assert (tove.id, tove.zone) == (before.characters[0].id, before.characters[0].zone)
    assert (health(play.game, tove), tove.mind.stress, resolve(tove), len(tove.notes)) == (3, 5, 4, 1)
    assert [thing.name for thing in tove.gear] == ["Rope", "Ice pick", "Quilted jacket", "Spare bottle"]
    assert (tove.mind.responses, tove.vitals.injuries, play["Odo Lindqvist"].player) == ([], [], "ana")
    play.refuses("[Update]", "That import is done")
    play("/undo")
    assert play.game == before


def test_a_players_update_leaves_what_only_a_gm_may_change(play, importing):
    actor = sample("equipped")
    play(f"ana> {importing(actor)}")
    play(f"/stress set level:9 who:{TOVE}")
    play(f"/response add response:Freeze who:{TOVE}")
    play(f"/injury add injury:63 who:{TOVE}", 1, 1, 1, 1)
    play("/time duration:1m")
    before = play[TOVE]
    actor["system"]["header"] |= {"health": 4, "stress": 0}
    actor["system"]["attributes"]["wit"] = {"value": 1}
    actor["items"] = []
    play(f"ana> {importing(actor)}")
    listed = play("ana> [Update]")
    tove = play[TOVE]
    assert (tove.mind, tove.vitals) == (before.mind, before.vitals)
    assert (play.owes(TOVE), tove.stats["wits"], [thing.name for thing in tove.gear]) == (
        ["death"] * 3,
        1,
        ["Spare bottle"],
    )
    for told in ("Wits", "→ 1", "Removed:", "Ice pick", "differs in stress", "Massive Hemorrhage", "Freeze"):
        assert told in listed


def test_an_update_whose_agenda_has_no_room_is_refused_and_can_be_tried_again(play, importing):
    play(f"/character create name:{TOVE}")
    for number in range(20):
        play(f"/note text:Note {number} who:{TOVE}")
    play(importing(sample("equipped")))
    play.refuses("[Update]", "already has 20 notes")
    play("/undo")
    play("[Update]")
    assert [note.secret for note in play[TOVE].notes] == [False] * 19 + [True]


def test_an_injury_past_the_limit_is_refused_and_never_dropped(play, importing):
    actor = sample("equipped")
    [injury] = [item for item in actor["items"] if item["type"] == "critical-injury"]
    actor["items"] = [injury | {"name": f"Scar {number}"} for number in range(50)]
    play(importing(actor))
    play.refuses(f"/injury add injury:35 who:{TOVE}", "more than 50 injuries")

    play("/undo")
    play(f"/character create name:{TOVE} stats:health 1")
    play.attempt(f"/hazard kind:fire amount:1 who:{TOVE}", 6)
    assert len(play[TOVE].vitals.injuries) == 1
    play(importing(actor))
    play.refuses("[Update]", "more than 50 injuries")


def test_a_players_update_can_add_stress_and_damage_but_never_gets_the_broken_up(play, importing):
    actor = sample("equipped")
    play(f"ana> {importing(actor)}")
    actor["system"]["header"] |= {"health": 1, "stress": 7}
    play(f"ana> {importing(actor)}")
    assert "Health 2/4 → Health 1/4" in play("ana> [Update]")
    assert play.stress(TOVE) == 7
    play("ana> /broken")
    play(f"ana> {importing(actor)}")
    assert "Nothing has changed" in play("ana> [Update]")
    assert play[TOVE].broken


def test_an_update_keeps_damage_that_the_file_does_not_give_and_survives_forget(play, importing):
    actor = sample("equipped")
    play(f"ana> {importing(actor)}")
    actor["system"]["header"]["health"] = 0
    play(f"{importing(actor)} player:@ben")
    play("ben> /forget")
    play("[Update]")
    assert (health(play.game, play[TOVE]), play[TOVE].player) == (2, "ana")
    play.refuses(importing(sample("beast") | {"name": TOVE}), "Rename one")


def bring(play, tmp_path, *actors):
    path = tmp_path / "actors.db"
    path.write_text("\n".join(map(json.dumps, actors)), "utf-8")
    return play.attempt(f"/character import file:{path}")


def person_with(*items, **general):
    attributes = {key: {"value": 3} for key in ("str", "agl", "wit", "emp")}
    return {
        "name": "Oda",
        "type": "character",
        "items": items,
        "system": {"attributes": attributes, "general": general},
    }


def creature_with(name, health, speed):
    system = {"header": {"health": {"value": health, "max": health}}, "attributes": {"speed": {"value": speed}}}
    return {"name": name, "type": "creature", "system": system}


@pytest.mark.parametrize(
    ("comment", "traits", "remark"),
    [
        ("<p>Armor-piercing, Full Auto.</p><p>Not a single shot is wasted.</p>", (True, True, False), ""),
        ("Fire Intensity 9.\n\nFor weeds.", (False, False, True), "Fire Intensity 9"),
        ("Not armor piercing. A high rate of fire.", (False, False, False), ""),
    ],
)
def test_a_weapons_traits_are_read_from_the_first_line_of_its_comment(play, tmp_path, comment, traits, remark):
    gun = {"name": "Oda's gun", "type": "weapon", "system": {"attributes": {"range": 3, "comment": {"value": comment}}}}
    bring(play, tmp_path, person_with(gun))
    [thing] = play["Oda"].gear
    assert ((thing.weapon.piercing, thing.weapon.full_auto, thing.weapon.fire), thing.remark) == (traits, remark)


def test_the_agenda_box_plain_items_and_a_suits_own_penalties(play, tmp_path):
    suit = {"header": {"active": True}, "modifiers": {"skills": {"observation": {"value": -1}}}}
    items = {"name": "Drill", "type": "item"}, {"name": "Old Pressure Suit", "type": "armor", "system": suit}
    actor = person_with(*items, agenda={"value": "<p>Sell the drill.</p>"})
    bring(play, tmp_path, actor)
    assert "Sell the drill" not in play.text
    bring(play, tmp_path, actor)
    play("[Update]")
    oda = play["Oda"]
    assert [(note.text, note.secret) for note in oda.notes] == [("Sell the drill.", True)]
    assert [(thing.name, thing.mobility, thing.skills) for thing in oda.gear] == [
        ("Old Pressure Suit", 0, {"observation": -1}),
        ("Drill", 0, {}),
    ]


def test_one_unusable_actor_does_not_sink_a_file_and_speed_0_takes_no_turns(play, tmp_path):
    ship = {"name": "Tern", "type": "spacecraft"}
    reply = bring(play, tmp_path, creature_with("Egg", 2, 0), creature_with("Mist", 0, 1), ship, person_with())
    assert "Mist (at system.header.health, a creature needs its Health) and Tern (it is a ship" in reply.aside.lines[0]
    play.attempt("/combat start")
    for _ in range(3):
        assert play.game.combat.up == play["Oda"].id
        play.attempt("/combat next")
    assert not bring(play, tmp_path, ship).ok
    assert "it is a ship, and the bot does not play ships" in play.text
