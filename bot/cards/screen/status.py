"""The status card, the board, and a character's sheet."""

from collections import Counter

from ...rules.alien.androids import is_secret_android
from ...rules.alien.editions.edition import edition_of, held_rows, injury_row, traits_of
from ...rules.alien.fight.creatures import will_rise
from ...rules.alien.fight.health import armour
from ...rules.alien.stress.people import resolve, resolve_guesses
from ...rules.alien.survival.air import is_on_own_air
from ...rules.core.view import PublicNpc
from ...rules.rulesets import Feature
from ...rules.scene.initiative import current_seat, fighters
from ...rules.screen.reads import ConditionsShown, SheetShown, StatusShown, TrackerShown
from ...rules.state.afflictions import NO_AIR, Condition
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Listed, Phrase, Text, sentences
from ..alien.fight.gear import talents_in_full
from ..alien.fight.health import health_level
from ..alien.fight.injuries import injuries_in_full, offer_help
from ..alien.stress.level import panic_tone
from ..alien.stress.skills import offer_calming
from ..alien.survival import air_level
from ..characters.gear import thing_in_full
from ..characters.notes import note_line
from ..characters.roster import say_who_and_where
from ..characters.zones import zone_lacks
from ..core.phrases import BROKEN, bar, bracketed, bullet, captioned, commas, dotted, in_bold, stat_list, upper
from ..core.writer import Writer, describe
from ..scene.clock import session_time
from ..scene.conditions import offer_standing
from ..scene.owed import OWED
from ..scene.turns import initiative_of
from ..soulshards.effects import conditions_in_brief, conditions_in_full, grit_bar, pool_levels
from ..soulshards.ways_out import offer_to_help


def has_stress(game: Game, character: Character) -> bool:
    return game.includes(Feature.STRESS) and character.kind is Kind.PC and not character.dead


def _states(character: Character) -> list[Phrase]:
    return [
        state
        for state, holds in (
            (BROKEN, character.broken),
            (Text("away"), character.away),
            (Text("hidden"), character.hidden),
        )
        if holds
    ]


def troubles_of(game: Game, character: Character) -> list[Phrase]:
    if character.dead:
        return [Text("seems dead, and will rise") if will_rise(character) else upper(Condition.DEAD)]
    mind = character.mind
    troubles = [*_states(character), *map(upper, held_rows(game, character)), *mind.stress_responses, *mind.traumas]
    if mind.marked:
        troubles.append(Text("must roll for trauma after the session"))
    troubles += _harm_in_brief(character) + conditions_in_brief(character)
    if is_on_own_air(game, character) and NO_AIR not in character.body.tiers:
        troubles.append(air_level(character))
    if beside := game.adjacent_to(character):
        troubles.append(Text("right beside {names}", names=Listed(beside)))
    return troubles


def _harm_in_brief(character: Character) -> list[Phrase]:
    vitals = character.vitals
    harm: list[Phrase] = [Text("DYING")] if vitals.deadliest else []
    harm += map(injury_row, vitals.injuries)
    burning = {
        Text("on fire"): vitals.fire_dice,
        Text("burning with acid"): vitals.acid_dice,
        Text("last breath"): vitals.fall,
    }
    return harm + [state for state, holds in burning.items() if holds]


def shows_health(game: Game, character: Character) -> bool:
    """Whether to show Health. A table that has not chosen its rules may keep it on paper, until it is used here."""
    if isinstance(character, PublicNpc):
        return not character.dead and (character.hurt or character.kind is not Kind.OBJECT)
    used = character.vitals.down_since is not None or (character.vitals.damage and not character.broken)
    in_use = game.ruleset.keeps_everyones_health or used or Stat.HEALTH in character.stats
    return (
        game.includes(Feature.ALIEN)
        and bool(in_use)
        and not character.dead
        and (character.kind is not Kind.OBJECT or bool(used))
    )


@describe.register
def _status(event: StatusShown, writer: Writer) -> None:
    writer.head(Text("Board") if event.live else Text("Status"), as_title=True)
    writer.shows_owed = True
    if event.live:
        writer.note(Text("The newest board keeps itself up to date."))
    say_everyone(writer)


def say_everyone(writer: Writer) -> None:
    game = writer.game
    if not game.characters:
        writer.say(Text("Nobody has joined yet. Use /start to begin."))
    if game.includes(Feature.ALIEN) and game.ruleset.is_chosen and game.clock > game.session_began:
        writer.say(session_time(game))
    for zone in [*game.zones, None]:
        present = [character for character in game.characters if character.zone == (zone.id if zone else None)]
        if zone and (present or zone_lacks(zone)):
            writer.head(dotted([zone, *zone_lacks(zone)]), stands_alone=True)
        elif present and game.zones:
            writer.head(Text("No zone"))
        for character in present:
            _status_lines(writer, character)


@describe.register
def _tracker(event: TrackerShown, writer: Writer) -> None:
    game, combat = writer.game, writer.game.combat
    if combat is None:
        writer.head(Text("The combat is over"))
        return
    writer.head(Text("Combat, round {number}", number=combat.round))
    for seat, who in fighters(game, combat):
        marker = "▶" if seat is current_seat(combat) else "✓" if seat.acted else "○"
        level = health_level(game, who) if shows_health(game, who) else None
        stress = sentences(Text("Stress"), who.mind.stress) if has_stress(game, who) else None
        writer.say(
            dotted(
                [
                    sentences(marker, initiative_of(combat, seat), in_bold(who)),
                    level,
                    stress,
                    *pool_levels(who, [Stat.GRIT]),
                ]
            )
        )
        if troubles := troubles_of(game, who):
            writer.say(sentences("↳", commas(troubles)))
    writer.note(Text("This card keeps itself up to date."))


def _status_lines(writer: Writer, who: Character) -> None:
    level = health_level(writer.game, who) if shows_health(writer.game, who) else None
    if has_stress(writer.game, who):
        writer.say(dotted([sentences(bar(who.mind.stress), who.mind.stress, in_bold(who)), level]))
        for row in held_rows(writer.game, who):
            writer.raise_tone(panic_tone(row))
    else:
        writer.say(dotted([bracketed(in_bold(who), None if who.kind is Kind.PC else who.kind), level]))
    if who.body.pools and not who.dead:
        writer.say(sentences(grit_bar(who), dotted(pool_levels(who))))
    if troubles := troubles_of(writer.game, who):
        writer.say(sentences("↳", commas(troubles)))
    offer_standing(writer, who)
    offer_calming(writer, who)
    if who.kind is Kind.PC:
        offer_help(writer, who)
        offer_to_help(writer, who)


def _say_health_and_gear(writer: Writer, who: Character) -> None:
    game = writer.game
    if shows_health(game, who):
        writer.say(
            dotted([health_level(game, who), sentences(Stat.ARMOUR, armour(game, who)) if armour(game, who) else None])
        )
    if is_on_own_air(game, who):
        writer.say(bracketed(Text("{who} now breathes their own supply", who=who), air_level(who)))
    writer.say_all(injuries_in_full(who))
    if who.arms.table:
        writer.say(Text("Attacks: {table}", table=who.arms.table))
    writer.say_all(bullet(thing_in_full(game, thing)) for thing in who.gear)
    writer.say_all(map(bullet, talents_in_full(game, who)))


@describe.register
def _sheet(event: SheetShown, writer: Writer) -> None:
    """All of a character that the view holds: stats, stress, Health, gear, conditions, notes and what is due."""
    who = event.who
    writer.head(dotted([who, *_states(who)]), who)
    say_who_and_where(writer, who)
    if who.stats:
        writer.say(stat_list(who.stats))
    if is_secret_android(writer.view.outside_undo, who):
        writer.say(Text("Secretly an android. Only GMs see this."))
    if has_stress(writer.game, who):
        stress = sentences(Text("Stress"), bar(who.mind.stress), who.mind.stress)
        writer.say(
            dotted(
                [stress, sentences(Stat.RESOLVE, resolve(who)) if edition_of(writer.game).panic.has_resolve else None]
            )
        )
        writer.say_all(
            bullet(captioned(trait, trait.effect) if trait.effect else trait) for trait in traits_of(writer.game, who)
        )
        if who.mind.marked:
            writer.say(Text("This character rolls for trauma when the session ends."))
        writer.note_guesses(who, resolve_guesses(writer.game, who))
    _say_health_and_gear(writer, who)
    writer.say_all(pool_levels(who))
    writer.say_all(conditions_in_full(writer, who))
    writer.say_all(map(note_line, who.notes))
    if owed := Counter(type(prompt.debt) for prompt in writer.game.owed_by(who)):
        counts = commas(sentences(OWED[kind].name, f"×{count}") for kind, count in owed.items())
        writer.say(Text("Still to do: {counts}", counts=counts))


@describe.register
def _conditions(event: ConditionsShown, writer: Writer) -> None:
    writer.head(event.who, event.who)
    writer.say_all(list(conditions_in_full(writer, event.who)) or [Text("No conditions.")])
    offer_standing(writer, event.who)
