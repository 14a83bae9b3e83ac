"""One seeded evening is played twice, with and without secrets. All that players see must be the same."""

import re
from random import Random

import pytest

from bot.rules.alien.fight.health import HealthChanged
from bot.rules.campaign.settings import GameSettings
from bot.rules.core import view
from bot.rules.core.hidden_things import HiddenThings
from bot.rules.screen.panels import ChooseLanguage, innermost
from bot.rules.soulshards.tiers import PoolChanged
from bot.terminal.session import request_for

from ..support.play import Play
from ..support.random_play import CAST, COMPLETED, random_line, random_value

BEHIND_THE_SCREEN = [
    "/character create name:Xeno kind:creature hidden:True zone:Lab stats:health 9",
    "/character create name:Adair kind:npc hidden:True zone:Labyrinth stats:grit 9",
    "/note text:Carries the spore who:Ada gm_only:True",
    "ben> /note text:Hates Ada secret:True",
    "/character remove who:Adair",
    "/zone move who:Xeno to:Lab",
    "/zone set name:Nest hidden:True",
    "/zone move who:Xeno to:Nest",
    "/condition add condition:Prone who:Xeno",
    "/damage injury:1 who:Xeno",
    "/gear add item:Knife who:Adair",
    "/note text:Wants the egg who:Adair secret:True",
    "/roll skill:wits who:Ada, Bo secret:True",
    "/dice what:2d6 secret:True",
    "/android hide who:Cy",
    "/talent add talent:Hardened who:Nash",
    "/supply kind:air rating:4 who:Nash",
    "/table add name:Claws rows:1-6 Rip: 9 dice",
]
# Each pair is for the plain game and the one with secrets. Nash has other numbers, which give the same dice.
IN_EACH_GAME = [
    (
        "/character edit who:Nash stats:health 95, grit 900, energy 500, str 1, close combat 3, stamina 3, resolve 1",
        "/character edit who:Nash stats:health 99, grit 990, energy 700, str 3, close combat 1, stamina 1, resolve 7"
        "\\nTalents: True Grit, Smuggler\\nGear: keycard\\nSecret: sold them out",
    ),
    ("/note who:Bo secret:True text:Keep the crew safe", "/note who:Bo secret:True text:The crew is expendable"),
]
PRYING = [
    "/character show who:Ada, Bo, Nash",
    "/condition list who:Nash",
    "/odds target:Nash",
    "/log",
    "/log who:Nash",
    "/log who:Bo",
    "/recap",
    "/sheet",
    "/status",
    "/attack target:Nash unaware:True modifier:9",
]
GMS_LINES = ["/gm", "/damage injury:2 who:Nash pool:health", "/damage dice:3 who:Nash", "/heal amount:1 who:Nash"]
# These change who is a GM or a player, or what is open. Undo is tried only where no secret lies in its way.
LEFT_OUT = {"undo", "forget", "game gm", "game settings", "android hide", "android reveal"}
# These give a secret away on purpose, or pick from a menu that lists the secrets.
NOT_TAPPED = ("Undo", "Unmask", "Reveal", "Play ", "More…", "Remove note", "Edit", "Who spots")
# Nash has another Strength in each game.
UNEQUAL = ("Strength", "Heavy Machinery")
SETTINGS = (GameSettings, ChooseLanguage)


def seen_by_players(user, reply):
    """Ana pries. Ben may read Bo's secret note, so only his public cards count."""
    cards = [card for card in (reply.card, reply.aside, reply.redraw, reply.tracker) if card]
    return [
        (card.text_lines(), [label for label, _ in card.labelled_choices()], card.pings, card.attachment, card.chart)
        for card in cards
        if user == "ana" or not card.private
    ]


class TwoGames:
    def __init__(self, plain, with_secrets, seed):
        self.games, self.random = (plain, with_secrets), Random(seed)
        self.buttons = []

    def compare(self, what, user, act):
        """`act` is given each game and its position. Returns the plain game's reply."""
        dice, replies = self.random.random(), []
        for position, play in enumerate(self.games):
            play.service.random.seed(dice)
            replies.append(act(play, position))
        assert seen_by_players(user, replies[0]) == seen_by_players(user, replies[1]), what
        plain, other = (dict((reply.redraw or reply.card).labelled_choices()) for reply in replies)
        self.buttons += [
            (label, choice.owner or user, (choice.command, other[label].command))
            for label, choice in plain.items()
            if label in other
            and not label.startswith(NOT_TAPPED + UNEQUAL)
            and not isinstance(choice.command, SETTINGS)
        ]
        return replies[0]

    def type(self, *lines):
        user = lines[0].partition(">")[0] if re.match(r"\w+>", lines[0]) else "gm"
        return self.compare(lines, user, lambda play, position: play.attempt(lines[position % len(lines)]))

    def tap(self):
        label, user, commands = self.random.choice(self.buttons[-40:])
        user, answers = self.random.choice([user, user, "gm"]), None

        def press(play, position):
            return play.wait(play.service.handle(request_for(user), commands[position], answers=answers))

        reply = self.compare(label, user, press)
        if reply.form:
            asked = innermost(getattr(reply.form.command, "then", None) or reply.form.command)
            options = {option.name: option for option in asked.options}
            # A "Try again" form is sent back as it is.
            answers = {
                field.name: str(random_value(self.random, options[field.name]))
                if field.name in options
                else field.value
                for field in reply.form.fields
            }
            reply = self.compare((label, answers), user, press)
        return reply

    def any_line(self):
        random = self.random
        if random.random() < 0.3:
            return random.choice([*(f"ana> {line}" for line in PRYING), *GMS_LINES])
        line = random_line(random, [], LEFT_OUT)
        if "/character edit" in line:
            # A new player may read the secret notes, and a kind may open an NPC's numbers, and a name be taken.
            return re.sub(r" (player|kind|name):\S*", "", line)
        if line.startswith("gm>") or random.random() < 0.6:
            return line
        # A hidden name is not free for another, so it is tried wherever an existing one is wanted.
        return line.replace("who:", f"who:{random.choice(['Xeno', 'Xen', 'Xemo', 'Adair', 'Ad', 'Nest', 'La'])},", 1)

    def step(self):
        random, (plain, with_secrets) = self.random, self.games
        with_secrets.attempt(random.choice(BEHIND_THE_SCREEN))
        assert with_secrets.card.private, with_secrets.text
        if random.random() < 0.05:
            reply = self.type(*random.choice(IN_EACH_GAME))
        elif self.buttons and random.random() < 0.4:
            reply = self.tap()
        else:
            reply = self.type(self.any_line())
        if not reply.card.private and "Undo" in dict(reply.card.labelled_choices()) and random.random() < 0.1:
            self.type("/undo")
        name, option = random.choice(COMPLETED)
        assert plain.suggestions("ana", name, option) == with_secrets.suggestions("ana", name, option)


def play_twice(seed, rules="Both", steps=120):
    with Play() as plain, Play() as with_secrets:
        games = TwoGames(plain, with_secrets, seed)
        for line in ["/game settings rules:Both", *CAST]:
            games.type(line)
        for lines in IN_EACH_GAME:
            games.type(*lines)
        for line in BEHIND_THE_SCREEN[:4]:
            with_secrets(line)
        games.type(f"/game settings rules:{rules}")
        for _ in range(steps):
            games.step()


@pytest.mark.parametrize("rules", ["Both", "Evolved", "First edition", "Soulshards"])
@pytest.mark.parametrize("seed", range(3))
def test_an_evening_looks_the_same_to_players_with_and_without_secrets(seed, rules):
    play_twice(seed, rules)


BROKEN_FILTERS = {
    "secret notes": (view, "may_read", lambda audience, _, note: audience.is_gm or not note.gm_only),
    "notes for GMs": (view, "may_read", lambda audience, who, note: not note.secret or audience.user == who.player),
    "an NPC's Health": (HealthChanged, "public", True),
    "an NPC's pools": (PoolChanged, "public", True),
    "an NPC's sheet": (view, "_public_npc", lambda character: character),
    "the hidden, on cards": (view.View, "shows", lambda *_: True),
    "the hidden, in a player's command": (HiddenThings, "take_from", lambda *_: None),
}


@pytest.mark.parametrize("name", BROKEN_FILTERS)
def test_that_comparison_notices_a_broken_filter(monkeypatch, name):
    monkeypatch.setattr(*BROKEN_FILTERS[name])
    with pytest.raises(AssertionError):
        list(map(play_twice, range(4)))
