"""The sheet, the GM's panel, and the commands that came with them."""

import pytest

from bot.ui.controls import views_for
from bot.ui.embeds import message_for
from bot.ui.markdown import Markup

from ..support.sizes import assert_within_limits


async def drawn(card):
    return message_for(card, Markup()), views_for(card, 999_999)


def every_page(play, line):
    """All the labels that can be reached, having checked that each page is one message inside Discord's limits."""
    play.attempt(line)
    user, reached = line.partition(">")[0], set()
    for _ in range(8):
        message, views = play.wait(drawn(play.card))
        assert_within_limits(message, views)
        assert len(views) == 1
        items = [item for row in views[0].to_components() for item in row["components"]]
        assert sum(len(item.get("options", [item])) for item in items) == len(play.card.choices)
        reached |= {choice.label for choice in play.card.choices}
        if "More…" in play.buttons:
            play(f"{user}> [More…]")
    return reached


def test_everything_is_reachable_at_a_full_table(play):
    play("/game settings rules:Both")
    names, zones = (
        [f"{number:02}".ljust(40, "👾") for number in range(50)],
        [f"Z{number:02}".ljust(40, "*") for number in range(25)],
    )
    for number, name in enumerate(names):
        play(f"/character create name:{name} zone:{zones[number % 25]} " + ("kind:npc" if number else "player:@ana"))
    play(f"/character edit who:{names[0]} stats:str 20, close combat 20")
    play(f"/stress set level:60 who:{names[0]}")
    for _ in range(20):
        play("ana> /gear add item:Pulse rifle")
        play(f"ana> /note text:{'x' * 300}")
    play("/combat start")
    assert_within_limits(*play.wait(drawn(play.reply.tracker)))
    on_sheet = every_page(play, "ana> /sheet")
    assert {*(f"Attack {name}" for name in names[1:]), *(f"Move to {zone}" for zone in zones[1:])} <= on_sheet
    assert {"Empathy", "Zeal", "Remove note 20", "Put down Pulse rifle 20"} <= on_sheet
    assert {*names, *zones, "everyone"} <= every_page(play, "gm> /gm")
    play("/gm")
    play("[everyone]")
    assert {f"Move to {zone}" for zone in zones} <= every_page(play, "gm> [everyone]")
    for line in ("ana> /roll dice:60", "/call skill:wits who:everyone", "/status", "/start", "/dice what:60d100"):
        assert play.attempt(line).ok, play.text
        assert_within_limits(*play.wait(drawn(play.card)))


def test_a_sheets_modifier_lasts_for_one_roll(crew):
    crew("ana> /sheet")
    crew("ana> [Harder]")
    crew("ana> [Harder]")
    crew("ana> [Stress +1]")
    crew("ana> [Wits]", 2, 2)
    crew("ana> [Wits]", 2, 2, 2, 2)


def test_the_edit_form_keeps_what_it_showed_and_refills_no_pool(crew):
    crew("/character edit who:Ada stats:grit 5")
    crew("/damage injury:2 who:Ada")
    crew("/sheet who:Ada")
    crew("[Edit] name:Adair")
    assert (crew["Adair"].stats, crew["Adair"].body.pools) == ({"resolve": 0, "grit": 5}, {"grit": 3})


def test_a_called_roll_is_settled_by_ones_own_roll_and_lapses_like_panic(crew):
    crew("/call skill:wits modifier:-2 reason:a smell")
    assert crew.pings == ["ana", "ben", "cal"]
    assert "a smell" in crew("ana> /roll skill:wits", 2)
    crew("ben> /roll skill:strength", 2, 2, 2)
    crew("/broken who:Cy")
    assert (crew.owes("Ada"), crew.owes("Bo"), crew.owes("Cy")) == ([], ["skill"], [])
    assert "no longer has to make the roll that the GM asked for" in crew("/time duration:1")


def test_a_bare_pool_is_pushed_once_and_changes_nobody(crew):
    before = crew.game.characters
    crew("ana> /roll dice:2 stress:1", 6, 2, 3)
    crew.refuses("ben> [Push]", "not yours")
    assert "2 successes" in crew("ana> [Push]", 6, 2, 1)
    crew.refuses("ana> [Push]", "has already been pushed")
    assert crew.game.characters == before


@pytest.mark.parametrize(
    ("what", "dice", "total"), [("d6", [4], 4), ("2D12 + 1", [3, 12], 16), ("d66", [4, 2], 42), ("3d6-2", [1, 1, 1], 1)]
)
def test_any_dice(play, what, dice, total):
    play(f"ana> /dice what:{what}", *dice)
    assert play.card.title.endswith(f": {total}")


@pytest.mark.parametrize(
    ("what", "phrase"), [("61d6", "1 to 60"), ("d101", "100 sides"), ("six", "cannot read"), ("2d66", "one at a time")]
)
def test_dice_that_cannot_be_rolled(play, what, phrase):
    play.refuses(f"/dice what:{what}", phrase)


def test_a_slip_in_a_zones_name_is_questioned_once_the_rules_are_chosen(crew):
    crew("/game settings rules:Evolved")
    crew("/zone set name:Cargo")
    crew.refuses("ana> /zone move to:Crago", "Did you mean Cargo")
    assert crew.buttons == ["Move to Cargo", "Make Crago", "Try again"]
    assert "Crago is a new zone" in crew("ana> [Make Crago]")
    assert "Cargo 2 is a new zone" in crew("ben> /zone move to:Cargo 2")


def test_a_pasted_block_gives_gear_talents_and_notes_once(play):
    block = "Strength 4, Agility 3, Zorp 2\\nTalent: True Grit\\nGear: M41A pulse rifle, flare"
    block += "\\nPersonal agenda: Sell the cargo."
    assert "Zorp 2" in play(f"ana> /character create name:Ada stats:{block}")
    play(f"ana> /character edit stats:{block}")
    ada = play["Ada"]
    assert (ada.talents, [thing.kit for thing in ada.gear]) == (["True Grit"], ["Pulse rifle", None])
    assert [(note.text, note.secret) for note in ada.notes] == [("Sell the cargo.", True)]


def test_a_table_without_rows_opens_a_form(play):
    play("/table add name:Loot")
    assert [(field.name, field.value) for field in play.reply.form.fields] == [("name", "Loot"), ("rows", "")]
    assert play.game.tables == []
