"""/help: the next step for a newcomer, and a menu of short topics."""

from ...rules.reading.who import played_by
from ...rules.rulesets import Feature
from ...rules.screen.panels import JOIN, GmCommand, SheetCommand
from ...rules.screen.reads import HelpOn, HelpShown, HelpTopic
from ...rules.state.game import Game
from ...rules.text import Text
from ..core.card import CHOOSE, Group, Style
from ..core.phrases import bullet
from ..core.writer import Writer, describe

CREDIT = Text("Unofficial. ALIEN RPG is by Free League, and Soulshards: Rising Legends by Grinning Demon Games.")
_TOPICS = Group(Text("More help…"))

# Each line, and the rules that it needs.
_HELP: dict[HelpTopic, list[tuple[Text, Feature | None]]] = {
    HelpTopic.TAPS: [
        (Text("Use /start to post the welcome card. The GM picks the game there, and each player taps “Join”."), None),
        (Text("Use /sheet to see your character. Every roll and action is in its menus."), None),
        (Text("“Harder” and “Easier” on your sheet change your next roll."), None),
        (Text("When something is asked of you, you are pinged and get a button."), None),
        (Text("Use /dice to roll any dice without a character."), None),
    ],
    HelpTopic.PANIC: [
        (Text("Use /panic to roll for panic. When the GM calls for it, just tap your button."), Feature.STRESS),
        (Text("Use /stress add to gain stress, and /calm to stop someone's panic."), Feature.STRESS),
        (Text("Use /rest to propose a rest, which removes stress and heals."), Feature.STRESS),
        (Text("Use /roll to make a skill roll, and /odds to see your chances first."), Feature.STRESS),
    ],
    HelpTopic.CONDITIONS: [
        (Text("Use /condition add to gain a condition. The bot keeps track of it from there."), None),
        (
            Text("Use /check to roll a skill with all your penalties. Use /damage or /wound when you are hit."),
            Feature.SOULSHARDS,
        ),
        (
            Text(
                "Use /day log if you had too little food, water or sleep. The GM settles it with /day end, "
                "or a whole journey with /day travel."
            ),
            Feature.SOULSHARDS,
        ),
        (Text("Use /rules to look up any term, table, response or condition."), None),
    ],
    HelpTopic.FIGHT: [
        (Text("The GM starts a combat. When it is your turn, you are pinged and get a card with your actions."), None),
        (Text("Use /attack to attack. The bot handles the roll, the defence, the damage and the ammo."), Feature.ALIEN),
        (Text("Use /gear add to pick up a weapon, and /aid to give first aid."), Feature.ALIEN),
        (
            Text("Tap “Attack” on your turn. The first time, the bot asks what you attack with, and keeps the answer."),
            Feature.SOULSHARDS,
        ),
    ],
    HelpTopic.GM: [
        (Text("Use /gm to open your private panel. Pick characters there, then act on them."), None),
        (Text("Use /call to ask players for a skill roll."), None),
        (Text("Use /panic and name characters in `who` to make them roll for panic."), Feature.STRESS),
        (Text("If you make a character with `hidden:True`, no player can see it until you use /reveal."), None),
        (Text("Use /note with `secret:True` to hand a player a secret."), None),
        (Text("Use /undo to take back a mistake, and /log to see why something changed."), None),
    ],
    HelpTopic.CAMPAIGN: [
        (Text("Use /recap to see the session so far, and /session end to finish it."), None),
        (Text("Use /nudge to ping whoever the game is waiting for."), None),
        (Text("Use /board to post a status card that keeps itself up to date."), None),
        (
            Text(
                "Use /game settings for the rules, the language and reminders. Use /game export to save a copy of "
                "the game."
            ),
            None,
        ),
    ],
}


def _lines(game: Game, topic: HelpTopic) -> list[Text]:
    return [line for line, needs in _HELP[topic] if needs is None or game.includes(needs)]


def _next_step(writer: Writer) -> Text:
    if played_by(writer.game, writer.caller):
        return Text("Tap “My sheet”. Everything that you can do is there.")
    if not writer.view.audience.is_gm:
        return Text("Tap “Join” to make a character. A name is enough.")
    if writer.game.ruleset.is_chosen and writer.game.characters:
        return Text("Tap “GM panel”, pick someone, and choose what happens to them.")
    return Text("Use /start to choose your game and let your players join.")


@describe.register
def _help(event: HelpShown, writer: Writer) -> None:
    """One topic, or else the caller's next step. Either way the other topics are in a menu."""
    game = writer.game
    if event.topic:
        writer.head(event.topic)
        writer.say_all(map(bullet, _lines(game, event.topic)))
    else:
        writer.say(_next_step(writer))
        if game.includes(Feature.STRESS):
            writer.say(Text("If you prefer typing, start with /panic, /stress add, /condition add and /rest."))
        else:
            writer.say(Text("If you prefer typing, start with /condition add, /check and /rest."))
        writer.note(CREDIT)
    if played_by(game, writer.caller):
        writer.offer(Text("My sheet"), SheetCommand(), CHOOSE, Style.ASKED)
    elif writer.view.audience.is_gm:
        writer.offer(Text("GM panel"), GmCommand(), CHOOSE, Style.ASKED)
    else:
        writer.offer(Text("Join"), JOIN, CHOOSE, Style.ASKED)
    for topic in HelpTopic:
        if _lines(game, topic) and topic is not event.topic:
            writer.offer(topic, HelpOn(topic=topic), _TOPICS, Style.IN_MENU)
