from bot.rules.alien.editions.edition import injury_row
from bot.rules.alien.fight import health as rules
from bot.rules.core.language import ENGLISH

SHEET = "str 2, agi 2, wits 2, emp 2, health 4"
HOOKS = "\\n".join(
    [
        "1 Hiss [stress 1, panic]",
        "2 Rake: 3 base dice, damage 2, armour piercing [panic]",
        "3 Maul: 2 dice [breaks]",
        "4 Bite: 2 dice [injury 24]",
        "5-6 Spear: 2 dice [kills]",
    ]
)
WINDED = (1, 2)


def misses(count):
    return [2] * count


def health(play, name):
    return rules.health(play.game, play[name])


def armour(play, name):
    return rules.armour(play.game, play[name])


def injuries(play, name):
    return [ENGLISH.say(injury_row(injury)) for injury in play[name].vitals.injuries]


def left(play, name):
    return [thing.left for thing in play[name].gear]


def button(play, label):
    return dict(play.card.labelled_choices())[label].command


def take_turn(play, name, *dice):
    play(f"/turn start who:{name}", *dice)
    play(f"/turn end who:{name}")
