"""What a hardship does, in words."""

from collections.abc import Iterator

from ...rules.alien.editions.edition import can_suffer, hardship_called
from ...rules.alien.editions.rows import Hardship
from ...rules.alien.survival.exposure import exposure_to
from ...rules.rulesets import Feature
from ...rules.state.afflictions import GRABBED, Affliction
from ...rules.state.character import Character
from ...rules.state.fight.vitals import Exposure
from ...rules.state.game import Game
from ...rules.text import Phrase, Text, sentences


def how_it_runs(hardship: Hardship, exposure: Exposure | None = None) -> Iterator[Phrase]:
    """With an `exposure`, as it runs for that character."""
    every = (exposure and exposure.every) or hardship.every
    yield (
        Text("Roll {skill} {every}.", skill=hardship.skill, every=every)
        if hardship.skill
        else Text("It harms you {every}.", every=every)
    )
    if exposure and exposure.modifier:
        yield Text("The roll gets {dice:signed} dice.", dice=exposure.modifier)
    if hardship.stress:
        yield Text("You gain {stress} stress before each roll.", stress=hardship.stress)
    yield hardship.effect
    if hardship.sleep_ends_it:
        yield Text("A shift of rest ends it.")
    if spoiled := effect_on_rest(hardship):
        yield spoiled
    if exposure and exposure.broke_them:
        yield Text("It has Broken you, and you cannot get up until the GM removes it.")


def effect_on_rest(hardship: Hardship) -> Text | None:
    if hardship.stops_calming and hardship.stops_healing:
        return Text("Rest removes no stress and heals no Health, until the GM removes this condition.")
    if hardship.stops_calming:
        return Text("Rest removes no stress, until the GM removes this condition.")
    return Text("Rest heals no Health until the GM removes this condition.") if hardship.stops_healing else None


def ready_made_text(game: Game, condition: Affliction, who: Character | None) -> Phrase | None:
    """What one of ALIEN's own conditions does, to this character or in general."""
    if condition == GRABBED and game.includes(Feature.ALIEN):
        return Text("You are held, and cannot move away. “Break free” rolls Close Combat to get loose.")
    hardship, exposure = hardship_called(game, condition), exposure_to(who, condition) if who else None
    if hardship is None:
        return None
    if who is None or (exposure and can_suffer(who, hardship)):
        return sentences(*how_it_runs(hardship, exposure))
    return sentences(
        effect_on_rest(hardship), Text("The bot asks for no rolls for it. A GM can add it again to start them.")
    )
