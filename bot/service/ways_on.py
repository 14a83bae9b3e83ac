"""No refusal is a dead end: each gets buttons that lead on from it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..cards.campaign.settings import who_can_make_a_gm
from ..cards.core.trouble import refusal_card
from ..rules.campaign.gms import AddMeAsGm, GameGm
from ..rules.campaign.requests import AskTheGm
from ..rules.campaign.stored import Resend, TryAgain
from ..rules.campaign.tables import GiveAttacks
from ..rules.characters.roster import CharacterClaim, can_be_claimed
from ..rules.core.command import AskFor, Command, Once, ask_for
from ..rules.core.draft import Draft
from ..rules.core.language import ENGLISH
from ..rules.core.options import Upload
from ..rules.core.refusal import NeedsAttacks, NeedsCharacter, NotAGm, NotUnderstood, Refusal
from ..rules.reading.matching import ref
from ..rules.reading.names import EVERYONE
from ..rules.reading.who import played_by
from ..rules.rulesets import Feature
from ..rules.screen.panels import JOIN, PICKED, GmCommand, SheetCommand, amended, innermost
from ..rules.state.words import Kind
from ..rules.text import Phrase, Text, sentences
from ..store.errors import CannotSave
from .asking_gm import askable
from .open_game import OpenGame
from .options import to_token
from .request import Reply
from .typed import Typed, fits_a_button, recall, remember

MOST_GUESSES, MOST_CHARACTERS, FORM_FIELDS = 5, 24, 5

Offer = tuple[Phrase, Command]


@dataclass(frozen=True)
class Refused:
    refusal: Refusal
    tapped: Command  # As it arrived.
    attempted: Command | None  # As far as it was unwrapped.
    answers: Mapping[str, str] | None


async def with_ways_on(refused: Refused, opened: OpenGame) -> Reply:
    """The refusal's card. `opened` is the game as it was before the command."""
    refusal, draft = refused.refusal, opened.draft
    command = refused.attempted.command if isinstance(refused.attempted, Once) else refused.attempted
    if command and any(option.takes is Upload for option in command.options):
        command = None  # A button cannot hold a file.
    sentence = refusal.sentence
    offers: list[Offer] = []
    if isinstance(refusal, NeedsCharacter) and command:
        offers += _for_each_character(refusal, command, draft)
    if isinstance(refusal, NotUnderstood) and command:
        offers += _with_each_guess(refusal, command, draft)
    if isinstance(refusal, NeedsAttacks):
        offers.append((Text("Add attacks"), ask_for(GiveAttacks, "attacks", character=refusal.creature)))
    offers += refusal.offers
    if isinstance(refusal, NotAGm):
        offers += await _asking(command, opened)
        sentence = sentences(sentence, who_can_make_a_gm(opened.writer()))
    again: list[Offer] = []
    # If nothing can be saved just now, the buttons that need nothing stored are still offered.
    with suppress(CannotSave):
        offers = await _made_to_fit(offers, opened)
        again = await _trying_again(refused, command, opened)
    card = refusal_card(
        opened.writer().language, Refusal(sentence, [*offers, *again] if offers else [*again, *_home(draft)])
    )
    return Reply(card, game_id=opened.stored.id)


def _once(command: Command, draft: Draft) -> Command:
    """A refusal's card stays on the screen, so a second tap must not do the thing twice."""
    return Once(card=draft.last_id, command=command) if command.mode.saved else command


def _for_each_character(refusal: NeedsCharacter, command: Command, draft: Draft) -> Iterator[Offer]:
    inner = innermost(command)
    blank = next((name for name in ("who", "by") if getattr(inner, name, "") in (None, PICKED)), None)
    if blank is None:
        return
    candidates = list(filter(None, map(draft.game.character, refusal.candidates)))
    if inner.needs is Feature.STRESS:
        candidates = [who for who in candidates if who.kind is Kind.PC] or candidates
    for who in candidates[:MOST_CHARACTERS]:
        yield who, _once(amended(command, **{blank: ref(who)}), draft)
    if draft.is_gm and inner.needs is Feature.STRESS and blank == "who" and len(candidates) > 1:
        yield EVERYONE, _once(amended(command, who=ENGLISH.say(EVERYONE)), draft)


def _with_each_guess(refusal: NotUnderstood, command: Command, draft: Draft) -> Iterator[Offer]:
    """The misread word is a whole option, one name in a list, or one stat among others."""
    misread = re.compile(rf"(?<!\w){re.escape(refusal.typed)}(?![^\W\d])")
    values = {option.field: getattr(command, option.field) for option in command.options}
    holders = [field for field, value in values.items() if type(value) is str and misread.search(value)]
    if not (refusal.typed and holders):
        return
    # A reason may happen to hold the word too, so the option that has least else in it is taken.
    field = min(holders, key=lambda field: len(values[field]))
    for meant in refusal.meant[:MOST_GUESSES]:
        before, after = misread.split(values[field], maxsplit=1)
        yield meant, _once(amended(command, **{field: before + draft.language.say(meant) + after}), draft)


async def _asking(command: Command | None, opened: OpenGame) -> list[Offer]:
    draft = opened.draft
    if command and not isinstance(command, GameGm) and (asked := await askable(command, opened)):
        return [(Text("Ask the GM"), _once(AskTheGm(command=asked.command), draft))]
    if opened.request.manages_server:
        return [(Text("Add me as GM too"), AddMeAsGm()), *_home(draft)]
    if draft.outside_undo.has_named_gm and played_by(draft.game, draft.user):
        return []
    return [(Text("Ask to be a GM"), _once(AskTheGm(command=GameGm(user=draft.user)), draft)), *_home(draft)]


async def _made_to_fit(offers: list[Offer], opened: OpenGame) -> list[Offer]:
    too_long = [command for _, command in offers if not fits_a_button(command)]
    if not too_long:
        return offers
    typed_id = await remember(opened, Typed([to_token(command) for command in too_long]))
    stand_ins = {command: Resend(typed=typed_id, number=number) for number, command in enumerate(too_long)}
    return [(label, stand_ins.get(command, command)) for label, command in offers]


async def _trying_again(refused: Refused, command: Command | None, opened: OpenGame) -> list[Offer]:
    """A form that holds what was typed, whether that was in a form or in a slash command's options."""
    if refused.answers is not None:
        form, answers = refused.tapped, dict(refused.answers)
        if isinstance(form, TryAgain):
            form = (await recall(opened, form.typed, opened.draft.user)).command()
    elif opened.request.is_slash and command and _may_be_a_slip(refused.refusal, command, opened.draft):
        typed = {option.name: getattr(command, option.field) for option in command.options if option.takes is str}
        answers = dict([(name, value) for name, value in typed.items() if value][:FORM_FIELDS])
        form = AskFor(asks=",".join(answers), command=command)
    else:
        return []
    if not answers:
        return []
    return [(Text("Try again"), TryAgain(typed=await remember(opened, Typed([to_token(form)], answers))))]


def _may_be_a_slip(refusal: Refusal, command: Command, draft: Draft) -> bool:
    """Whether typing something else could help."""
    belongs_here = command.needs is None or draft.game.includes(command.needs)
    typed_more_than_a_name = any(
        option.takes is str and option.name != "who" and getattr(command, option.field) for option in command.options
    )
    if isinstance(refusal, NotAGm | NeedsCharacter) or not belongs_here:
        return False
    return typed_more_than_a_name or isinstance(refusal, NotUnderstood)


def _home(draft: Draft) -> Iterator[Offer]:
    """Where the caller can see all that they can do."""
    has_a_character = bool(played_by(draft.game, draft.user))
    if has_a_character:
        yield Text("My sheet"), SheetCommand()
    if draft.is_gm:
        yield Text("GM panel"), GmCommand()
    if not (has_a_character or (draft.is_gm and draft.game.characters)):
        yield Text("Join"), JOIN
    if not (has_a_character or draft.is_gm):
        for who in list(filter(can_be_claimed, draft.game.characters))[:MOST_GUESSES]:
            yield Text("Play as {who}", who=who), CharacterClaim(who=ref(who))
