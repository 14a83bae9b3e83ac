"""Counting XP when a session has ended."""

from typing import Annotated

from ..core.command import Access, ask_for
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import AnyOf, Help
from ..core.refusal import Refusal
from ..reading.matching import match_word
from ..reading.spelling import COMMAS, tidy
from ..rulesets import Feature
from ..state.character import Character
from ..state.stats import Stat
from ..text import Text, Word


class Deed(Word):
    """Each is worth 1 XP."""

    TOOK_PART = "took part", Text("I took part in the session")
    AGENDA = "agenda", Text("I risked or gave up something for my agenda")
    BUDDY = "buddy", Text("I risked my life for my buddy")
    RIVAL = "rival", Text("I stood up to my rival")
    PANIC = "panic", Text("I made a panic roll")
    DANGER = "danger", Text("I overcame a danger")
    DISCOVERY = "discovery", Text("I made an important discovery")
    FEAT = "feat", Text("I did something extraordinary")
    MONEY = "money", Text("I earned money")


class XpCounted(CharacterEvent):
    deeds: tuple[Deed, ...]
    before: int
    after: int


class CountXp(Action, tap="xp", access=Access.PLAYER, needs=Feature.ALIEN):
    title = Text("Count my XP")

    character: int = 0  # With none, it is the caller's.
    deeds: Annotated[str | None, AnyOf(list(Deed)), Help("Tick all that are true. Each is worth 1 XP")] = None

    def is_live(self, draft: Draft) -> bool:
        return any(who.mind.has_xp_to_count for who in draft.game.characters)

    def form_values(self, draft: Draft) -> dict[str, str]:
        panicked = self._counting_for(draft).mind.rolled_panic_last_session
        return {"deeds": ",".join([Deed.TOOK_PART, Deed.PANIC] if panicked else [Deed.TOOK_PART])}

    def apply(self, draft: Draft) -> None:
        character = self._counting_for(draft)
        by_id = {deed.value: deed for deed in Deed}
        unknown = Text("{typed} is not on the list of things that earn XP.")
        typed = filter(None, map(tidy, COMMAS.split(self.deeds or "")))
        deeds = tuple(
            dict.fromkeys(by_id.get(word) or match_word(draft.language, word, Deed, unknown) for word in typed)
        )
        before = character.stat(Stat.XP)
        character.set_stat(Stat.XP, before + len(deeds))
        character.mind.has_xp_to_count = character.mind.rolled_panic_last_session = False
        draft.report(XpCounted(character, deeds, before, character.stat(Stat.XP)))

    def _counting_for(self, draft: Draft) -> Character:
        named = [draft.controlled(self.character)] if self.character else draft.game.characters
        uncounted = [who for who in named if who.mind.has_xp_to_count and draft.controls(who)]
        own = [who for who in uncounted if self.character or who.player == draft.user]
        if len(own) == 1:
            return own[0]
        if uncounted:
            offers = [(who, ask_for(CountXp, "deeds", character=who.id)) for who in own or uncounted]
            raise Refusal(Text("Whose XP do you want to count?"), offers)
        raise Refusal(Text("You have no XP left to count. Each player character counts once, when a session ends."))
