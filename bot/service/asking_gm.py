"""“Ask the GM”: one way to request any command that only a GM may use on a player's own character."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import cast

from ..cards.compose import writer_for
from ..cards.core.writer import describe_all
from ..rules.campaign.gms import GameGm
from ..rules.campaign.requests import Allow, AskForAWayOut, AskTheGm, Decline, RequestAnswered, Requested, open_requests
from ..rules.campaign.stored import Undo, UndoTap
from ..rules.core.command import Command, FormWanted, Mode
from ..rules.core.dice import Dice
from ..rules.core.draft import Action, Draft
from ..rules.core.event import all_as_told
from ..rules.core.refusal import Refusal
from ..rules.core.view import PUBLIC
from ..rules.play import play
from ..rules.reading.matching import ref
from ..rules.reading.who import played_by, select, select_anyone
from ..rules.scene.condition_names import held_under, read_condition
from ..rules.scene.conditions import ConditionRemove
from ..rules.screen.panels import amended
from ..rules.state.outside_undo import GmRequest
from ..rules.text import Text
from ..store import journal
from .audiences import has_a_secret_option
from .open_game import OpenGame, in_thread_if_slow
from .options import to_token
from .request import Reply
from .typed import A_DAY, Typed, recall, remember

REQUESTS_KEPT = 25
OUTCOME_LINES = 6


@dataclass(frozen=True)
class Askable:
    command: Command  # It names its characters by id, so that it means the same when the GM runs it.
    characters: list[int]
    outcome: tuple[str, ...] = ()


async def askable(command: Command, opened: OpenGame, for_anyone: bool = False) -> Askable | None:
    """The command as the caller could request it, or None if it is not theirs to ask or would not work anyway."""
    if isinstance(command, UndoTap):
        entry = await opened.database.read(journal.by_id, opened.stored.id, command.entry)
        return Askable(command, []) if entry and entry.user == opened.draft.user else None
    if command == GameGm(user=opened.draft.user):
        return Askable(command, [])
    if not (isinstance(command, Action) and command.slash and command.mode is Mode.CHANGE and hasattr(command, "who")):
        return None
    # A request is posted for the whole table to read.
    if has_a_secret_option(command):
        return None
    try:
        return await in_thread_if_slow(
            opened.stored.document, partial(_tried_as_gm, command, opened, for_anyone), command.may_be_long
        )
    except (Refusal, FormWanted):
        return None


def _tried_as_gm(command: Action, opened: OpenGame, for_anyone: bool) -> Askable | None:
    """Play the command on a copy of the game as the player knows it, so that trying can give no secret away."""
    characters = (select_anyone if for_anyone else select)(opened.draft, getattr(command, "who", None)).characters
    command = cast(Action, amended(command, who=",".join(map(ref, characters))))
    trial = opened.other(opened.stored)
    draft = trial.draft
    draft.is_gm, draft.dice, draft.outside_undo.secret_androids = True, Dice(Random()), []
    trial.admit(command)
    play(command, draft)
    if draft.mode is not Mode.CHANGE:
        return None
    writer = writer_for(draft, PUBLIC, command.title)
    describe_all(all_as_told(draft.events, writer.view), writer)
    outcome = () if draft.dice.chance_used else writer.finish().lasting_lines[:OUTCOME_LINES]
    return Askable(command, [character.id for character in characters], outcome)


async def ask(command: AskTheGm, opened: OpenGame) -> Reply:
    draft = opened.draft
    for_anyone = isinstance(command, AskForAWayOut)
    if for_anyone and not (draft.is_gm or played_by(draft.game, draft.user)):
        raise Refusal(Text("You have no character in this game yet. Tap “Join”, or use /character create."))
    asked = await askable(command.command, opened, for_anyone)
    if asked is None:
        raise Refusal(Text("The game has changed since then, so there is nothing to ask for."))
    # In a slow game, a request must last long enough for its reminders.
    seconds = max(A_DAY, 3 * draft.game.remind_hours * 3600)
    typed_id = await remember(opened, Typed([to_token(asked.command)]), seconds)
    slash = asked.command.slash or Undo.slash
    request = GmRequest(draft.new_id(), draft.user, typed_id, draft.now + seconds, slash, asked.characters)
    request.may_lower = _may_be_lowered(asked, draft)
    draft.outside_undo.requests = [*open_requests(draft.outside_undo, draft.now), request][-REQUESTS_KEPT:]
    draft.report(Requested(request, "" if for_anyone else _options_as_typed(asked), asked.outcome))
    return await opened.conclude(command)


def _may_be_lowered(asked: Askable, draft: Draft) -> bool:
    command = asked.command
    if not isinstance(command, ConditionRemove) or command.tier:
        return False
    condition, _ = read_condition(draft, command.condition, command.detail)
    characters = filter(None, map(draft.game.character, asked.characters))
    return any(who.body.tier(held) > 1 for who in characters for held in held_under(who, condition))


def _options_as_typed(asked: Askable) -> str:
    values = ((option, getattr(asked.command, option.field)) for option in asked.command.options if asked.characters)
    given = [(option, value) for option, value in values if option.name != "who" and value != option.default]
    return " ".join(f"{option.name}:{value}" for option, value in given)


def _take_request(opened: OpenGame, request_id: int, by_the_asker_too: bool = False) -> GmRequest:
    draft = opened.draft
    request = next((each for each in open_requests(draft.outside_undo, draft.now) if each.id == request_id), None)
    if request is None:
        raise Refusal(Text("That request has already been answered, or is too old."))
    is_their_own = by_the_asker_too and request.user == draft.user
    if request.slash != GameGm.slash and not is_their_own:
        draft.require_gm(Text("Only a GM can answer that request."))
    elif not (is_their_own or draft.is_gm or opened.request.manages_server):
        raise Refusal(Text("A GM, or anyone with the Manage Server permission, can allow it."))
    draft.outside_undo.requests.remove(request)
    return request


async def allowed_command(command: Allow, opened: OpenGame) -> Command:
    """Close the request, and return its command to be checked against the game as it now stands."""
    request = _take_request(opened, command.request)
    opened.draft.report(RequestAnswered(request, allowed=True))
    asked = (await recall(opened, request.typed, request.user)).command()
    return amended(asked, tier=1) if command.only_lower and request.may_lower else asked


async def decline(command: Decline, opened: OpenGame) -> Reply:
    opened.draft.report(RequestAnswered(_take_request(opened, command.request, by_the_asker_too=True), allowed=False))
    return await opened.conclude(command)
