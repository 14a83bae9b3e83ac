"""A game that stands at every limit, and the slowest legal input of each command."""

import json
from pathlib import Path

from bot.rules.rulesets import EVOLVED_RULES
from bot.rules.state import limits

FIXTURES = Path(__file__).parents[1] / "fixtures"
AFFLICTIONS = [
    "Exhausted tier:9",
    "Fatigued tier:99",
    "Burning tier:7",
    "Trauma tier:99",
    "Wounded tier:20 detail:left arm",
    "Wounded tier:20 detail:skull",
]
REASON = "x" * limits.REASON_LENGTH
STATS = "str 20 agi 20 ranged combat 20 close combat 20 mobility 20 health 99 resolve 99 grit 999 energy 999 endure 20"
GEAR = ", ".join(["pulse rifle", *(f"gadget {letter}" for letter in "abcdefghijklmnopqr")])
TALENTS = ", ".join(["Resilient", *(f"knack {letter}" for letter in "abcdefghijklmnopqr")])
EVERY_NAME = ", ".join(f"Crew {number}" for number in range(2, limits.CHARACTERS))
EVERY_HARDSHIP = [
    "/game settings rules:Evolved",
    "/character edit who:everyone kind:npc stats:air 99",
    "/air available:False who:everyone",
    *(
        f"/condition add condition:{name} who:everyone every:stretch"
        for name in sorted(EVOLVED_RULES.ready_made_conditions - {"Grabbed"})
    ),
]
LONGEST_LISTS = f"Talents: {','.join('a' * 40)}\\nGear: {','.join('b' * 40)}\\n" + "Zorp 1\\n" * 470


def crowd(npcs=1):
    """Lines that make 50 characters in one zone. The first are NPCs."""
    kinds = ["kind:npc"] * npcs + ["kind:pc"] * (limits.CHARACTERS - npcs)
    return [f"/character create name:Crew {number} zone:Cargo {kind}" for number, kind in enumerate(kinds)]


def afflicting():
    return [f"/condition set condition:{condition} who:everyone" for condition in AFFLICTIONS]


def longest_table(folder, filler="a, "):
    text = (filler * limits.ROW_TEXT_LENGTH)[: limits.ROW_TEXT_LENGTH - 1]
    path = folder / "longest.txt"
    path.write_text("\n".join(f"{number} Row {number}: {text}" for number in range(1, limits.TABLE_ROWS + 1)), "utf-8")
    return path


def largest_game(folder, filler="a, "):
    """Lines for a GM to type."""
    yield "/game settings rules:Both"
    yield from crowd()
    yield f"/character edit who:everyone stats:{STATS}\\nGear: {GEAR}\\nTalents: {TALENTS}"
    yield "/stress set level:97 who:everyone"
    yield from afflicting()
    yield from (f"/zone set name:Deck {number}" for number in range(1, limits.ZONES))
    yield from (
        f"/condition set condition:Emotional tier:9 detail:Mood {n} who:everyone" for n in range(limits.EMOTIONS)
    )
    yield from [f"/note who:everyone text:{(filler * 300)[: limits.NOTE_LENGTH - 1]}"] * (limits.NOTES - 1)
    yield from [f"/panic who:Cargo reason:{REASON}"] * (limits.OWED_ROLLS - 1)
    yield from (f"/table import file:{longest_table(folder, filler)} name:Table {n}" for n in range(limits.TABLES))


def most_actors(folder):
    actor = json.loads((FIXTURES / "foundry-equipped.json").read_text("utf-8"))
    actor["items"] = [{"type": "talent", "name": f"Knack {number}"} for number in range(500)]
    path = folder / "actors.json"
    path.write_text(json.dumps([actor | {"name": f"Crew {number}", "_id": number + 1} for number in range(50)]))
    return path


def slowest_inputs(folder, export):
    """Each starts from the largest game. In some, earlier lines (before ` ; `) set the scene or lead to a button."""
    everyone = ["character show", "condition list", "turn start", "turn end", "broken", "injury add", "android hide"]
    return [
        *(f"/{name}" for name in ("start", "gm", "status", "board", "help", "log", "nudge", "recap", "game list")),
        *(f"/{name} who:everyone" for name in everyone),
        "/status ; [Roll for everyone]",
        "/sheet who:Crew 1",
        "/rules topic:panic",
        "/odds who:everyone",
        "/odds who:everyone skill:mobility stress:99",
        "/odds who:Crew 1 target:Crew 2 weapon:pulse rifle modifier:18",
        f"/panic who:{EVERY_NAME} roll:True modifier:9 reason:{REASON}",
        f"/stress add who:everyone amount:99 reason:{REASON}",
        "/stress remove who:everyone amount:99",
        "/stress set who:everyone level:99",
        "/response add response:Scream who:everyone ; /response remove response:Scream who:everyone",
        "/response add response:Scream who:everyone ; /calm who:Crew 2 by:Crew 1",
        f"/roll who:everyone dice:60 reason:{REASON}",
        "/roll who:everyone dice:60 secret:True",
        "/check who:everyone skill:endure dl:199",
        "/call who:everyone skill:balance",
        "/dice what:60d100",
        "/supply who:everyone kind:air rating:99",
        "/damage who:everyone dice:60",
        "/heal who:everyone amount:99",
        "/wound who:everyone tiers:99 injury:99",
        "/air who:everyone available:False",
        "/hazard who:everyone kind:acid amount:60",
        "/attack who:Crew 1 target:Crew 2 unaware:True modifier:16",
        "/broken who:Crew 2 ; /aid who:Crew 2 by:Crew 1",
        "/injury add who:everyone injury:63 ; /injury remove who:everyone injury:63",
        "/gear add who:everyone item:Smartgun",
        "/gear edit who:everyone item:pulse rifle stats:ammo 99 name:Vera",
        "/gear remove who:everyone item:pulse rifle",
        "/talent add who:everyone talent:Stoic",
        "/talent remove who:everyone talent:Resilient",
        f"/note who:everyone text:{'x' * limits.NOTE_LENGTH} secret:True",
        f"/character edit who:everyone stats:{LONGEST_LISTS}",
        f"/character import file:{most_actors(folder)} ; [Update]",
        "/character claim who:Crew 1 ; /character use who:Crew 1",
        "/android reveal who:everyone",
        "/character edit who:everyone hidden:True ; /reveal who:Crew 0, " + EVERY_NAME,
        "/zone move who:everyone to:Deck 1",
        "/zone set name:Cargo cover:False",
        "/zone remove name:Cargo",
        "/condition add who:everyone condition:Dead",
        "/condition remove who:everyone condition:Emotional",
        "/condition set who:everyone condition:Starving tier:99",
        f"/condition define name:Itchy text:{'x' * limits.HOUSE_TEXT_LENGTH}",
        "/turn run rounds:120 who:everyone",
        "/day log who:everyone food:0",
        "/day end days:30",
        "/day travel days:30 food:1 ; [Travel anyway]",
        "/rest duration:30 days",
        "/time duration:30 days",
        " ; ".join([*EVERY_HARDSHIP, "/time duration:30 days"]),
        "/combat start who:Crew 1 ; /combat join who:everyone",
        "/combat start ; /combat next ; /status ; [Next turn]",
        "/combat start first:Crew 1 ; /combat swap with:Crew 49",
        "/combat start ; /combat leave who:everyone",
        "/combat start ; /combat end",
        "/session end",
        f"/table add name:Table 0 rows:1-6 Row: {'a, ' * 330}",
        f"/table import name:Table 0 file:{longest_table(folder)}",
        "/table export name:Table 0",
        "/table roll name:Table 0",
        "/table remove name:Table 0",
        "/game settings rules:First edition",
        "/game gm",
        "/game export",
        f"/game import file:{export} ; [Replace the game]",
        "/character remove who:everyone ; /undo",
        "/forget",
        "/game create name:Second ; /game use name:Main",
        f"/character remove who:everyone ; /character create name:Crowd kind:npc count:50 stats:{LONGEST_LISTS}",
        "/game delete ; [Delete the game]",
    ]
