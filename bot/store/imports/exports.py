"""Reading a game that panicbot exported, which anyone may have edited since."""

from typing import Any

from ...rules.campaign.soundness import at_place, first_fault
from ...rules.core.refusal import Refusal
from ...rules.reading.spelling import tidy
from ...rules.state import limits
from ...rules.state.game import Game
from ...rules.state.outside_undo import OutsideUndo
from ...rules.state.recap import Recaps
from ...rules.text import Text
from ..codec import Save, decode_parsed, encode, encode_readably, parse_json, spelled
from ..errors import UnreadableDocument
from .bounded import read_json, walk

# Ids are made from the clock, and reach this in the year 5138.
IMPOSSIBLE_ID = 10**14
# These hold Discord's ids, which are larger, and are not ours to renumber.
_BY_USER = "playing_as"


def portable(game: Game, outside_undo: OutsideUndo) -> OutsideUndo:
    """GMs, proposals and the board belong to one server, so only the secrets travel with a game."""
    return OutsideUndo(secret_androids=[who.id for who in game.characters if who.id in outside_undo.secret_androids])


def write_export(game: Game, outside_undo: OutsideUndo, recaps: Recaps) -> str:
    """Laid out for people to read, unless that would make a large game's file hard to send."""
    secrets = portable(game, outside_undo)
    document = encode_readably(game, secrets, recaps)
    if len(document.encode()) > limits.IMPORT_BYTES:
        document = encode(game, secrets, recaps)
    if len(document.encode()) > limits.GAME_FILE_BYTES:
        too_large = Text("This game is over {size} MiB, which is too large to import again. Remove a table first.")
        raise Refusal(too_large.given(size=limits.GAME_FILE_BYTES // 2**20))
    return document


def read_export(data: bytes) -> Save:
    parsed = read_json(data)
    for place, value in walk(parsed):
        if isinstance(value, str) and (value != tidy(value) or len(value) > limits.ROW_TEXT_LENGTH):
            fault = Text("the text is too long, or has stray spaces or invisible characters")
            raise UnreadableDocument(at_place(spelled(place), fault))
    save = decode_parsed(_renumbered(parsed))
    if unsound := first_fault(save.game):
        raise UnreadableDocument(unsound)
    return save


def _numbers_in(parsed: Any) -> set[int]:
    """Its whole numbers, with those that are an object's keys."""
    numbers = set()
    for place, value in walk(parsed):
        if type(value) is int:
            numbers.add(value)
        elif isinstance(value, dict) and place[-1:] != (_BY_USER,):
            numbers |= {int(key) for key in value if key.isdecimal()}
    return numbers


def highest_id(document: str) -> int:
    """No id in the document is higher."""
    return max(_numbers_in(parse_json(document)))


def _renumbered(parsed: Any) -> Any:
    """Later ids count on from a game's highest, so ids too large to be real are brought down, keeping their order."""
    numbers = _numbers_in(parsed)
    start = max((number for number in numbers if number < IMPOSSIBLE_ID), default=0)
    impossible = sorted(number for number in numbers if number >= IMPOSSIBLE_ID)
    lowered = {number: new for new, number in enumerate(impossible, start + 1)}
    keys = {str(number): str(new) for number, new in lowered.items()}

    def lower(value: Any) -> Any:
        if isinstance(value, dict):
            return {keys.get(key, key): lower(item) for key, item in value.items()}
        if isinstance(value, list):
            return [lower(item) for item in value]
        return lowered.get(value, value) if type(value) is int else value

    return lower(parsed)
