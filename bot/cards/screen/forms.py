"""A form, from a command's own fields."""

from collections.abc import Mapping

from ...rules.alien.fight.talents import TalentAdd
from ...rules.campaign.tables import GiveAttacks, TableAdd
from ...rules.characters.editing import EditSheet
from ...rules.characters.gear import GearAdd
from ...rules.characters.notes import NoteCommand
from ...rules.characters.roster import CharacterCreate
from ...rules.characters.zones import ZoneSet
from ...rules.core.command import AskFor, Command
from ...rules.core.options import AnyOf, Help, Longest, Multiline, OnlyWith, Option
from ...rules.reading.completion import Suggest, Typing
from ...rules.rulesets import Feature
from ...rules.scene.attacking import AttackCommand, FirstAttack
from ...rules.scene.called_rolls import Call
from ...rules.scene.clock import Rest, Time
from ...rules.scene.conditions import ConditionAdd
from ...rules.scene.damage_rolls import DealDamage
from ...rules.scene.journeys import DayTravel
from ...rules.screen.panels import XENOMORPH_KINDS, AddNpc, NpcKind
from ...rules.state.game import Game
from ...rules.state.stats import Stat
from ...rules.text import Sense, Text, Word
from ..core.card import MENU_OPTIONS, TICKED, Form, FormField
from ..core.writer import Writer

_LABELS = {
    "name": Text("Name"),
    "who": Sense("a form's field for characters", "Who"),
    "topic": Text("Topic"),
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
    "reduction": Text("Reduction").in_alien(Sense("a form's field", "Armour")),
    "pool": Sense("of Grit or Energy", "Pool"),
    "duration": Text("How long"),
    "safe": Text("Safe"),
    "condition": Text("Condition"),
    "tier": Text("Tier"),
    "tiers": Text("Tier"),
    "detail": Text("Emotion or part"),
    "part": Text("Part"),
    "item": Text("Item"),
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
    "days": Text("Days"),
    "slick": Text("Slick"),
    "every": Text("How often"),
    "versus": Text("Opponent"),
    "zones": Text("Zones"),
    "row": Text("Attack"),
    "give": Text("Hand it to"),
    "air": Text("Air"),
    "deeds": Text("What I did"),
}
_TITLES: dict[type[Command], Text] = {
    CharacterCreate: Text("Join"),
    EditSheet: Text("Edit"),
    AddNpc: Text("Add NPC"),
    GiveAttacks: Text("Add attacks"),
    Call: Text("Call a roll"),
    Rest: Sense("verb", "Rest"),
    Time: Text("Pass time"),
    TableAdd: Text("Add a table"),
    ZoneSet: Text("Set a zone"),
    DealDamage: Text("Damage"),
    AttackCommand: Text("Attack"),
    FirstAttack: Text("Attack"),
    DayTravel: Text("Travel"),
    ConditionAdd: Text("Add a condition"),
    GearAdd: Text("Add gear"),
    TalentAdd: Text("Add a talent"),
    NoteCommand: Text("Add a note"),
}


def form_for(writer: Writer, asked: AskFor, values: Mapping[str, str], submit: Command) -> Form:
    command = asked.command
    options = {option.name: option for option in command.options}
    fields = tuple(
        _field(writer, command, options[name], values.get(name, ""))
        for name in asked.asks.split(",")
        if _is_played(writer, options[name]) or values.get(name)
    )
    title = _TITLES.get(type(command)) or command.title or f"/{command.slash}"
    return Form(writer.language.say(title), fields, submit)


def _field(writer: Writer, command: Command, option: Option, value: str) -> FormField:
    say, longest = writer.language.say, option.marker(Longest)
    starts_ticked = value == TICKED if value else bool(getattr(command, option.field))
    return FormField(
        option.name,
        say(_LABELS.get(option.name, option.name)),
        say(option.marker(Help) or ""),
        value,
        option.required,
        multiline=option.marker(Multiline) is not None or option.name == "text",
        choices=_choices(writer, command, option, value),
        longest=longest.length if longest else None,
        ticked=starts_ticked if option.takes is bool else None,
        several=option.marker(AnyOf) is not None,
    )


def _is_played(writer: Writer, option: Option) -> bool:
    only_with = option.marker(OnlyWith)
    return only_with is None or writer.game.includes(only_with.feature)


def _belongs_to(game: Game, word: Word) -> bool:
    if word in (NpcKind.ANDROID, *XENOMORPH_KINDS):
        return game.includes(Feature.ALIEN)
    return not isinstance(word, Stat) or game.plays_stat(word)


def _choices(writer: Writer, command: Command, option: Option, value: str) -> tuple[tuple[str, str], ...]:
    """A form has no autocomplete, so a short closed list is a menu."""
    say = writer.language.say
    if ticks := option.marker(AnyOf):
        return tuple((word.value, say(word)) for word in ticks.words)
    if option.choices:
        return tuple((word.value, say(word)) for word in option.choices if _belongs_to(writer.game, word))
    source = option.marker(Suggest)
    if source is None or source.free_text or option.name == "detail":
        return ()
    names = source.offers(
        Typing(writer.game, writer.language, writer.caller, "", {"who": getattr(command, "who", None) or ""})
    )
    # A menu could not show what was typed before, if that is not one of its entries.
    is_a_menu = len(names) <= MENU_OPTIONS and (not value or value in names)
    return tuple((name, name) for name in names) if is_a_menu else ()
