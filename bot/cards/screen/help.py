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
        (Text("/start posts the welcome card: choose the game there, and tap Join."), None),
        (Text("/sheet is your character, with every roll and action in its menus."), None),
        (Text("Harder and Easier change the next roll from your sheet."), None),
        (Text("When something is asked of you, you are pinged and get a button."), None),
        (Text("/dice rolls any dice, with no character."), None),
    ],
    HelpTopic.PANIC: [
        (Text("/panic rolls for panic. When the GM calls for it, just tap your button."), Feature.STRESS),
        (Text("/stress add gains stress, and /calm stops someone's panic."), Feature.STRESS),
        (Text("/rest proposes a rest, which takes off stress and heals."), Feature.STRESS),
        (Text("/roll makes a skill roll. /odds shows the chances first."), Feature.STRESS),
    ],
    HelpTopic.CONDITIONS: [
        (Text("/condition add puts on a condition, and the bot runs it from there."), None),
        (Text("/check rolls d12s with every penalty. /damage and /wound take a blow."), Feature.SOULSHARDS),
        (Text("/day log records a day that fell short, and the GM's /day end settles it."), Feature.SOULSHARDS),
        (Text("/rules explains any table, response or condition."), None),
    ],
    HelpTopic.FIGHT: [
        (Text("The GM starts a combat. Each turn's card pings its player, and carries their actions."), None),
        (Text("/attack runs the roll, the defence, the damage and the ammo."), Feature.ALIEN),
        (Text("/gear add carries a weapon, and /aid gives first aid."), Feature.ALIEN),
    ],
    HelpTopic.GM: [
        (Text("/gm is your private panel: pick characters once, then act on them."), None),
        (Text("/call asks for a skill roll."), None),
        (Text("/panic with who calls for panic rolls."), Feature.STRESS),
        (Text("Make a character hidden, and no player can see it until /reveal."), None),
        (Text("/note with secret hands out an agenda."), None),
        (Text("/undo takes back a slip, and /log says why something changed."), None),
    ],
    HelpTopic.CAMPAIGN: [
        (Text("/recap tells the session so far, and /session end closes it."), None),
        (Text("/nudge pings whoever the game is waiting for."), None),
        (Text("/board posts a status card that keeps itself up to date."), None),
        (Text("/game settings has the rules, the language and reminders. /game export keeps a copy."), None),
    ],
}


def _lines(game: Game, topic: HelpTopic) -> list[Text]:
    return [line for line, needs in _HELP[topic] if needs is None or game.includes(needs)]


def _next_step(writer: Writer) -> Text:
    if played_by(writer.game, writer.caller):
        return Text("Next: tap My sheet. All that you can do is there.")
    if not writer.view.audience.is_gm:
        return Text("Next: tap Join. A name is enough.")
    if writer.game.ruleset.is_chosen and writer.game.characters:
        return Text("Next: tap GM panel, pick someone, and act on them.")
    return Text("Next: /start lets you choose the game, and lets your players join.")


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
