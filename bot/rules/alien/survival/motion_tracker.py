"""The motion tracker. The bot keeps no map, so the GM decides which zones are in its range."""

from typing import Annotated

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent, Event
from ...core.language import Language
from ...core.options import Help, Longest
from ...core.refusal import Refusal, refuse_if
from ...reading.matching import GONE, match_name
from ...reading.spelling import COMMAS, tidy
from ...rulesets import Feature
from ...state import limits
from ...state.fight.gear import Kit, Thing
from ...state.game import Game, Zone
from ...state.stats import Stat
from ...text import Text
from ..fight.gear import thing_called
from ..stress.people import why_helpless
from ..stress.supplies import roll_supply


class TrackerUsed(CharacterEvent, public=True):
    pass


class MovementShown(Event, public=True):
    # Plain names, because the GM may choose to name a zone that is still hidden.
    zones: tuple[str, ...]


def is_a_motion_tracker(language: Language, thing: Thing) -> bool:
    """One that was added before the bot knew it has only its name."""
    return (thing.kit or thing_called(language, thing.name or "").kit) is Kit.MOTION_TRACKER


def zones_with_movement(game: Game) -> list[Zone]:
    """Those into which anyone but a PC has moved, in this stretch or the last."""
    last_stretch_began = (game.clock // game.stretch - 1) * game.stretch
    return [zone for zone in game.zones if zone.moved_into_at is not None and zone.moved_into_at >= last_stretch_began]


class UseTracker(Action, tap="tracker", access=Access.PLAYER, needs=Feature.ALIEN):
    character: int
    thing: int

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        refuse_if(why_helpless(draft.game, character))
        tracker = character.thing(self.thing)
        if tracker is None:
            raise Refusal(GONE)
        if not (tracker.left if tracker.supply else character.stat(Stat.POWER)):
            raise Refusal(Text("{thing} has no power. To give it some, use `/gear edit stats:power 5`.", thing=tracker))
        draft.report(TrackerUsed(character))
        roll_supply(draft, character, tracker if tracker.supply else Stat.POWER)


class ShowMovement(Action, tap="movement", needs=Feature.ALIEN):
    title = Text("Show movement")

    zones: Annotated[
        str | None,
        Longest(limits.ZONES * (limits.NAME_LENGTH + 2)),
        Help("The zones where something has moved. Take out any that are too far away"),
    ] = None

    def form_values(self, draft: Draft) -> dict[str, str]:
        return {"zones": ", ".join(zone.name for zone in zones_with_movement(draft.game))}

    def apply(self, draft: Draft) -> None:
        typed = filter(None, map(tidy, COMMAS.split(self.zones or "")))
        zones = (match_name(name, draft.game.zones, Text("There is no zone called {typed}.")) for name in typed)
        draft.report(MovementShown(tuple(dict.fromkeys(zone.name for zone in zones))))
