"""The status board and a character's sheet."""

from ..rules.conditions.tiers import pool_size
from ..rules.reads import SheetShown, StatusShown
from ..rules.state import Character, Game
from ..rules.stress.people import resolve, resolve_guesses
from ..rules.stress.responses import held_by
from ..rules.terms import Kind
from .combat import show_order
from .conditions.texts import brief, in_full
from .conditions.tiers import offer_standing
from .effects import EFFECTS, panic_tone
from .phrases import bar, stat_title
from .roster import KINDS, describe_character, zone_features
from .skills import offer_calming
from .writer import Writer, tell


def _has_stress(game: Game, character: Character) -> bool:
    return game.uses_stress and character.kind is Kind.PC and not character.dead


def _states(character: Character) -> list[str]:
    return [state for state, holds in (("Broken", character.broken), ("away", character.away)) if holds]


@tell.register
def _status(event: StatusShown, card: Writer) -> None:
    game = card.game
    card.shows_owed = True
    card.fixed_title = True
    show_order(card)
    if event.live:
        card.title = "Board"
        card.note("The newest board keeps itself up to date.")
    if not game.characters:
        card.say("Nobody is here yet. Join with /character create.")
    for zone in [*game.zones, None]:
        present = [each for each in game.characters if each.zone == (zone.id if zone else None)]
        if zone and (present or zone_features(zone)):
            card.head(" · ".join([zone.name, *zone_features(zone)]))
        elif present and game.zones:
            card.head("No zone")
        for character in present:
            _status_lines(card, character)


def _status_lines(card: Writer, character: Character) -> None:
    mind, troubles = character.mind, _states(character)
    if _has_stress(card.game, character):
        card.say(f"{character.name} {bar(mind.stress)} {mind.stress}")
        troubles += [*(each.upper() for each in mind.panic_responses), *mind.stress_responses, *mind.traumas]
        troubles += ["trauma roll to come"] if mind.marked else []
        for response in mind.panic_responses:
            card.darken(panic_tone(response))
    else:
        card.say(character.name + ("" if character.kind is Kind.PC else f" ({KINDS[character.kind]})"))
    troubles = brief(character) if character.dead else troubles + brief(character)
    offer_standing(card, character)
    offer_calming(card, character)
    if troubles:
        card.say(f"↳ {', '.join(troubles)}")


@tell.register
def _sheet(event: SheetShown, card: Writer) -> None:
    who = event.who
    card.head(" · ".join([who.name, *_states(who)]), who)
    describe_character(card, who)
    if card.table.is_gm and who.id in card.table.backstage.secret_androids and who.kind is not Kind.ANDROID:
        card.say("Secretly an android. Only GMs see this.")
    if _has_stress(card.game, who):
        card.say(f"Stress {bar(who.mind.stress)} {who.mind.stress} · Resolve {-resolve(who).value}")
        card.say_all(f"• {response}: {EFFECTS[response]}" for response in held_by(who))
        if who.mind.marked:
            card.say("Rolls for trauma when the session ends.")
        card.note_guesses(who, resolve_guesses(who))
    card.say_all(f"{stat_title(pool)} {left}/{pool_size(who, pool)}" for pool, left in who.body.pools.items())
    card.say_all(in_full(card.game, who))
    if owed := [prompt.owed for prompt in card.game.open_prompts if prompt.character == who.id]:
        counts = ", ".join(f"{kind} ×{owed.count(kind)}" for kind in dict.fromkeys(owed))
        card.say(f"Owes: {counts}. /status has the buttons.")
