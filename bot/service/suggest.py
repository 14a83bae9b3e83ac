"""Autocomplete. Each source gives the candidates for one kind of option."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..cards.effects import PANIC_REASONS, STRESS_REASONS
from ..cards.guide import rule_topics
from ..rules.conditions.by_hand import condition_names
from ..rules.conditions.checks import KINDS
from ..rules.conditions.parts import woundable_parts
from ..rules.conditions.tiers import counted_tiers, details, split_label, wounds
from ..rules.state import Character, Game
from ..rules.stats import D12_SKILLS
from ..rules.stress.responses import HOLDABLE, held_by
from ..rules.stress.skills import ROLLABLE
from ..rules.terms import Condition, UserId
from ..rules.text import COMMAS, fold, tidy
from ..rules.who import EVERYONE, played_by
from .access import Request
from .core import Service


@dataclass(frozen=True)
class Typing:
    game: Game
    user: UserId
    typed: str
    options: dict[str, str]
    game_names: Sequence[str] = ()

    def fitting(self, candidates: Iterable[str], typed: str | None = None) -> list[str]:
        """Those that hold the typed text, the ones that start with it first."""
        wanted = fold(self.typed if typed is None else typed)
        found = [each for each in dict.fromkeys(candidates) if wanted in fold(each)]
        return sorted(found, key=lambda each: not fold(each).startswith(wanted))

    def subjects(self) -> list[Character]:
        """Whom the command seems to be about, going by what is typed so far."""
        starts = tuple(filter(None, map(fold, COMMAS.split(self.options.get("who", "")))))
        named = [each for each in self.game.characters if fold(each.name).startswith(starts)]
        return named or played_by(self.game, self.user) or self.game.characters


Source = Callable[[Typing], list[str]]


def who(typing: Typing) -> list[str]:
    *earlier, last = map(tidy, COMMAS.split(typing.typed))
    earlier = list(filter(None, earlier))
    taken = set(map(fold, earlier))
    own_first = sorted(typing.game.characters, key=lambda each: each.player != typing.user)
    names = [each.name for each in own_first] + [zone.name for zone in typing.game.zones]
    # Always within the 25 that Discord shows.
    names.insert(min(len(names), 24), EVERYONE)
    return [", ".join([*earlier, name]) for name in typing.fitting(names, last) if fold(name) not in taken]


def character(typing: Typing) -> list[str]:
    return typing.fitting(each.name for each in typing.game.characters)


def panicking(typing: Typing) -> list[str]:
    return typing.fitting(each.name for each in typing.game.characters if each.mind.panic)


def game(typing: Typing) -> list[str]:
    return typing.fitting(typing.game_names)


def zone(typing: Typing) -> list[str]:
    return typing.fitting(zone.name for zone in typing.game.zones)


def among(candidates: Iterable[str]) -> Source:
    return lambda typing: typing.fitting(candidates)


def or_as_typed(source: Source) -> Source:
    """For free text: on a phone the first suggestion is easily taken by accident, so it is the text itself."""
    return lambda typing: list(dict.fromkeys(filter(None, [tidy(typing.typed), *source(typing)])))


def held_response(typing: Typing) -> list[str]:
    return typing.fitting(response for each in typing.subjects() for response in held_by(each))


def topic(typing: Typing) -> list[str]:
    return typing.fitting(rule_topics(typing.game))


def condition(typing: Typing) -> list[str]:
    return typing.fitting(condition_names(typing.game))


def held_condition(typing: Typing) -> list[str]:
    return typing.fitting(split_label(label)[0] for each in typing.subjects() for label in counted_tiers(each))


def part(typing: Typing) -> list[str]:
    return typing.fitting(part for each in typing.subjects() for part in (*wounds(each), *woundable_parts(each)))


def _known_emotions(typing: Typing) -> list[str]:
    held = [emotion for each in typing.game.characters for emotion in details(each, Condition.EMOTIONAL)]
    return typing.fitting([*held, "Fear"])


def detail(typing: Typing) -> list[str]:
    return (emotion if fold(typing.options.get("condition", "")).startswith("em") else part)(typing)


emotion = or_as_typed(_known_emotions)
d6_skill = among([skill.title() for skill in ROLLABLE])
check_kind = among(KINDS)
d12_skill = among([skill.removesuffix("-tier") for skill in D12_SKILLS])
response = among(HOLDABLE)
stress_reason = or_as_typed(among(STRESS_REASONS))
panic_reason = or_as_typed(among(PANIC_REASONS))
duration = or_as_typed(among(("1 stretch", "2 stretches", "3 stretches", "1 hour", "1 shift", "1 day")))


async def suggestions(
    service: Service, request: Request, source: Source, typed: str, options: dict[str, str]
) -> list[str]:
    # Another game can be picked even where this channel's own is unreadable.
    if source is game:
        return source(Typing(Game(), request.user, typed, options, await service.game_names(request)))
    return source(Typing(await service.look(request), request.user, typed, options))
