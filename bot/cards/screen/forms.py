"""A form, from a command's own fields."""

from collections.abc import Mapping

from ...rules.alien.fight.declaring import AttackCommand
from ...rules.campaign.tables import TableAdd
from ...rules.characters.roster import CharacterCreate, EditSheet
from ...rules.characters.zones import ZoneSet
from ...rules.core.command import AskFor, Command
from ...rules.core.options import Help, Multiline, OnlyWith, Option
from ...rules.reading.completion import Suggest, Typing
from ...rules.scene.called_rolls import Call
from ...rules.scene.clock import Rest, Time
from ...rules.scene.damage_rolls import DealDamage
from ...rules.screen.panels import AddNpc
from ...rules.state.stats import Stat
from ...rules.text import Sense, Text
from ..core.card import MENU_OPTIONS, Form, FormField
from ..core.writer import Writer

_LABELS = {
    "name": Text("Name"),
    "stats": Text("Stats"),
    "attacks": Text("Attacks"),
    "zone": Text("Zone"),
    "to": Text("Zone"),
    "kind": Text("Kind"),
    "rows": Text("Rows"),
    "skill": Text("Skill"),
    "modifier": Text("Modifier"),
    "dl": Text("DL"),
    "reason": Text("Reason"),
    "injury": Text("Amount"),
    "amount": Text("Amount"),
    "dice": Text("Dice"),
    "reduction": Text("Reduction"),
    "pool": Sense("of Grit or Energy", "Pool"),
    "duration": Text("How long"),
    "safe": Text("Safe"),
    "condition": Text("Condition"),
    "tier": Text("Tier"),
    "tiers": Text("Tier"),
    "detail": Text("Emotion or part"),
    "part": Text("Part"),
    "item": Text("Thing"),
    "talent": Text("Talent"),
    "text": Text("Text"),
    "secret": Text("Secret"),
    "food": Text("Food"),
    "water": Text("Water"),
    "sleep": Text("Sleep"),
    "cover": Text("Cover"),
    "exit": Text("Exit"),
    "hidden": Text("Hidden"),
    "range": Text("Range"),
    "aim": Text("Aim"),
    "target": Text("Target"),
    "weapon": Text("Weapon"),
}
_TITLES: dict[type[Command], Text] = {
    CharacterCreate: Text("Join"),
    EditSheet: Text("Edit"),
    AddNpc: Text("Add NPC"),
    Call: Text("Call a roll"),
    Rest: Sense("verb", "Rest"),
    Time: Text("Pass time"),
    TableAdd: Text("Add a table"),
    ZoneSet: Text("Set a zone"),
    DealDamage: Text("Damage"),
    AttackCommand: Text("Attack"),
}


def form_for(writer: Writer, asked: AskFor, values: Mapping[str, str], submit: Command) -> Form:
    command, say = asked.command, writer.language.say
    options = {option.name: option for option in command.options}
    fields = tuple(
        FormField(
            name,
            say(_LABELS[name]),
            say(options[name].marker(Help) or ""),
            values.get(name, ""),
            options[name].required,
            multiline=options[name].marker(Multiline) is not None or name == "text",
            choices=_choices(writer, command, options[name]),
        )
        for name in asked.asks.split(",")
        if _is_played(writer, options[name])
    )
    return Form(say(_TITLES.get(type(command)) or command.title or command.help), fields, submit)


def _is_played(writer: Writer, option: Option) -> bool:
    only_with = option.marker(OnlyWith)
    return only_with is None or writer.game.includes(only_with.feature)


def _choices(writer: Writer, command: Command, option: Option) -> tuple[tuple[str, str], ...]:
    """A form has no autocomplete, so a short closed list is a menu."""
    say = writer.language.say
    if option.takes is bool:
        return ("True", say(Text("Yes"))), ("False", say(Text("No")))
    if option.choices:
        return tuple(
            (word.value, say(word))
            for word in option.choices
            if not isinstance(word, Stat) or writer.game.plays_stat(word)
        )
    source = option.marker(Suggest)
    if source is None or source.free_text or option.name == "detail":
        return ()
    names = source.offers(
        Typing(writer.game, writer.language, writer.caller, "", {"who": getattr(command, "who", None) or ""})
    )
    return tuple((name, name) for name in names) if len(names) <= MENU_OPTIONS else ()
