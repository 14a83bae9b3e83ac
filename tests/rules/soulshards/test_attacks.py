"""An attack, from the roll to the wound."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from bot.rules.soulshards.odds import blow_odds, chances_without_a_fumble
from bot.rules.state.afflictions import Condition
from bot.rules.state.d12_attacks import D12Weapon, Inflicted
from bot.rules.state.stats import Stat

from ...support.play import Play

SETTING = [
    "/game settings rules:Soulshards",
    "/character create name:Kael player:@ana zone:Bog stats:martial 1, elude 1, zeal 1, grit 12, energy 8",
    "/character create name:Mira player:@ben zone:Bog stats:martial 1, elude 1, zeal 1, grit 7",
    "/character create name:Troll kind:npc zone:Bog stats:martial 1, guile 1, elude 1, zeal 1, grit 10",
    "/gear add item:Sword who:everyone stats:martial, damage 2",
]


@pytest.fixture
def bog(play):
    for line in SETTING:
        play(line)
    return play


def grit(play, name):
    return play[name].body.pools[Stat.GRIT]


@pytest.mark.parametrize(
    ("typed", "weapon"),
    [
        ("martial, damage 4", D12Weapon(Stat.MARTIAL, dice=4)),
        ("Martial; 4 damage", D12Weapon(Stat.MARTIAL, dice=4)),
        ("martial damage: 4d12", D12Weapon(Stat.MARTIAL, dice=4)),
        (
            "magic, damage 3, fire, burning 2",
            D12Weapon(Stat.MAGIC, dice=3, fire=True, inflicts=(Inflicted(Condition.BURNING, 2),)),
        ),
        ("magic, 3 fire damage", D12Weapon(Stat.MAGIC, dice=3, fire=True)),
        ("guile against zeal, fear damage 3", D12Weapon(Stat.GUILE, Stat.ZEAL, 3, emotion="Fear")),
        ("GUILE vs. Zeal, fear 3", D12Weapon(Stat.GUILE, Stat.ZEAL, 3, emotion="Fear")),
        ("survival, prone", D12Weapon(Stat.SURVIVAL_TIER, inflicts=(Inflicted(Condition.PRONE),))),
    ],
)
def test_a_weapon_as_people_type_it(bog, typed, weapon):
    bog(f"ana> /gear add item:Thing stats:{typed}")
    assert bog["Kael"].gear[-1].d12 == weapon


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("marshal, damage 4", "Did you mean Martial"),
        ("martial, slashing damage 4", "“slashing” is not"),
        ("damage 4", "needs one skill"),
        ("martial", "how many dice"),
        ("martial, damage 4, 2", "what the 2 is for"),
        ("martial, damage 4, damage 5", "what the 5 is for"),
        ("martial, damage 1.5", "“1.5” is not"),
        ("martial, damage 61", "0 to 60"),
        ("magic, fire, fear damage 2", "one kind of damage"),
        ("martial, damage 2, dead", "“dead” is not"),
    ],
)
def test_a_weapon_that_is_unclear_is_refused(bog, typed, cause):
    bog.refuses(f"ana> /gear add item:Thing stats:{typed}", cause)


@pytest.mark.parametrize(
    "block",
    [
        "grit 9\\nAttacks:\\n- Axe: martial, damage 3\\n- Howl: guile against zeal, fear damage 2\\nEnergy 4",
        "grit 9, energy 4\\n**Attacks:** Axe (martial, damage 3), Howl (guile against zeal, fear damage 2)",
        "## Attacks\\nAxe – martial, damage 3; Howl – guile vs zeal, fear damage 2\\nGrit: 9\\nEnergy: 4",
    ],
)
def test_a_pasted_sheet_lists_its_attacks(bog, block):
    bog(f"new> /character create name:Bram stats:{block}")
    bram = bog["Bram"]
    assert [(thing.name, thing.d12.dice) for thing in bram.gear] == [("Axe", 3), ("Howl", 2)]
    assert (bram.stats, bram.notes) == ({"grit": 9, "energy": 4}, [])


def test_an_attack_that_cannot_be_read_is_named_and_sets_no_stat(bog):
    assert "“Whip: marshal 3, damage 2”" in bog(
        "new> /character create name:Bram stats:grit 9\\nAttacks: Whip (marshal 3, damage 2)"
    )
    assert (bog["Bram"].stats, bog["Bram"].gear) == ({"grit": 9}, [])


def test_a_new_sheet_says_what_it_lacks(bog):
    told = bog("new> /character create name:Bram")
    assert ("no Grit" in told, "no `breath`" in told, "Edit" in bog.buttons) == (True, True, True)


def test_someone_with_no_attack_is_asked_for_one_and_it_is_kept(bog):
    bog("new> /character create name:Bram zone:Bog stats:martial 1")
    bog("new> /sheet")
    assert not bog.attempt("ana> [Attack Troll] item:Axe skill:martial dice:1").ok
    assert "Bram hits Troll" in bog("new> [Attack Troll] item:Axe skill:martial dice:1 stats:burning 1", 9, 2, 5)
    bog("new> /attack target:Troll", 9, 2, 5)
    assert (len(bog["Bram"].gear), grit(bog, "Troll"), bog.tiers("Troll")) == (1, 8, {"Burning": 2})


def test_a_fumble_misses_with_no_defense(bog):
    assert "Troll misses Kael" in bog("/attack who:Troll target:Kael", 1)
    assert bog.owes("Kael") == []


def test_the_defender_wins_a_tie(bog):
    assert "Troll defends against Kael" in bog("ana> /attack target:Troll", 7, 7)


@pytest.mark.parametrize(
    "line",
    [
        "ana> [Take it]",
        "[Skip rolls]",
        "[Roll for everyone]",
        "/time duration:1",
        "/condition add condition:Unconscious who:Kael",
    ],
)
def test_whatever_ends_the_wait_takes_the_hit(bog, line):
    bog("/attack who:Troll target:Kael", 7)
    assert (bog.owes("Kael"), bog.pings) == (["defence"], ["ana"])
    bog(line, 3, 2)
    assert (grit(bog, "Kael"), bog.owes("Kael"), bog.game.d12_attacks) == (11, [], [])
    bog.refuses("ana> [Defend]", "Kael")


def test_the_end_of_the_turn_takes_the_hit(bog):
    bog("/combat start who:Troll, Kael", 9, 2)
    bog("[Attack Kael]", 7)
    assert "had not answered" in bog("/combat next", 3, 3)
    assert grit(bog, "Kael") == 10


def test_only_a_gm_calls_off_or_replaces_an_attack(bog):
    bog("ana> /attack target:Mira", 2)
    bog.refuses("ana> /attack target:Mira", "still waiting")
    bog.refuses("ana> [Cancel attack]", "Only a GM")
    assert "This replaces Kael's attack on Mira" in bog("/attack who:Kael target:Mira", 9)
    bog("[Cancel attack]")
    bog.refuses("ben> [Defend]", "called off")
    assert (bog.game.d12_attacks, grit(bog, "Mira")) == ([], 7)


def test_an_attack_on_someone_who_has_died_comes_to_nothing(bog):
    bog("/attack who:Troll target:Kael", 7)
    assert "comes to nothing" in bog("/condition add condition:Dead who:Kael")


def test_an_object_makes_no_defense_and_takes_no_wound(bog):
    bog("/character create name:Door kind:object stats:grit 5, threshold 0")
    bog("ana> /attack target:Door", 2, 9, 9)
    assert (grit(bog, "Door"), bog.tiers("Door"), "Wound" in bog.buttons) == (3, {}, False)


def test_fire_meets_reduction_and_immunity(bog):
    bog("ana> /gear add item:Bolt stats:martial, damage 2, fire, burning 1")
    bog("/character edit who:Troll stats:fire-reduction 4")
    bog("ana> /attack target:Troll weapon:Bolt", 9, 2, 6, 7)
    assert (grit(bog, "Troll"), bog.tiers("Troll")) == (9, {"Burning": 1})
    bog("/character edit who:Troll stats:fire-immune 1")
    assert "no effect on Troll" in bog("ana> /attack target:Troll", 9, 2)
    assert (grit(bog, "Troll"), bog.tiers("Troll")) == (9, {"Burning": 1})


def test_fear_is_its_own_reduction(bog):
    bog("/gear add item:Roar who:Troll stats:guile against zeal, fear damage 2")
    for tiers in (2, 3):
        bog("/attack who:Troll target:Kael weapon:Roar", 9)
        bog("ana> [Defend]", 2, 4, 5)
        assert (bog.tiers("Kael"), grit(bog, "Kael")) == ({"Emotional (Fear)": tiers}, 12)


def test_without_a_threshold_the_gm_is_offered_a_wound(bog):
    bog("ana> /attack target:Troll", 9, 2, 5, 5)
    bog("[Wound] tiers:2 part:left arm")
    assert bog.tiers("Troll") == {"Wounded (left arm)": 2, "Trauma": 2}


def test_each_step_is_one_undo(bog):
    start = bog.game
    bog("/attack who:Troll target:Kael", 7)
    waiting = bog.game
    bog("ana> [Defend]", 2, 9, 9)
    for earlier in (waiting, start):
        bog("/undo")
        assert bog.game == earlier


def test_attacking_reveals_a_hidden_attacker(bog):
    bog("/character edit who:Troll hidden:True")
    assert "Troll appears" in bog("/attack who:Troll target:Kael", 7)
    assert not bog.card.private


def test_where_both_are_played_the_weapon_decides(bog):
    bog("/game settings rules:Both")
    bog("ana> /gear add item:Pistol")
    assert "ignored: aim" in bog("ana> /attack target:Troll aim:True", 9, 2, 5, 5)
    bog("ana> /attack target:Troll weapon:Pistol")
    assert (bog.owes("Troll"), len(bog.game.attacks)) == (["defence"], 1)
    bog("/game settings rules:Evolved")
    assert "Sword" not in bog("ana> /sheet")


def rolled(play, line):
    assert play.attempt(line).ok, play.text
    return list(play.reply.dice)


@pytest.mark.parametrize("seed", range(40))
def test_an_attack_is_the_same_game_as_its_checks_and_one_blow_by_hand(seed):
    random = Random(seed)
    skill, defense = random.choice(["martial", "magic", "nimble"]), random.choice(["elude", "elude", "zeal", "endure"])
    dice, kind, threshold = random.randint(1, 9), random.choice(["", "", "fire", "fear"]), random.choice([None, 0, 2])
    setting = [
        "/game settings rules:Soulshards open:True",
        f"/character create name:A stats:{skill} {random.randint(0, 4)}",
        f"/character create name:B kind:npc stats:{defense} {random.randint(0, 2)}, grit {random.randint(1, 8)}, "
        f"energy 2, fire-reduction 2{'' if threshold is None else f', threshold {threshold}'}",
        f"/gear add item:W who:A stats:{skill} against {defense}, {kind} damage {dice}",
        *(
            f"/condition set who:{who} condition:{condition} tier:{random.randint(0, 4)}"
            for who, condition in product(
                "AB", ["Fatigued", "Encumbered", "Wounded detail:large torso", "Emotional detail:Fear"]
            )
        ),
    ]
    with Play(seed=seed) as attack, Play() as by_hand:
        for play, line in product((attack, by_hand), setting):
            play(line)
        faces = rolled(attack, "/attack who:A target:B")

        def type_in(line):
            assert by_hand.attempt(line, *faces).ok, by_hand.text
            del faces[: len(by_hand.reply.dice)]
            return by_hand.card.title.rpartition(" · ")[2]

        total = type_in(f"/check who:A skill:{skill}")
        if (
            total != "Fumble"
            and "success"
            not in type_in(f"/check who:B skill:{defense} dl:{max(0, int(total.replace('−', '-')))}")
            + by_hand.card.title
        ):
            reduction = 2 if kind == "fire" else 0
            injury = sum(face >= 3 + reduction for face in faces[:dice])
            if kind != "fear" and threshold is not None and injury > threshold:
                del faces[:dice]
                type_in(f"/wound who:B tiers:{injury - threshold} injury:{injury}")
            else:
                type_in(f"/damage who:B dice:{dice} reduction:{reduction} {'emotion:Fear' * (kind == 'fear')}")
        assert faces == []
        assert [who.body for who in attack.game.characters] == [who.body for who in by_hand.game.characters]


def outcomes(tier):
    """The kept die of every possible roll, or None for a Fumble."""
    for dice in product(range(1, 13), repeat=tier or 2):
        fumble = dice.count(1) * 2 > tier if tier else min(dice) == 1
        yield None if fumble else max(dice) if tier else min(dice)


@pytest.mark.parametrize("tier", range(5))
def test_the_odds_of_a_check_agree_with_enumeration(tier):
    rolls = list(outcomes(tier))
    chances = chances_without_a_fumble(tier)
    assert [chances.get(face, 0) for face in range(1, 13)] == [
        Fraction(rolls.count(face), len(rolls)) for face in range(1, 13)
    ]


@pytest.mark.parametrize(("attack_tier", "defense_tier"), [(0, 1), (1, 0), (2, 1), (2, 2)])
def test_the_odds_of_an_attack_agree_with_enumeration(bog, attack_tier, defense_tier):
    bog(f"/character edit who:Troll stats:martial {attack_tier}")
    bog(f"/character edit who:Kael stats:elude {defense_tier}, grit 2")
    bog("/condition set condition:Encumbered tier:2 who:Kael")
    pairs = list(product(outcomes(attack_tier), outcomes(defense_tier)))
    hits = sum(attack is not None and (defense is None or defense - 2 < attack + 1) for attack, defense in pairs)
    sword = bog["Troll"].gear[0]
    odds = blow_odds(bog.game, bog["Troll"], bog["Kael"], replace(sword, d12=replace(sword.d12, dice=3)), modifier=1)
    knockouts = sum(sum(face >= 3 for face in dice) >= 2 for dice in product(range(1, 13), repeat=3))
    assert odds.if_defended == Fraction(hits, len(pairs))
    assert odds.knockout == odds.if_defended * Fraction(knockouts, 12**3)


def test_odds_take_the_penalties_and_keep_an_npcs_numbers_secret(bog):
    bog("/condition set condition:Encumbered tier:2 who:Kael")
    assert "success against DL 7 33.3%" in bog("ana> /odds skill:martial dl:7")
    assert "against the defense" not in bog("ana> /odds target:Troll")
    assert "against the defense" in bog("/odds who:Kael target:Troll")


@pytest.mark.parametrize(("what", "total"), [("3d12kh", 11), ("3d12 kh2 + 1", 19), ("3d12kl", 2)])
def test_dice_can_keep_the_highest(play, what, total):
    assert f"3d12: {total}" in play(f"/dice what:{what}", 7, 11, 2)
    play.refuses("/dice what:3d12kh4", "from 1 to 3")
