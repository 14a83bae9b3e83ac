"""Every command and button against every kind of caller."""

from dataclasses import replace
from pathlib import Path

import pytest

from bot.rules.campaign.stored import More
from bot.rules.catalog import SLASH_COMMANDS, TAPS
from bot.rules.core.command import Access
from bot.rules.scene.attacking import FirstAttack
from bot.rules.screen.panels import innermost
from bot.service.request import Request
from bot.store.games import TERMINAL_GUILD
from bot.terminal.lines import read_command

from ..support.play import Play

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Ada is ana's. `rival` is the GM of another game on the same server. Both GMs have Manage Channels.
CALLERS = {
    "stranger": Request(TERMINAL_GUILD, 0, "stranger"),
    "another player": Request(TERMINAL_GUILD, 0, "ben"),
    "owner": Request(TERMINAL_GUILD, 0, "ana"),
    "gm": Request(TERMINAL_GUILD, 0, "gm", manages_channels=True),
    "other gm": Request(TERMINAL_GUILD, 0, "rival", manages_channels=True),
    "admin": Request(TERMINAL_GUILD, 0, "admin", manages_server=True, manages_channels=True),
}
ANYONE = set(CALLERS)
PLAYERS = {"another player", "owner", "gm"}
OWNER = {"owner", "gm"}
GM = {"gm"}
GM_OR_ADMIN = {"gm", "admin"}

SETTING = [
    "/character create name:Ada player:@ana resolve:0 zone:Lab stats:air 2 zeal 1",
    "/character create name:Bo player:@ben zone:Lab",
    "/character create name:Cy zone:Hall",
    "/stress add who:Ada",
    "/response add response:Paranoid who:Cy",
    "/game gm user:@gm",
]
DROP = "/response add response:Jumpy who:Ada; /response add response:Shakes who:Ada; /rest"
EMOTION = "/damage injury:1 emotion:Fear who:Ada; /turn start who:Ada"
FIGHT = "/combat start who:Ada"
SHOT = "/gear add item:Pulse rifle who:Ada; /stress set level:0 who:Ada"
SURE_HIT = f"{SHOT}; /attack who:Ada target:Cy unaware:True modifier:50"
SURE_BLOW = "/character edit who:Cy stats:martial 20\\nAttacks: Club (martial, damage 1); /attack who:Cy target:Ada"
IMPORT = f"/game import file:{FIXTURES.with_name('released') / 'format-1.json'}"
RENAMED = "/character edit who:Ada name:Tove Brandt"
ACTOR = f"/character import file:{FIXTURES / 'foundry-equipped.json'}"

# Who may, and what must have happened first; the last line is the one that is tried.
TABLE = [
    (OWNER, "/panic who:Ada"),
    (GM, "/panic who:Ada; /panic who:Ada skip:True"),
    (OWNER, "/stress add who:Ada"),
    (GM, "/stress remove who:Ada"),
    (GM, "/stress set level:1 who:Ada"),
    (PLAYERS, "/rest"),
    (GM, "/time duration:1"),
    (OWNER, "/broken who:Ada"),
    (GM, "/broken who:Ada; /broken who:Ada recovered:True"),
    (GM, "/response add response:Jumpy who:Ada"),
    (GM, "/response add response:Jumpy who:Ada; /response remove response:Jumpy who:Ada"),
    (OWNER, f"{DROP}; /response remove response:Jumpy who:Ada"),
    (ANYONE, "/character create name:Eve"),
    (GM, "/character create name:Eve kind:npc"),
    (GM, "/character create name:Eve player:@cal"),
    (OWNER, "/character edit who:Ada resolve:2"),
    (GM, "/character edit who:Ada player:@ben"),
    (ANYONE, "/character show who:Ada"),
    ({"owner"}, "/character use who:Ada"),
    (GM, "/character remove who:Ada"),
    (ANYONE, f"/character import file:{FIXTURES / 'foundry-character.json'}"),
    (GM, f"/character import file:{FIXTURES / 'foundry-character.json'} player:@cal"),
    (GM, f"/character import file:{FIXTURES / 'foundry-beast.json'}"),
    (OWNER, f"{RENAMED}; {ACTOR}"),
    (OWNER, f"{RENAMED}; {ACTOR}; [Update]"),
    (GM, f"/table import file:{FIXTURES / 'attacks.csv'}"),
    (GM, "/table add name:Loot rows:1-6 Nothing; /table export name:Loot"),
    (GM, "/android hide who:Ada"),
    (GM, "/android reveal who:Ada"),
    (OWNER, "/zone move to:Hall who:Ada"),
    (GM, "/zone set name:Lab cover:False"),
    (GM, "/zone remove name:Lab"),
    (ANYONE, "/status"),
    (ANYONE, "/help"),
    (ANYONE, "/rules topic:panic"),
    (OWNER, "/condition add condition:Prone who:Ada"),
    (OWNER, "/condition add condition:Prone who:Ada; /condition remove condition:Prone who:Ada"),
    (GM, "/condition add condition:Slick who:Ada; /condition remove condition:Slick who:Ada"),
    (GM, "/condition set condition:Slick tier:1 who:Ada"),
    (ANYONE, "/condition list who:Ada"),
    (GM, "/condition define name:Itchy text:Scratch"),
    (OWNER, "/turn start who:Ada"),
    (OWNER, "/turn end who:Ada"),
    (GM, "/turn run rounds:1 who:Ada"),
    (OWNER, "/check kind:limp who:Ada"),
    (OWNER, "/damage injury:1 who:Ada"),
    (GM, "/heal amount:1 who:Ada"),
    (OWNER, "/wound tiers:1 who:Ada"),
    (GM, "/air available:False who:Ada"),
    (OWNER, "/day log who:Ada food:1"),
    (GM, "/day end"),
    (OWNER, "/roll dice:1 who:Ada"),
    (OWNER, "/calm who:Cy by:Ada"),
    (OWNER, "/supply kind:air who:Ada"),
    (ANYONE, "/odds who:Ada"),
    (GM, "/combat start"),
    (GM, f"{FIGHT}; /combat join who:Bo"),
    (OWNER, f"{FIGHT}; /combat next"),
    (GM, f"{FIGHT}; /combat end"),
    (OWNER, "/attack who:Ada target:Bo"),
    (OWNER, "/broken who:Cy; /aid who:Cy by:Ada"),
    (OWNER, "/gear add item:Knife who:Ada"),
    (OWNER, f"{SHOT}; /gear remove item:Pulse rifle who:Ada"),
    (OWNER, "/talent add talent:Stoic who:Ada"),
    (OWNER, "/talent add talent:Stoic who:Ada; /talent remove talent:Stoic who:Ada"),
    (ANYONE, "/table add name:Loot rows:1-6 Nothing; /table roll name:Loot"),
    (OWNER, "/combat start who:Ada, Bo first:Ada; /combat swap with:Bo"),
    (OWNER, f"{FIGHT}; /combat leave who:Ada"),
    (OWNER, f"{FIGHT}; [Attack Bo]"),
    (OWNER, f"{SHOT}; {FIGHT}; [Use Unarmed]"),
    (OWNER, "/attack who:Bo target:Ada; [Defend]"),
    (OWNER, f"{SURE_HIT}; [Let it stand]"),
    (OWNER, f"/character edit who:Cy stats:health 99; {SURE_HIT}; [Let it stand]; [Fire again]"),
    (OWNER, "/injury add injury:61 who:Ada; /time duration:1m; [Death roll for Ada]"),
    (OWNER, "/character edit who:Ada stats:health 99; /hazard kind:fire amount:60 who:Ada; [Put it out]"),
    (OWNER, "/talent add talent:Overkill who:Ada; /panic who:Ada die:6 modifier:2; [Overkill]"),
    (ANYONE, "/start"),
    (ANYONE, "/start; [Join]"),
    (ANYONE, "/character claim who:Cy"),
    (OWNER, "/sheet who:Ada"),
    (OWNER, "/sheet who:Ada; [Stress +1]"),
    (OWNER, "/note text:Owes Bo money who:Ada"),
    (GM, "/note text:Owes Bo money who:Ada gm_only:True"),
    (OWNER, "ana> /note text:Owes Bo money; /sheet who:Ada; [Remove note 1]"),
    (GM, "/note text:Owes Bo money who:Ada; /sheet who:Ada; [Remove note 1]"),
    (OWNER, "/attack who:Ada target:Bo; [Cancel attack]"),
    (GM, "ana> /character claim who:Cy; /undo"),
    (OWNER, "/sheet who:Ada; [Edit]"),
    (OWNER, "/character create name:Orc kind:npc zone:Lab; /sheet who:Ada; [Damage Orc]"),
    (OWNER, "/call skill:wits who:Ada; [Roll Wits for Ada]"),
    (ANYONE, "/dice what:d6"),
    (ANYONE, "/panic who:Ada; /nudge"),
    (ANYONE, "/recap"),
    (ANYONE, "/note text:Bring it home who:Ada secret:True; [Read note]"),
    (OWNER, "ana> /roll dice:1 stress:0; [Push]"),
    (OWNER, "/game settings rules:Evolved; ana> /zone move to:Hlal who:Ada; [Make Hlal]"),
    (ANYONE, "/help; [Conditions]"),
    (GM, "/session end"),
    (OWNER, "ana> /stress add; /undo"),
    (GM, "ana> /panic; /undo"),
    (ANYONE, "/log"),
    (GM, "/board"),
    (GM_OR_ADMIN, "/game gm user:@cal"),
    (GM, "/game settings stretch:5"),
    ({"gm", "other gm", "admin"}, "/game create name:Third"),
    (GM_OR_ADMIN, "/game use name:Main; /game create name:Third"),
    ({"other gm"}, "/game use name:Other"),
    (ANYONE, "/game list"),
    (GM, "/game export"),
    (GM, IMPORT),
    (GM, "/game delete"),
    (ANYONE, "/forget"),
    (OWNER, "/panic who:Ada; [Roll for Ada]"),
    (GM, "/panic who:Ada; [Roll for everyone]"),
    (GM, "/panic who:Ada; [Skip rolls]"),
    (GM, "/response add response:Seek Cover who:Ada; [No cover]"),
    (OWNER, "/response add response:Flee who:Ada; [Flee to Hall]"),
    (GM, "ben> /rest; [Allow rest]"),
    (OWNER, f"{DROP}; [Drop Jumpy for Ada]"),
    ({"owner"}, "ana> /character create name:Eve; ana> /panic; [Play as Ada]"),
    (GM_OR_ADMIN, "/game gm user:@gm remove:True; /game gm role:@crew; [Add me as GM too]"),
    (OWNER, "/condition add condition:Prone who:Ada; [Stand up]"),
    (OWNER, f"{EMOTION}; [Accept]"),
    (GM, f"{EMOTION}; [Resist]; [Succumb]"),
    (OWNER, "/stress set level:0 who:Ada; /roll dice:1 who:Ada; [Push]"),
    (
        PLAYERS,
        "/character edit who:Cy player:@gm; /character create name:Di; /response add response:Freeze who:Di; [Calm Di]",
    ),
    (OWNER, "/status; [Calm Cy]; [Ada calms]"),
    (OWNER, "/panic who:Ada die:2; [Supply roll: air]"),
    (OWNER, f"{FIGHT}; [Next turn]"),
    (OWNER, "/panic who:Ada die:6 modifier:9; /session end; [Trauma roll for Ada]"),
    (OWNER, "ana> /stress add; [Undo]"),
    (ANYONE, "/time duration:1; /log; [Older]"),
    (GM, f"{IMPORT}; [Replace the game]"),
    (GM, f"{IMPORT}; [Cancel]"),
    (GM, "/game delete; [Delete the game]"),
    (OWNER, "ana> /stress remove; [Ask the GM]"),
    (GM, "ana> /stress remove; ana> [Ask the GM]; [Allow]"),
    (OWNER, "ana> /stress remove; ana> [Ask the GM]; [Decline]"),
    (GM_OR_ADMIN, "stranger> /time duration:1; stranger> [Ask to be a GM]; [Allow]"),
    (ANYONE, "/roll skill:wits who:Ada; [Details]"),
    (ANYONE, "/recap; [What did I miss?]"),
    (PLAYERS, "/condition add condition:Burning who:Ada; /turn start who:Ada; [Put out the fire]"),
    (OWNER, f"{SURE_BLOW}; [Defend]"),
    (GM, f"{SURE_BLOW}; [Cancel attack]"),
    (OWNER, "/condition add condition:Freezing who:Ada; /time duration:1 shift; [Roll Survival for Ada]"),
    (OWNER, "/condition add condition:Grabbed who:Ada; [Break free]"),
    (OWNER, "/attack who:Bo target:Ada; /sheet who:Ada; [Step back]"),
    (OWNER, "/gear add item:Motion tracker who:Ada; /sheet who:Ada; [Use the motion tracker]"),
    (
        OWNER,
        "/character edit who:Ada stats:story points 1; /stress set level:0 who:Ada; /roll dice:30 who:Ada; [Spend a "
        "story point]",
    ),
    (OWNER, "/session end; /sheet who:Ada; [Count my XP]"),
    (OWNER, f"{SHOT}; /gear edit item:Pulse rifle who:Ada give:Bo"),
    ({"owner"}, "ana> /condition add condition:xyzzy; [Try again]"),
    ({"owner"}, f"ana> /stress add who:Adda reason:{'x' * 100}; [Ada]"),
]


def arrange(play, story):
    """Plays all but the story's last line, and returns that line's command."""
    *earlier, tried = story.split("; ")
    for line in SETTING:
        play(line)
    elsewhere = replace(CALLERS["other gm"], channel_id=1)
    assert play.wait(play.service.handle(elsewhere, read_command("/game create name:Other"))).ok
    for line in earlier:
        play.attempt(line)
    if not tried.startswith("["):
        return read_command(tried)
    return next(choice.command for choice in play.card.choices if choice.label == tried[1:-1])


@pytest.mark.parametrize(
    ("allowed", "story"), TABLE, ids=[story.replace(str(FIXTURES.parent), "") for _, story in TABLE]
)
def test_who_may(allowed, story):
    succeeded, waiting = set(), list(CALLERS.items())
    while waiting:
        with Play() as play:
            command = arrange(play, story)
            before = play.documents()
            # A refusal changes nothing, so callers share a game until one of them succeeds.
            while waiting:
                name, request = waiting.pop(0)
                caller = replace(request, roles=frozenset({"crew"})) if name == "gm" else request
                reply = play.wait(play.service.handle(caller, command))
                if reply.ok:
                    succeeded.add(name)
                    break
                assert reply.card.private
                assert "went wrong" not in reply.card.lines[0]
                assert play.documents() == before
    assert succeeded == allowed


@pytest.mark.parametrize(
    "command", [each for each in (*SLASH_COMMANDS.values(), *TAPS.values()) if each.access is Access.GM]
)
def test_a_gms_command_is_refused_to_a_player_before_anything_else(crew, command):
    nonsense = command(
        **{option.field: {int: -999, str: "?"}.get(option.takes) for option in command.options if option.required}
    )
    assert "Only a GM" in crew.wait(crew.service.handle(CALLERS["owner"], nonsense)).card.lines[0]


def test_the_table_has_every_command_and_button_that_is_not_the_gms_alone():
    # "More" is added only when a card is arranged for Discord. tests/ui/test_panic_scene.py has players tap it.
    # The form for a first attack is tried in tests/rules/soulshards/test_attacks.py.
    covered = {More, FirstAttack}
    for _, story in TABLE:
        with Play() as play:
            command = arrange(play, story)
            inner = getattr(command, "then", None) or command
            covered |= {type(command), type(inner), type(innermost(inner))}
    assert covered >= {each for each in (*SLASH_COMMANDS.values(), *TAPS.values()) if each.access is not Access.GM}


def test_a_button_cannot_reach_another_servers_game(crew):
    crew("/panic who:Ada")
    before = crew.documents()
    elsewhere = Request(77, 0, "ana", manages_server=True, game_id=crew.reply.game_id)
    reply = crew.wait(crew.service.handle(elsewhere, crew.card.choices[0].command))
    assert "has been deleted" in reply.card.lines[0]
    assert crew.documents() == before
