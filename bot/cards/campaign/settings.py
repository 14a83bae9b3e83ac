"""Cards for a game's settings and its GMs."""

from ...rules.campaign.gms import AddMeAsGm, GmsChanged, GmsListed
from ...rules.campaign.settings import GameSettings, SettingsShown
from ...rules.core.language import ENGLISH
from ...rules.rulesets import Feature, RulesName
from ...rules.screen.panels import ChooseLanguage
from ...rules.text import Phrase, Text, sentences
from ..characters.roster import offer_seats
from ..core.card import Group, Place, Style
from ..core.marks import role_mark, user_mark
from ..core.phrases import commas
from ..core.writer import Writer, describe


def gm_names(writer: Writer) -> Phrase:
    named = writer.view.outside_undo
    marks = [*map(user_mark, named.gm_users), *map(role_mark, named.gm_roles)]
    return commas(marks) if marks else Text("everyone with the Manage Server permission")


def who_can_make_a_gm(writer: Writer) -> Text:
    if not writer.view.outside_undo.has_named_gm:
        return Text("Anyone with the Manage Server permission is a GM here, and can make you one with /game gm.")
    return Text(
        "A GM ({names}) or anyone with the Manage Server permission can make you a GM with /game gm.",
        names=gm_names(writer),
    )


def _setting(before: Phrase, now: Phrase) -> Phrase:
    return now if before == now else sentences(before, "→", now)


_CHOOSING = Group(Text("Choose the game"), Place.LATE)
_PLAY = {
    RulesName.EVOLVED: Text("Play Evolved"),
    RulesName.FIRST: Text("Play First edition"),
    RulesName.SOULSHARDS: Text("Play Soulshards"),
    RulesName.BOTH: Text("Play both"),
}
_LANGUAGES = Group(Text("Language"), Place.FIRST)


def offer_rules(writer: Writer) -> None:
    style = Style.IN_MENU if writer.game.ruleset.is_chosen else Style.ASKED
    for rules, label in _PLAY.items():
        if rules is not writer.game.rules:
            writer.offer(label, GameSettings(rules=rules), _CHOOSING, style)


def offer_languages(writer: Writer) -> None:
    for language in writer.language.family.values():
        if language.code != writer.language.code:
            writer.offer(language, ChooseLanguage(language=language.code), _LANGUAGES, Style.IN_MENU)


_SWITCH = {True: Text("on"), False: Text("off")}


@describe.register
def _settings(event: SettingsShown, writer: Writer) -> None:
    """Each setting that matters, with its old value if it has changed, and then the next step for a new table."""
    game, before = writer.game, event.before
    rules, rules_before = game.ruleset, before.ruleset
    writer.head(Text("Settings"))
    writer.say(Text("Rules: {rules}", rules=_setting(rules_before.label, rules.label)))
    if game.includes(Feature.ALIEN) or game.stretch != before.stretch:
        stretch = Text("A stretch lasts {minutes} minutes.", minutes=_setting(before.stretch, game.stretch))
        writer.say(stretch.in_first_edition(Text("A Turn lasts {minutes} minutes.")))
    if rules.npc_numbers_are_secret:
        switch = _setting(_SWITCH[before.open], _SWITCH[game.open])
        writer.say(Text("Players see NPCs' numbers: {switch}", switch=switch))
    if game.language != before.language or game.language != ENGLISH.code:
        writer.say(Text("Language: {language}", language=writer.language))
    if game.remind_hours or before.remind_hours:
        writer.say(Text("Hours before a reminder: {hours}", hours=_setting(before.remind_hours, game.remind_hours)))
    if not rules.is_chosen:
        switch = _setting(_SWITCH[Feature.STRESS in rules_before.features], _SWITCH[game.uses_stress])
        writer.say(Text("Stress and panic: {switch}", switch=switch))
        writer.say(Text("Pick your game with a button below."))
        offer_rules(writer)
    elif not rules_before.is_chosen:
        writer.say(Text("Next, each player taps “Join”, and the GM opens the GM panel."))
        offer_seats(writer)
    elif rules.features != rules_before.features:
        writer.note(
            Text("Whatever belongs to the other game's rules is hidden, but kept. It comes back if you switch again.")
        )
    writer.shows_owed = bool(rules.features - rules_before.features)


@describe.register
def _gms_listed(event: GmsListed, writer: Writer) -> None:
    writer.say(Text("GMs: {names}", names=gm_names(writer)))
    writer.note(Text("To name another GM, give /game gm a `user` or a `role`."))


@describe.register
def _gms_changed(event: GmsChanged, writer: Writer) -> None:
    changed = commas([user_mark(event.user) if event.user else None, role_mark(event.role) if event.role else None])
    writer.head(Text("A GM steps down") if event.removed else Text("A GM is named"))
    writer.say((Text("Removed: {names}") if event.removed else Text("Added: {names}")).given(names=changed))
    writer.say(Text("GMs now: {names}", names=gm_names(writer)))
    if event.first:
        writer.say(
            Text(
                "From now on, the Manage Server permission no longer makes anyone a GM of this game. It still "
                "lets them name GMs."
            )
        )
        if writer.caller not in writer.view.outside_undo.gm_users:
            writer.offer(Text("Add me as GM too"), AddMeAsGm(), style=Style.ASKED)
