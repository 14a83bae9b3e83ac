"""Supply rolls, for a rating on the sheet or in a thing that is carried."""

from typing import Annotated

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import LEVEL, Help, OneOf
from ...core.refusal import Refusal
from ...reading.completion import Suggest, Typing, Who
from ...reading.gear import ways_in_any
from ...reading.matching import by_ref, match_word
from ...reading.spelling import fold
from ...reading.who import select, why_dead
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.gear import Thing
from ...state.fight.talents import Talent
from ...state.stats import POWER_IN_ALIEN, SUPPLIES, TWITCHY_SUPPLIES, Stat
from ...text import Phrase, Text
from ..editions.edition import talent_rules
from .pools import TALENT_DICE

MOST_DICE = 6


class SupplyRolled(CharacterEvent):
    supply: Stat
    thing: Thing | None
    dice: tuple[int, ...]
    before: int
    after: int
    talent: Talent | None = None


def roll_supply(
    draft: Draft,
    character: Character,
    source: Stat | Thing,
    rating: int | None = None,
    told_as: type[SupplyRolled] = SupplyRolled,
) -> None:
    thing = source if isinstance(source, Thing) else None
    supply = source if isinstance(source, Stat) else source.supply
    assert supply
    if rating is None:
        rating = thing.left if thing else character.stat(supply)
    count = min(rating, MOST_DICE)
    talent = next(
        (talent for talent, rule in talent_rules(draft.game, character).items() if rule.saves is supply), None
    )
    dice = draft.dice.pool(max(1, count - TALENT_DICE) if talent and count else count, 6)
    left = rating - dice.count(1)
    if thing:
        thing.left, thing.full = left, max(thing.full, rating)
    else:
        character.set_stat(supply, left)
    draft.report(told_as(character, supply, thing, dice, rating, left, talent))


def _supplies(typing: Typing) -> list[Phrase]:
    return [*SUPPLIES, *(thing for who in typing.subjects() for thing in who.gear if thing.supply)]


class Supply(Action, slash="supply", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: make a supply roll")
    title = Text("Supply rolls")

    kind: Annotated[str, Help("Air, ammo, power, food, water, or a thing that is carried"), Suggest(_supplies)]
    who: Who = None
    rating: Annotated[int | None, LEVEL, Help("How much of it you have now. The bot keeps this on your sheet")] = None

    def apply(self, draft: Draft) -> None:
        def obstacle(character: Character) -> Text | None:
            source = self._source(draft, character)
            if isinstance(source, Stat) and self.rating is None and source not in character.stats:
                return Text(
                    "The sheet does not say how much {supply:lower} {who} has. Give it with `rating`.",
                    who=character,
                    supply=source,
                )
            return why_dead(character)

        for character in select(draft, self.who).unless(obstacle):
            roll_supply(draft, character, self._source(draft, character), self.rating)

    def _source(self, draft: Draft, character: Character) -> Stat | Thing:
        things = [thing for thing in character.gear if thing.supply]
        sources: list[Stat | Thing] = [*things, *SUPPLIES]
        unknown = Text("There is no supply called {typed}.")
        is_power = fold(self.kind) in ways_in_any(draft.language, POWER_IN_ALIEN)
        typed = (
            Stat.POWER.value if is_power and all(fold(thing.name) != fold(self.kind) for thing in things) else self.kind
        )
        source = by_ref(typed, things) or match_word(draft.language, typed, sources, unknown)
        # With no rating of that kind on the sheet, the one thing that holds it is meant.
        holders = [thing for thing in things if thing.supply is source]
        return holders[0] if len(holders) == 1 and holders[0].supply not in character.stats else source


class TwitchySupply(Action, tap="supply", access=Access.PLAYER, needs=Feature.ALIEN):
    character: int
    due: int
    kind: Annotated[Stat, OneOf(TWITCHY_SUPPLIES)]
    thing: int = 0

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        return character is not None and self.due in character.mind.supply_rolls_due

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        source = character.thing(self.thing) if self.thing else self.kind if self.kind in character.stats else None
        if self.due not in character.mind.supply_rolls_due or character.dead or source is None:
            raise Refusal(
                Text("{who} no longer has to make that supply roll. Use /supply to make another.", who=character)
            )
        character.mind.supply_rolls_due.remove(self.due)
        roll_supply(draft, character, source)
