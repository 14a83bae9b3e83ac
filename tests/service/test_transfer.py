import json
import tracemalloc
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bot.cards.core.card import plain_text
from bot.rules.state import limits
from bot.rules.state.outside_undo import OutsideUndo
from bot.store.codec import encode_readably

from ..support.largest import longest_table
from ..support.play import Play
from ..support.random_play import random_lines

FIXTURES = Path(__file__).parents[1] / "fixtures"


def export(play):
    play("/game export")
    assert play.card.private
    return play.card.attachment.text


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return write


@pytest.mark.parametrize("seed", range(6))
def test_export_then_import_gives_an_equal_game(seed, file):
    with Play(seed=seed) as source, Play() as target:
        for number, line in enumerate(random_lines(source, Random(seed), 200, leave_out={"game gm"})):
            source.attempt(line)
            if number % 20 == 0:
                exported = export(source)
                target(f"/game import file:{file(exported.encode())}")
                target("[Replace the game]")
                assert (target.game, export(target)) == (source.game, exported)


def test_an_import_shows_asks_and_can_be_undone(crew, file):
    crew("/android hide who:Bo")
    crew("/panic who:Ada")
    path = file(export(crew).encode())
    with Play() as other:
        other("/character create name:Old")
        other("/android hide who:Old")
        assert "Now: 1 character (Old)" in other(f"/game import file:{path}")
        assert "3 characters (Ada, Bo and Cy)" in other.text
        other("[Cancel]")
        other.refuses("[Replace the game]", "cancelled")
        other(f"/game import file:{path}")
        assert "android" not in other("[Replace the game]")
        other("ana> [Roll for Ada]", 2)
        assert "android" in other("/character show who:Bo")
        other("/undo")
        other("/undo")
        assert [each.name for each in other.game.characters] == ["Old"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_windows_saves_them(crew, file, encoding):
    crew("/character create name:Zoë")
    game, saved = crew.game, export(crew).replace("\n", "\r\n").encode(encoding)
    crew("/character remove who:everyone")
    crew(f"/game import file:{file(saved)}")
    crew("[Replace the game]")
    assert crew.game == game
    actor = (FIXTURES / "foundry-character.json").read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert "Zoë Okafor joins" in crew(f"/character import file:{file(actor)}")


@pytest.mark.parametrize("command", ["game import", "character import"])
@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "game": {"charac', "line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (20 * 1024 * 1024) + b"{}", "over the limit of 2"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (b"9" * 5000, "too long"),
        (b"[1, 2]", "it is not a"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file(crew, file, command, content, phrase):
    crew.refuses(f"/{command} file:{file(content)}", phrase)


@pytest.mark.parametrize(
    ("place", "value", "phrase"),
    [
        ("format", 99, "newer release"),
        ("format", "1", "at format"),
        ("game.characters.1.mind.stres", 1, "at game.characters.1.mind.stres, that key is not known"),
        ("game.characters.1.name", "ADA", "at game.characters.1.name, the name “ADA” is used twice"),
        ("game.zones.0.name", "Bo", "at game.zones.0.name"),
        ("game.characters.1.name", "\x02u1\x03", "invisible"),
        ("game.characters.1.name", "\ud800", "invisible"),
        ("game.characters.0.mind.stress", 100, "at game.characters.0.mind.stress, the most is 99"),
        ("game.characters.0.mind.stress", "high", "at game.characters.0.mind.stress, there should be a whole number"),
        ("game.characters.0.kind", "ghost", "at game.characters.0.kind"),
        ("game.characters.0.zone", 5, "no zone"),
        ("game.characters.0.player", "1> @everyone", "not a user's id"),
        ("game.characters.0.stats.strenght", 3, "at game.characters.0.stats.strenght"),
        ("game.characters.0.stats.grit", 3, "pools"),
        ("game.characters.0.body.tiers.Burnign", 3, "not a condition"),
        ("game.characters.0.body.tiers.Exhausted", 3, "Fatigued is below"),
        ("game.characters.0.body.today.food", float("nan"), "at game.characters.0.body.today.food"),
        ("game.clock", -1, "at game.clock"),
        ("game.stretch", 0, "at game.stretch"),
        (
            "game.prompts",
            [{"id": 1, "debt": {"owed": "panic"}, "character": 2, "since": 0}],
            "at game.prompts.0.character",
        ),
    ],
)
def test_a_wrong_value_is_refused_by_its_place(crew, file, place, value, phrase):
    node = document = json.loads(export(crew))
    *path, last = place.split(".")
    for step in path:
        node = node[int(step) if step.isdigit() else step]
    node[last] = value
    crew.refuses(f"/game import file:{file(document)}", phrase)


def test_each_kind_of_file_is_refused_by_the_other_command(crew, file):
    crew.refuses(f"/game import file:{FIXTURES / 'foundry-character.json'}", "not a panicbot game")
    crew.refuses(f"/character import file:{file(export(crew).encode())}", "not a Foundry actor")


def test_a_foundry_character(play):
    play(f"ana> /character import file:{FIXTURES / 'foundry-character.json'}")
    zoe = play["Zoë Okafor"]
    assert (zoe.kind, zoe.player, zoe.mind.stress) == ("pc", "ana", 4)
    assert zoe.mind.stress_responses == ["Jumpy", "Tunnel Vision"]
    wanted = {"agility": 4, "ranged combat": 2, "medical aid": 2, "air": 5, "power": 2}
    assert zoe.stats.items() >= wanted.items()
    assert not {"survival", "resolve"} & set(zoe.stats)
    assert play.reply.aside.private
    assert "Resolve 6" in " ".join(play.reply.aside.lines)
    play.refuses(f"ben> /character import file:{FIXTURES / 'foundry-character.json'}", "already a character")


def test_an_android_passing_as_human_arrives_hidden_with_a_humans_card(play, file):
    actor = json.loads((FIXTURES / "foundry-synthetic.json").read_text("utf-8"))
    play(f"/character import file:{file(actor)} player:@dot")
    with Play() as human:
        human(f"/character import file:{file(actor | {'type': 'character'})} player:@dot")
        assert play.card == human.card
    assert "android" in play("/character show who:Marlow Unit 7")


@pytest.mark.parametrize(
    ("kind", "header", "result"), [("synthetic", {}, "android"), ("character", {"npc": True}, "npc")]
)
def test_only_a_gm_imports_what_is_not_a_pc(play, file, kind, header, result):
    actor = json.loads((FIXTURES / "foundry-synthetic.json").read_text("utf-8")) | {"type": kind}
    actor["data"]["header"] = header
    play.refuses(f"ana> /character import file:{file(actor)}", "Only a GM")
    play(f"/character import file:{file(actor)}")
    assert play.game.characters[0].kind == result


@pytest.mark.parametrize(
    ("old", "new", "phrase"),
    [
        ('"synthetic"', '"hound"', "at type, there should be one of these"),
        ('"value": 7', '"value": 70', "at data.attributes.str"),
        ('"agl"', '"agi"', "at data.attributes.agl"),
    ],
)
def test_a_wrong_actor_is_refused_by_its_place(play, file, old, new, phrase):
    text = (FIXTURES / "foundry-synthetic.json").read_text("utf-8").replace(old, new)
    play.refuses(f"/character import file:{file(text.encode())}", phrase)


def test_an_import_never_loses_a_secret(crew, file):
    path = file(export(crew).encode())
    crew("/android hide who:Bo")
    crew(f"/game import file:{path}")
    crew("[Replace the game]")
    crew("/undo")
    assert "android" in crew("/character show who:Bo")


@pytest.mark.parametrize("command", ["game import", "character import"])
@pytest.mark.parametrize(
    ("flood", "phrase"),
    [
        (b"[" + b"0," * 1_000_000 + b"0]", "far too many values"),
        (b"[" + b"[[[[]]]]," * 100_000 + b"0]", "far too many values"),
        (b"[" + b"0," * 100_000 + b"0]", "too many entries"),
        (json.dumps(dict.fromkeys(range(50_000), 0)).encode(), "too many entries"),
        (b"[" + b"0," * 19_000 + b"0]", "at "),
    ],
    ids=["zeros", "nests", "long list", "many keys", "just inside"],
)
def test_a_flood_of_values_is_refused_in_little_memory(play, file, command, flood, phrase):
    attributes = b'{"attributes": {"str": 1, "agl": 1, "wit": 1, "emp": 1}}'
    actor = b'{"name": "A", "type": "character", "system": ' + attributes + b', "items": %s}'
    path = file((b'{"format": 2, "game": {"prompts": %s}}' if command == "game import" else actor) % flood)
    tracemalloc.start()
    try:
        play.refuses(f"/{command} file:{path}", phrase)
        assert tracemalloc.get_traced_memory()[1] < 12 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("huge", [10**14 - 1, 10**15, 10**30])
def test_a_huge_id_never_spoils_later_exports(crew, file, huge):
    crew("/panic who:Ada")
    text = export(crew).replace(str(crew["Ada"].id), str(huge))
    for _ in range(2):
        crew(f"/game import file:{file(text.encode())}")
        crew("[Replace the game]")
        crew("/panic who:Bo")
        text = export(crew)
    assert (crew.owes("Ada"), crew.owes("Bo")) == (["panic"], ["panic", "panic"])
    assert crew["Ada"].id < 10**15


def test_no_import_card_shows_stats_or_advises_an_option_that_it_lacks(play):
    public = play(f"/character import file:{FIXTURES / 'foundry-synthetic.json'}")
    assert "Strength" not in public + play("/log")
    assert "kind:npc" not in public
    assert "Strength 7" in plain_text(play.wait(play.session.play("/character show who:Marlow")).card)


@pytest.mark.parametrize("filler", ["a,", "👽"])
def test_a_game_with_the_longest_tables_imports_from_its_own_export(play, tmp_path, filler):
    play(f"/table import file:{longest_table(tmp_path, filler)}")
    game = play.game
    game.tables = [replace(game.tables[0], name=f"Table {number}") for number in range(limits.TABLES)]
    # Laid out as every release has written it.
    (tmp_path / "old.json").write_text(encode_readably(game, OutsideUndo()), "utf-8")
    play(f"/game import file:{tmp_path / 'old.json'}")
    play("[Replace the game]")
    play("/game export")
    (tmp_path / "new.json").write_text(play.card.attachment.text, "utf-8")
    with Play() as elsewhere:
        elsewhere(f"/game import file:{tmp_path / 'new.json'}")
        elsewhere("[Replace the game]")
        assert elsewhere.game == play.game == game
