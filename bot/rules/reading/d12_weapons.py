"""A Soulshards attack, as people type it: `martial, damage 4`, or `magic, damage 3, fire, burning 2`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from ..core.draft import Draft
from ..core.refusal import NotUnderstood, Refusal, require_between
from ..rulesets import Feature
from ..state import limits
from ..state.afflictions import DETAILED, READY_MADE, TIERLESS, Affliction, Condition, Emotion, HouseCondition
from ..state.d12_attacks import D12Weapon, Inflicted
from ..state.fight.gear import Thing
from ..state.game import Game
from ..state.stats import D12_SKILLS, Stat
from ..text import Either, Sense, Text, quoted, sentences
from .durations import ways_to_type
from .gear import DAMAGE
from .matching import close_to, spellings_in
from .spelling import fold, fold_word
from .stats import spelt

EMOTIONS = Sense("emotions that can be typed as a condition", "fear, anger, rage, grief, despair, shame, disgust")
_ATTACKS = Sense("ways to type the heading of a list of attacks", "attacks, attack, weapons, weapon")
_EXAMPLE = Text("Write an attack like this: `martial, damage 4`, or `guile against zeal, fear damage 3`.")


class _Role(Enum):
    AGAINST = auto()
    DAMAGE = auto()
    FIRE = auto()
    FILLER = auto()


_WAYS = {
    Sense("ways to type a word of a Soulshards attack", "against, versus, vs, defense, defence"): _Role.AGAINST,
    Sense("ways to type a word of a Soulshards attack", "fire, heat"): _Role.FIRE,
    Sense("words between the parts of a Soulshards attack", "and, of, dice, tier, skill, inflicts"): _Role.FILLER,
    DAMAGE: _Role.DAMAGE,
}
_Meaning = _Role | Stat | Affliction


def inflictable(game: Game) -> list[Condition | HouseCondition]:
    """A weapon wounds and frightens through its damage, and none kills outright."""
    aliens = [condition for condition in READY_MADE if condition not in game.house_texts]
    return [condition for condition in game.conditions if condition not in (*DETAILED, Condition.DEAD, *aliens)]


def _vocabulary(draft: Draft) -> dict[str, _Meaning]:
    game, words = draft.game, dict[str, _Meaning]()
    for language in reversed(draft.language.all_understood()):
        words |= {way: Emotion(way.capitalize()) for way in ways_to_type(language, EMOTIONS)}
        words |= spellings_in(language, inflictable(game)) | spellings_in(language, D12_SKILLS)
        words[fold_word(language.say(Stat.SURVIVAL))] = Stat.SURVIVAL_TIER
        words |= {way: role for ways, role in _WAYS.items() for way in spelt(language, ways)}
    # Folding loses the accents of an emotion's name, so the game's own spelling of it is preferred.
    spelled = [
        *draft.language.say(EMOTIONS).title().split(","),
        *(name for who in game.characters for name in who.body.emotions),
    ]
    return words | {fold_word(name): Emotion(name.strip()) for name in spelled}


def _tokens(draft: Draft, typed: str) -> Iterator[_Meaning | int | str]:
    """Each known word and each number, in order. A plain `str` is a word that is not known."""
    vocabulary = _vocabulary(draft)
    known = "|".join(sorted(map(re.escape, vocabulary), key=len, reverse=True))
    token = re.compile(
        rf"(?P<known>{known})(?![^\W\d])|(?P<number>\d+)(?: ?[dw]12)?(?![\w.,]?\d)|\d+[.,]\d+|[^\s,;:=.()]+"
    )
    for found in token.finditer(re.sub(r"(?<=[^\W\d])[-'](?=[^\W\d])", " ", fold(typed))):
        if found["number"]:
            yield int(found["number"])
        else:
            yield vocabulary[found["known"]] if found["known"] else found[0]


def names_a_d12_skill(draft: Draft, typed: str) -> bool:
    """Survival is left out, because ALIEN's gear can add to its own skill of that name."""
    return any(token in D12_SKILLS and token is not Stat.SURVIVAL_TIER for token in _tokens(draft, typed))


@dataclass
class _Parts:
    """What has been read so far."""

    skills: list[Stat] = field(default_factory=list)
    defenses: list[Stat] = field(default_factory=list)
    fire: bool = False
    emotions: list[str] = field(default_factory=list)
    # For the damage and each condition: its number, or None until that comes.
    numbers: dict[_Role | Affliction, int | None] = field(default_factory=dict)


def read_d12_weapon(draft: Draft, typed: str) -> D12Weapon:
    """A number belongs to the word before it, as in `damage 4`, or else to the word after it, as in `4 damage`."""
    parts, against = _Parts(), False
    wants_number: _Role | Affliction | None = None
    spare_number: int | None = None
    for token in _tokens(draft, typed):
        if type(token) is str:
            raise _unknown_word(draft, token)
        if isinstance(token, int):
            if wants_number:
                parts.numbers[wants_number], wants_number = token, None
            elif spare_number is None:
                spare_number = token
            else:
                break
        elif isinstance(token, Stat):
            (parts.defenses if against else parts.skills).append(token)
            against = False
        elif token in (_Role.AGAINST, _Role.FIRE, _Role.FILLER):
            against, parts.fire = against or token is _Role.AGAINST, parts.fire or token is _Role.FIRE
        elif isinstance(token, _Role | Condition | HouseCondition | Emotion):
            parts.emotions += [token.name] if isinstance(token, Emotion) else []
            counted = _Role.DAMAGE if isinstance(token, Emotion) else token
            if parts.numbers.get(counted) is None:
                parts.numbers[counted], spare_number = spare_number, None
            wants_number = counted if parts.numbers[counted] is None else None
    if spare_number is not None:
        raise Refusal(sentences(Text("The bot cannot tell what the {number} is for.", number=spare_number), _EXAMPLE))
    return _weapon_from(parts)


def _unknown_word(draft: Draft, word: str) -> Refusal:
    close = close_to(word, spellings_in(draft.language, [*D12_SKILLS, *inflictable(draft.game)]))
    unknown = Text("{typed} is not a Soulshards skill, a condition or a kind of damage.", typed=quoted(word))
    advice = Text("Did you mean {names}?", names=Either(close)) if close else _EXAMPLE
    return NotUnderstood(sentences(unknown, advice), word, close)


def _weapon_from(parts: _Parts) -> D12Weapon:
    dice = parts.numbers.get(_Role.DAMAGE)
    inflicts = [
        Inflicted(held, 1 if tiers is None else tiers)
        for held, tiers in parts.numbers.items()
        if not isinstance(held, _Role)
    ]
    if len(parts.skills) != 1 or parts.defenses[1:]:
        raise Refusal(sentences(Text("An attack needs one skill to roll, and can name one defense."), _EXAMPLE))
    if dice is None and (_Role.DAMAGE in parts.numbers or parts.fire or not inflicts):
        raise Refusal(sentences(Text("Say how many dice of damage the attack does."), _EXAMPLE))
    if len(parts.emotions) + parts.fire > 1:
        raise Refusal(Text("An attack does one kind of damage: ordinary, fire, or one emotion."))
    if len(inflicts) > limits.INFLICTED:
        raise Refusal(Text("An attack can give at most {most} conditions.", most=limits.INFLICTED))
    require_between(Text("damage"), dice or 0, 0, limits.DICE)
    for given in inflicts:
        require_between(given.condition, given.tiers, 1, 1 if given.condition in TIERLESS else limits.TIER)
    [defense] = parts.defenses or [Stat.ELUDE]
    return D12Weapon(parts.skills[0], defense, dice or 0, parts.fire, next(iter(parts.emotions), None), tuple(inflicts))


# `Sword (martial, damage 4)`, or `Sword: martial, damage 4` up to a semicolon or the end of the line.
_ENTRY = re.compile(
    r"[\s,;*•▪►-]*+(?P<name>[^\n:;,()]{1,60}?)[* ]*"
    r"(?:\((?P<bracketed>[^()\n]+)\)\.?|(?::| [-–—] )\**(?P<stats>[^\n;]+))"
)


def take_attacks(draft: Draft, text: str) -> tuple[str, list[Thing], list[str]]:
    """Split a pasted sheet into its other text, the attacks under `Attacks:`, and any there that cannot be read."""
    ways = "|".join(
        re.escape(way) for language in draft.language.all_understood() for way in language.say(_ATTACKS).split(", ")
    )
    heading = re.search(rf"(?m)(?:^[#* ]*|(?<=[\d.,] )\**)(?i:{ways})[* ]*(?::\**|$)", text)
    if not (heading and draft.game.includes(Feature.SOULSHARDS)):
        return text, [], []
    attacks: list[Thing] = []
    unread: list[str] = []
    end = heading.end()
    while (entry := _ENTRY.match(text, end)) and len(attacks) + len(unread) < limits.LISTED:
        name, stats = entry["name"].strip(), entry["bracketed"] or entry["stats"]
        if not _looks_like_an_attack(draft, stats):
            break
        try:
            attacks.append(Thing(0, name[: limits.NAME_LENGTH].rstrip(), d12=read_d12_weapon(draft, stats)))
        except Refusal:
            unread.append(f"{name}: {stats.strip()}")
        end = entry.end()
    return (f"{text[: heading.start()]}\n{text[end:]}".strip() if attacks or unread else text), attacks, unread


def _looks_like_an_attack(draft: Draft, stats: str) -> bool:
    """`Skills: martial 3` ends the list. Where ALIEN is played too, so does `Pistol: damage 2`."""
    tokens = list(_tokens(draft, stats))
    rolls_a_skill = any(skill in D12_SKILLS and not isinstance(after, int) for skill, after in pairwise([*tokens, ""]))
    return rolls_a_skill or (_Role.DAMAGE in tokens and not draft.game.includes(Feature.ALIEN))
