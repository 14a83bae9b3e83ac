"""/rules: what can be looked up."""

from typing import Annotated

from ..alien.editions.edition import INJURY_TABLES, edition_of
from ..alien.editions.rows import InjuryRow, ResponseRow
from ..alien.survival.air import air_is_a_supply
from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Help
from ..reading.completion import Suggest
from ..reading.condition_words import conditions_called
from ..reading.gear import ways_in_any
from ..reading.kit_names import kit_named_in
from ..reading.matching import match_word, spellings_in, words_fitting
from ..reading.spelling import fold, fold_word
from ..rulesets import Feature
from ..soulshards.emotions import Stance
from ..state.afflictions import Condition, HouseCondition
from ..state.fight.gear import Kit
from ..state.fight.talents import Talent
from ..state.game import Game
from ..text import Sense, Text, Word
from .glossary import GlossaryTerm, glossary_of


class Chapter(Word):
    PANIC = "panic", Text("Panic")
    STRESS = "stress", Text("Stress")
    STRESS_RESPONSES = "stress responses", Text("Stress responses")
    REST = "rest", Sense("noun", "Rest")
    RESOLVE = "resolve", Text("Resolve")
    BROKEN = "broken", Text("Broken")
    CHECKS = "checks", Text("Checks")
    DAMAGE = "damage", Text("Damage")
    WOUND_TABLE = "wound table", Text("Wound table")
    TURNS = "turns", Text("Turns")
    DAYS = "days", Text("Days")
    SKILL_ROLLS = "skill rolls", Text("Skill rolls")
    PUSHING = "pushing", Text("Pushing")
    CALMING = "calming", Text("Calming")
    SUPPLIES = "supplies", Text("Supplies")
    INITIATIVE = "initiative", Text("Initiative")
    MENTAL_TRAUMAS = "mental traumas", Text("Mental traumas")
    ZONES = "zones", Text("Zones")

    HEALTH = "health", Text("Health")
    ATTACKS = "attacks", Text("Attacks")
    GEAR = "gear", Text("Gear")
    INJURIES = "injuries", Text("Critical injuries")
    DYING = "dying", Text("Death rolls")
    FIRST_AID = "first aid", Text("First aid")
    ANDROIDS = "androids", Text("Androids")
    HAZARDS = "hazards", Text("Hazards")
    CREATURES = "creatures", Text("Creatures")
    TALENTS = "talents", Text("Talents")
    TRAVEL = "travel", Text("Travel")
    HARDSHIPS = "hardships", Text("Hardships")
    AIR = "air", Text("Air")
    OPPOSED_ROLLS = "opposed rolls", Text("Opposed rolls")
    STEALTH = "stealth", Text("Stealth")
    UP_CLOSE = "up close", Text("Up close")
    STORY_POINTS = "story points", Text("Story Points")
    XP = "xp", Text("XP")


_OTHER_NAMES = {
    Chapter.REST: Sense("other names for a topic of the rules", "resting, sleep, recovery, healing"),
    Chapter.GEAR: Sense("other names for a topic of the rules", "equipment, weapons, items"),
    Chapter.HEALTH: Sense("other names for a topic of the rules", "hit points, hp, armour, armor"),
    Chapter.INJURIES: Sense("other names for a topic of the rules", "injury, injuries, crits"),
    Chapter.DYING: Sense("other names for a topic of the rules", "dying, death saves"),
    Chapter.ATTACKS: Sense("other names for a topic of the rules", "combat, fighting, shooting"),
    Chapter.SUPPLIES: Sense("other names for a topic of the rules", "supply, supply roll, ammo, consumables"),
    Chapter.CREATURES: Sense("other names for a topic of the rules", "monster, monsters, xenomorph, xenomorphs"),
    Chapter.ANDROIDS: Sense("other names for a topic of the rules", "synthetic, synthetics, robot"),
    Chapter.STEALTH: Sense("other names for a topic of the rules", "sneaking, hiding, ambush, surprise"),
    Chapter.XP: Sense("other names for a topic of the rules", "experience, experience points"),
}
_D12_CHAPTERS = (Chapter.CHECKS, Chapter.DAMAGE, Chapter.WOUND_TABLE, Chapter.TURNS, Chapter.DAYS, Chapter.TRAVEL)
_COMMON_CHAPTERS = (Chapter.REST, Chapter.ZONES, Chapter.INITIATIVE, Chapter.ATTACKS, Chapter.GEAR)

Topic = Chapter | Condition | HouseCondition | ResponseRow | Talent | Kit | InjuryRow


class RulesShown(Event, public=True):
    topics: tuple[Topic, ...]  # Several only if a house condition shares its name with another topic.


class TermShown(Event, public=True):
    term: GlossaryTerm


def topics_of(game: Game) -> list[Topic]:
    edition = edition_of(game)
    topics: list[Topic] = [
        chapter
        for chapter in Chapter
        if chapter is not Chapter.AIR or air_is_a_supply(game)
        if chapter in _COMMON_CHAPTERS
        or game.includes(Feature.SOULSHARDS if chapter in _D12_CHAPTERS else Feature.ALIEN)
    ]
    topics += [condition for condition in game.conditions if game.plays_affliction(condition)]
    if game.includes(Feature.ALIEN):
        topics += [*edition.traits.values(), *edition.talents, *Kit, *INJURY_TABLES[edition.injuries.table]]
    return topics


def _by_another_name(draft: Draft, typed: str, topics: list[Topic]) -> Topic | None:
    language = draft.language
    chapters = (chapter for chapter, ways in _OTHER_NAMES.items() if fold(typed) in ways_in_any(language, ways))
    meant: list[Topic | None] = [*chapters, *conditions_called(language, typed), kit_named_in(language, typed)]
    return next((topic for topic in meant if topic in topics), None)


class Rules(Action, slash="rules", access=Access.ANYONE, mode=Mode.READ):
    help = Help("Look up a term, table, response or condition")

    topic: Annotated[
        str, Help("What to look up"), Suggest(lambda typing: [*topics_of(typing.game), *glossary_of(typing.game)])
    ]

    def apply(self, draft: Draft) -> None:
        topics, say = topics_of(draft.game), draft.language.say
        # A topic says more than a glossary term, so a term is meant only if no topic fits or its whole name was typed.
        terms = glossary_of(draft.game)
        fits = words_fitting(draft.language, self.topic, topics)
        is_a_whole_term = any(fold_word(self.topic) == fold_word(say(term)) for term in terms)
        in_glossary = is_a_whole_term or not fits
        fitting_terms = words_fitting(draft.language, self.topic, terms)
        if Condition.EMOTIONAL in topics and fold_word(self.topic) in spellings_in(draft.language, Stance):
            draft.report(RulesShown((Condition.EMOTIONAL,)))
            return
        if not (fits or fitting_terms) and (other := _by_another_name(draft, self.topic, topics)):
            draft.report(RulesShown((other,)))
            return
        candidates: list[Topic | GlossaryTerm] = [*(terms if in_glossary else ()), *topics]
        found = match_word(draft.language, self.topic, candidates, Text("There is no topic called {typed}."))
        if isinstance(found, GlossaryTerm):
            draft.report(TermShown(found))
        else:
            draft.report(RulesShown(tuple(topic for topic in topics if fold(say(topic)) == fold(say(found)))))
