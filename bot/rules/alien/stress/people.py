"""Who can take stress, who can panic, and who is near enough to be shaken."""

from ...core.dice import Term
from ...reading.who import why_dead
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.stats import Stat
from ...state.words import Kind, MentalTrauma, Panic
from ...text import Phrase, Text
from ..editions.edition import edition_of, injury_row

_NEVER_HAS_STRESS = {
    Kind.NPC: Text("{who} is an NPC, and so has no stress and never rolls for panic."),
    Kind.ANDROID: Text("{who} is an android, and so has no stress and never rolls for panic."),
    Kind.CREATURE: Text("{who} is a creature, and so has no stress and never rolls for panic."),
    Kind.OBJECT: Text("{who} is an object, and so has no stress and never rolls for panic."),
}


def why_never_has_stress(character: Character) -> Text | None:
    return None if character.kind is Kind.PC else _NEVER_HAS_STRESS[character.kind].given(who=character)


def why_takes_no_stress(character: Character) -> Text | None:
    broken = (
        Text("{who} is Broken, and so gains no stress and does not panic.", who=character) if character.broken else None
    )
    return why_never_has_stress(character) or why_dead(character) or broken


def shut_down(character: Character) -> bool:
    return any(injury_row(injury).shuts_down for injury in character.vitals.injuries)


def why_helpless(game: Game, character: Character) -> Text | None:
    """What keeps a character from acting at all, as a sentence."""
    if character.dead:
        return why_dead(character)
    if character.unconscious:
        return Text("{who} is Unconscious, and can do nothing.", who=character)
    if game.includes(Feature.ALIEN) and shut_down(character):
        return Text("{who} has shut down, and can do nothing.", who=character)
    if Panic.CATATONIC in game.mind_of(character).panic_responses:
        return Text("{who} is Catatonic, and can do nothing.", who=character)
    return None


def why_cannot_move(game: Game, character: Character) -> Text | None:
    helpless = why_helpless(game, character)
    return Text("{sentence} A GM can move them.", sentence=helpless) if helpless else None


def why_cannot_panic(game: Game, character: Character) -> Text | None:
    away = Text("{who} is away. To bring them back, use `/character edit away:False`.", who=character)
    return why_takes_no_stress(character) or why_helpless(game, character) or (away if character.away else None)


def bystanders(game: Game, source: Character) -> list[Character]:
    return [
        other
        for other in game.characters
        if other is not source and other.zone == source.zone and not (other.hidden or source.hidden)
        if not (why_takes_no_stress(other) or other.unconscious or other.away)
    ]


def resolve(character: Character) -> int:
    half_rounded_up = (character.stat(Stat.WITS) + character.stat(Stat.EMPATHY) + 1) // 2
    score = character.stats.get(Stat.RESOLVE, half_rounded_up + character.talents.count(Talent.SEEN_IT_ALL))
    return max(0, score - 2) if MentalTrauma.OVERWHELMED in character.mind.traumas else score


def resolve_term(character: Character) -> Term:
    name: Phrase = Stat.RESOLVE
    if MentalTrauma.OVERWHELMED in character.mind.traumas:
        name = Text("Resolve (Overwhelmed)")
    elif Talent.SEEN_IT_ALL in character.talents and Stat.RESOLVE not in character.stats:
        name = Text("Resolve (Seen It All)")
    return Term(name, -resolve(character), taken_off=True)


def resolve_guesses(game: Game, character: Character) -> dict[Stat, int]:
    derived = edition_of(game).panic.has_resolve and Stat.RESOLVE not in character.stats
    return character.guesses(Stat.WITS, Stat.EMPATHY) if derived else {}


def is_out_of_the_fight(game: Game, character: Character) -> bool:
    """A Broken NPC, a shut-down android and a creature with Speed 0 take no turns. A Broken PC keeps one, to crawl."""
    broken_by_damage = character.vitals.down_since is not None
    broken = character.broken and (game.ruleset.keeps_everyones_health or broken_by_damage)
    is_rooted = character.kind is Kind.CREATURE and not character.stat(Stat.SPEED)
    return game.includes(Feature.ALIEN) and (
        is_rooted or shut_down(character) or (character.kind is Kind.NPC and broken)
    )
