"""A player learns nothing of a secret from anything they can see or ask for."""

import re

import pytest

from bot.cards.core.card import plain_text
from bot.cards.core.writer import describe
from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.core.event import CharacterEvent
from bot.rules.reading.who import select
from bot.rules.scene.turns import TurnStart
from bot.rules.state.character import Character

from ..support.play import Play
from ..support.random_play import CAST, COMPLETED


def seen_by_players(play, line, seed):
    play.service.random.seed(seed)
    reply = play.attempt(line)
    if line.startswith("gm>") and reply.card.private:
        return None
    return play.text, play.buttons, play.pings, reply.card.attachment, reply.card.chart


def test_every_command_answers_a_player_alike_for_a_hidden_name_and_for_one_never_made():
    with Play() as plain, Play() as with_secrets:
        for play in (plain, with_secrets):
            for line in ["/game settings rules:Both", *CAST]:
                play(line)
        with_secrets("/character create name:Xeno kind:creature hidden:True zone:Lab stats:health 9")
        for name, command in SLASH_COMMANDS.items():
            for option in {"who", "target", "by", "with"} & {option.name for option in command.options}:
                line = f"ana> /{name} {option}:Xeno"
                assert seen_by_players(plain, line, 0) == seen_by_players(with_secrets, line, 0)
        for name, option in COMPLETED:
            assert plain.suggestions("ana", name, option) == with_secrets.suggestions("ana", name, option)


def test_a_creature_that_will_rise_again_looks_like_one_torn_apart():
    def views(die):
        with Play() as play:
            play("/game settings rules:Evolved")
            play("/character create name:Ada player:@ana zone:Lab")
            play("/character create name:Drone kind:creature zone:Lab stats:health 1")
            lines = ["ana> /status", "ana> /log", "ana> /recap", "ana> /character show who:Drone", "ana> /sheet"]
            play("/damage injury:1 who:Drone", die)
            seen = [(play.text, play.buttons)]
            seen += [seen_by_players(play, line, 0) for line in [*lines, "/status", "ana> /attack target:Drone"]]
            return seen, play("/gm"), play.buttons

    rises, torn = views(1), views(6)
    assert rises[0] == torn[0]
    assert ("Drone rises" in rises[2], "Drone rises" in torn[2]) == (True, False)


def test_forgetting_covers_what_only_the_gms_may_read(crew):
    ana = "1" * 18
    crew("/game settings rules:Evolved")
    crew("/character create name:Xeno kind:creature hidden:True")
    crew(f"/character create name:Eve player:@{ana}")
    crew(f"/roll dice:1 who:Xeno, Eve reason:<@{ana}> pulled", 2, 2)
    crew(f"/note text:Watch <@{ana}> who:Eve secret:True")
    crew(f"{ana}> /forget")
    assert ana not in str([crew.rows(f"SELECT * FROM {table}") for table in ("games", "journal", "undo_images")])


def test_a_creatures_armour_dice_are_the_gms(crew):
    crew("/game settings rules:First edition")
    crew("/character create name:Drone kind:creature zone:Lab stats:health 9, armour 3")
    crew.attempt("ana> /attack target:Drone unaware:True modifier:20")
    shown = crew.attempt("ana> [Let it stand]") and crew.text
    assert "Ada hits Drone" in shown
    assert "Armour dice" not in shown + crew("ana> /log")
    assert "Armour dice" in crew("/log")


@pytest.fixture
def ruled(crew):
    crew("/game settings rules:Both")
    crew("/character create name:Merc kind:npc zone:Lab stats:str 2, health 9, armour 2\\nTalents: Resilient")
    return crew


def all_that_ana_sees(play):
    public = "" if play.card.private else play.text
    return public + play("ana> /log") + play("ana> /character show who:Ada, Bo, Merc")


def test_a_new_event_shows_players_nothing_of_an_npc(ruled, monkeypatch):
    class Irradiated(CharacterEvent):
        rads: int

    describe.register(Irradiated, lambda event, writer: writer.say_figure(f"{event.rads} rads", event.who))

    def irradiate(command, draft):
        for character in select(draft, command.who).characters:
            draft.report(Irradiated(character, 7 if character.name == "Merc" else 3))

    monkeypatch.setattr(TurnStart, "apply", irradiate)
    assert "Ada: 3 rads" in ruled("/turn start who:Ada, Merc")
    assert "Merc: 7 rads" in plain_text(ruled.reply.aside)
    assert "7 rads" not in all_that_ana_sees(ruled)
    assert "7 rads" in ruled("/log")


def test_an_event_cannot_carry_a_second_character_past_the_view():
    with pytest.raises(TypeError, match="needs its own seen_in"):

        class Grabbed(CharacterEvent):
            by: list[Character] | None


def test_an_npcs_talent_and_armour_are_not_on_the_card_or_in_the_options(ruled):
    assert ruled("/damage injury:5 who:Merc", 6, 4) == "Merc takes 2 damage"
    assert "Resilient" in plain_text(ruled.reply.aside)
    assert not re.search(r"Resilient|armour|\[6\]", all_that_ana_sees(ruled))
    assert "[6]" not in ruled("/undo")


def test_an_npcs_reduction_and_breath_are_the_gms(ruled):
    ruled("/character edit who:Merc stats:grit 9, fire-reduction 4, breath 6")
    ruled("/condition add condition:Burning tier:2 who:Merc")
    assert "needing" not in ruled("/turn start who:Merc", 2)
    assert "breath" not in ruled("/air available:False who:Merc") + ruled("ana> /character show who:Merc")


def test_a_hidden_attacker_is_revealed_by_the_blow(ruled):
    ruled("/character create name:Shade kind:npc hidden:True zone:Lab")
    ruled("/sheet who:Shade")
    assert "Bo takes 1 Injury" in ruled("[Damage Bo] dice:1", 9)
    assert "Shade appears in Lab" in all_that_ana_sees(ruled)


def test_the_rows_of_a_table_without_dice_are_the_gms(ruled):
    assert "Mutiny" in ruled("/table add name:Events rows:1-3 Quiet\\n4-6 Mutiny")
    assert "Mutiny" not in all_that_ana_sees(ruled)
    assert "QUIET" in ruled("ana> /table roll name:Events", 1)


@pytest.mark.parametrize("line_break", ["\\n", " "])
@pytest.mark.parametrize(
    ("pasted", "readers"),
    [
        ("Secret: xyzzy", {"gm", "ben"}),
        ("**Secret** xyzzy", {"gm", "ben"}),
        ("Secret: really has STR 8, Health 9 and xyzzy", {"gm", "ben"}),
        ("Special Orders: xyzzy", {"gm", "ben"}),
        ("Orders: steal Power 3 cells for xyzzy", {"gm", "ben"}),
        ("Background: xyzzy", {"gm", "ben"}),
        ("Secret Role: xyzzy", {"gm", "ben"}),
        ("**Hidden Gear:** xyzzy", {"gm", "ben"}),
        ("AGI 3. True Career: xyzzy", {"gm", "ben"}),
        ("Talents: Tough, Secretly a xyzzy: yes", {"gm", "ben"}),
        ("Game Mother only: xyzzy", {"gm"}),
        ("Geheim: xyzzy", {"gm", "ben"}),
        ("GM only: xyzzy", {"gm"}),
        ("GM-only - STR 8 and xyzzy", {"gm"}),
        ("Agenda (GM only): xyzzy", {"gm"}),
        ("Secret: none yet. GM notes: xyzzy", {"gm"}),
        ("Career: xyzzy", {"gm", "ben", "ana"}),
    ],
)
def test_pasted_text_is_read_only_by_those_it_is_for(ruled, pasted, readers, line_break):
    stats = line_break.join(["STR 4", "Appearance: tall", pasted, "Age: 40"])
    for _ in range(2):
        posted = ruled(f"/character edit who:Bo stats:{stats}")
        assert ("xyzzy" in posted, "Power" in posted, "8" in posted) == ("ana" in readers, False, False)
        assert "ana" in readers or "xyzzy" in plain_text(ruled.reply.aside)
    assert {user for user in ("gm", "ben", "ana") if "xyzzy" in ruled(f"{user}> /character show who:Bo")} == readers
    assert ("Age: 40" in ruled.text, ruled["Bo"].stats["strength"]) == (True, 4)
    # Without line breaks, nothing says where the text that is marked in brackets begins.
    assert "tall" in ruled.text or ("(GM only)" in pasted and line_break == " ")


@pytest.mark.parametrize(
    "below",
    [
        "GM only:|Role: spy|Agenda: xyzzy|Gear: detonator|**Gear:** knife",
        "## GM only|- Role: spy|- **Gear:** detonator|- STR 8|- Talents: xyzzy|## Gear|knife",
    ],
)
def test_a_secret_heading_on_its_own_line_covers_the_lines_below(ruled, below):
    ruled(f"/character edit who:Bo stats:STR 4|{below}".replace("|", "\\n"))
    assert not re.search("spy|xyzzy|detonator", ruled("ben> /sheet"))
    assert "Knife" in ruled.text


@pytest.mark.parametrize("items", ["Gear:|- pistol", "Talents:|Tough"])
@pytest.mark.parametrize(
    "secret", ["## Loyalty|xyzzy", "**Loyalty**|xyzzy", "Loyalty:|xyzzy", "Loyalty: xyzzy", "Secret Loyalty|xyzzy"]
)
def test_an_unknown_heading_ends_a_list(ruled, items, secret):
    posted = ruled(f"/character edit who:Bo stats:STR 4|{items}|{secret}".replace("|", "\\n"))
    assert not re.search("Loyalty|xyzzy", posted + ruled("ana> /character show who:Bo"))
    assert len(ruled["Bo"].gear + ruled["Bo"].talents) == 1
    assert "xyzzy" in ruled("ben> /sheet")


def test_a_player_who_pastes_a_secret_is_told_where_it_went(ruled):
    assert "xyzzy" not in ruled("ben> /character edit stats:STR 4\\nGM only: xyzzy")
    assert "Secret note: xyzzy" in plain_text(ruled.reply.aside)


def test_a_note_for_gms_posts_nothing_and_a_gms_note_stays(ruled):
    ruled("/note who:Bo text:Two days left gm_only:True")
    assert ruled.card.private
    ruled("/note who:Bo text:Bring it home secret:True")
    assert "Two days" not in ruled("ben> [Read note]") + ruled("ben> /log") + ruled("ben> /sheet")
    assert "Bring it home" in ruled.text
    assert not [label for label in ruled.buttons if label.startswith("Remove note")]
