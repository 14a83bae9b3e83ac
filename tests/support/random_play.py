"""Seeded random play. It draws on the list of commands itself, so a new command is covered at once."""

from bot.rules.alien.editions.edition import EVOLVED
from bot.rules.alien.fight.hazards import HazardKind
from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.reading.completion import Suggest
from bot.rules.rulesets import RulesName
from bot.rules.state.afflictions import Condition
from bot.rules.state.fight.attack import AidKind
from bot.rules.state.fight.gear import Range
from bot.rules.state.fight.talents import Talent

CAST = [
    "/character create name:Ada player:@ana resolve:1 zone:Lab stats:grit 4 energy 2 resolve-pool 3 endure 1 air 3",
    "/character create name:Bo player:@ben zone:Lab stats:grit 9 breath 2 wings 2 legs 5 small-torso 1",
    "/character create name:Cy player:@cal resolve:0 zone:Lab stats:endure 0",
    "/character create name:Nash kind:npc zone:Lab stats:grit 2",
    "/character create name:Crate kind:object zone:Hall stats:grit 5",
    "/gear add item:Brand who:Bo, Nash stats:magic, damage 4, fire, burning 1",
    "/stress set level:5 who:everyone",
]
NAMES = ["Ada", "Bo", "Cy", "Nash", "Crate"]
PARTS = ["neck", "skull", "left arm", "large torso", "grit", "nose"]
VALUES = {
    "who": [*NAMES, *NAMES, "everyone", "Lab", "Ada, Bo", "@ben"],
    **dict.fromkeys(["by", "target", "versus", "give", "like"], NAMES),
    **dict.fromkeys(["name", "to", "zone"], ("Lab", "Hall", "Eve", "Ada", "Itchy")),
    **dict.fromkeys(["player", "user", "role", "gm"], ("@ana", "@gm")),
    "response": EVOLVED.holdable,
    "condition": [*Condition, "Itchy", "Freezing", "No Air", "Sick", "Vacuum", "Radiation", "Sleepless", "Grabbed"],
    "every": ["round", "stretch", "shift"],
    "detail": [*PARTS, "Fear"],
    "part": PARTS,
    "emotion": ["Fear", "Rage"],
    "pool": ["grit", "energy", "resolve", "health"],
    "kind": [
        "pc",
        "npc",
        "android",
        "air",
        "balance",
        "clean",
        "awareness",
        "guard",
        "defense",
        "grab",
        *HazardKind,
        *AidKind,
        "creature",
    ],
    "skill": ["endure", "observe", "command", "wits", "nimble"],
    "order": ["cards", "zeal"],
    "duration": ["5 min", "1", "3", "1h", "1 shift", "2 days"],
    "stats": [
        "grit 3",
        "energy 0",
        "legs 0 arms 0",
        "fire-immune 1",
        "breath 0",
        "emp 0",
        "threshold 1",
        "story points 3",
        "xenomorph",
        "martial, damage 3, burning 2",
        "guile against zeal, fear damage 2",
    ],
    "topic": ["panic", "burning", "gear", "critical injuries", "overkill", "rest", "knife"],
    "rules": list(RulesName),
    "range": list(Range),
    "cover": ["partial", "full", "True", "False"],
    **dict.fromkeys(
        ["item", "weapon"],
        ("Knife", "Pulse rifle", "Incinerator", "Bolt gun", "Combat armour", "Lamp", "Motion tracker"),
    ),
    "talent": list(Talent),
    "attacks": ["Hooks"],
    "rows": ["1-3 Bite: 4 dice [kills]\\n4-6 Hiss [panic]"],
    **dict.fromkeys(["with", "first"], NAMES),
}
# Most of these fit few uses of their command, which would then be refused.
CHANCE_OF_OPTION = {"who": 0.9, "every": 0.05, "modifier": 0.15, "like": 0.1, "versus": 0.15}
JUNK = ["", "-1", "1000", "nan", "<@1>", "**x", "名前", ",", "9" * 30, "everyone"]
# These empty the table, so that what follows would test little.
RARE = {"character remove", "game gm", "game settings", "forget"}
CHANGE_OF_GAME = {"game create", "game delete"}
# These read or write files.
LEFT_OUT = {"game export", "game import", "character import", "table import"}


def random_value(random, option):
    if random.random() < 0.03:
        return random.choice(JUNK)
    if option.takes is bool:
        return random.choice(["True", "False"])
    if option.name in VALUES:
        return random.choice(VALUES[option.name])
    return random.choice([0, 1, 1, 2, 2, 3, 4, 6, 7, 13])


def random_line(random, buttons, leave_out=()):
    user = random.choice(["gm"] * 6 + ["ana", "ben"])
    if buttons and random.random() < 0.3:
        return f"{user}> [{random.choice(buttons[-12:])}]"
    names = sorted(SLASH_COMMANDS.keys() - LEFT_OUT - CHANGE_OF_GAME - set(leave_out))
    weights = [0.1 if name in RARE else 5 if name in ("panic", "condition add") else 1 for name in names]
    [name] = random.choices(names, weights)
    options = [
        f"{option.name}:{random_value(random, option)}"
        for option in SLASH_COMMANDS[name].options
        if random.random() < (0.99 if option.required else CHANCE_OF_OPTION.get(option.name, 0.35))
    ]
    return f"{user}> /{name} {' '.join(options)}"


def random_lines(play, random, count, leave_out=()):
    """Sets the table, then yields lines. The caller plays each before asking for the next."""
    for line in CAST:
        play(line)
    buttons = []
    for _ in range(count):
        yield random_line(random, buttons, leave_out)
        buttons += play.english_buttons


# Each command and option that autocompletes.
COMPLETED = [
    (name, option.name)
    for name, command in SLASH_COMMANDS.items()
    for option in command.options
    if option.marker(Suggest)
]
