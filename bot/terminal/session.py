"""Several people at one keyboard: who speaks, the dice they set, and the buttons they can see."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..cards.core.card import Card, Choice, Form
from ..cards.core.trouble import refusal_card
from ..rules.core.language import ENGLISH, Language
from ..rules.core.refusal import Refusal
from ..rules.reading.completion import SUGGESTIONS
from ..rules.reading.spelling import fold, tidy
from ..rules.screen.panels import innermost
from ..rules.state.game import Game
from ..rules.state.words import USER_ID, UserId
from ..service.request import Reply, Request
from ..service.service import Service
from ..store.errors import UnreadableDocument
from ..store.games import TERMINAL_GUILD
from .lines import find_command, read_command, read_options

GM = UserId("gm")
_SPEAKER = re.compile(f"@?({USER_ID}) ?> ?")
# A label or a number, then any answers for the form that it opens.
_PRESS = re.compile(r"(?:\[(.*?)\]|(\d+))(?: +(\w+ ?:.*))?")


@dataclass(frozen=True)
class Button:
    label: str
    choice: Choice
    game_id: int
    only_for: UserId | None
    language: Language

    def is_called(self, typed: str) -> bool:
        other_ways = (
            language.say(self.choice.unsaid_label) for language in (ENGLISH, self.language.former) if language
        )
        labels = (self.label, self.choice.label, *other_ways)
        # A keyboard has a hyphen where a label has a minus sign.
        return fold(typed).replace("−", "-") in (fold(label).replace("−", "-") for label in labels)


def request_for(user: UserId) -> Request:
    return Request(TERMINAL_GUILD, 0, user, manages_server=user == GM)


class Session:
    def __init__(self, service: Service, fill_in: Callable[[Form], dict[str, str]] | None = None) -> None:
        """`fill_in` asks a person for a form's answers. A scene gives them on the line instead."""
        self.service, self.fill_in = service, fill_in
        self._dice: list[int] = []
        self._posted: list[list[Button]] = []

    async def play(self, line: str) -> Reply | None:
        """The reply to a command or a press. A comment or a dice line has none."""
        line = tidy(line)
        user = GM
        if speaker := _SPEAKER.match(line):
            user, line = UserId(fold(speaker[1])), line[speaker.end() :]
        if not line or line.startswith("#"):
            return None
        dice, self._dice = self._dice, []
        try:
            if re.fullmatch(r"(?i)dice(?! what ?:| \d*d\d)( .*)?", line):
                self._dice = _read_faces(line[4:])
                return None
            reply = await (
                self._complete(user, line[1:]) if line.startswith("?") else self._carry_out(user, line, dice)
            )
        except Refusal as refusal:
            return Reply(refusal_card(ENGLISH, refusal))
        for card in shown_in_order(reply):
            if card.choices:
                only_for = user if card.private else None
                self._posted.append(
                    [
                        Button(label, choice, reply.game_id, only_for, card.language)
                        for label, choice in card.labelled_choices()
                    ]
                )
        return reply

    async def game(self) -> Game:
        try:
            return await self.service.look(request_for(GM))
        except UnreadableDocument:
            return Game()  # The reply has said so.

    async def _carry_out(self, user: UserId, line: str, dice: list[int]) -> Reply:
        """Press a button or run a command. If that opens a form, fill it in and submit it too."""
        request, typed_answers = request_for(user), ""
        if press := _PRESS.fullmatch(line):
            button = self._find_button(user, press[2] or press[1].strip(), by_number=bool(press[2]))
            command, request, typed_answers = (
                button.choice.command,
                replace(request, game_id=button.game_id),
                press[3] or "",
            )
        else:
            command = read_command(line)
        reply = await self.service.handle(request, command, dice)
        if not (form := reply.form) or not (press or self.fill_in):
            return reply
        if not (self.fill_in or typed_answers) and any(field.required and not field.value for field in form.fields):
            return replace(reply, ok=False)  # Its card lists the fields.
        if self.fill_in and not typed_answers:
            answers = self.fill_in(form)
        else:
            asked = innermost(getattr(form.command, "then", None) or form.command)
            answers = {field.name: field.value for field in form.fields} | read_options(type(asked), typed_answers)
        return await self.service.handle(request, form.command, dice, answers)

    async def _complete(self, user: UserId, line: str) -> Reply:
        command, rest = find_command(line)
        typed = read_options(command, rest)
        option = next((option for option in command.options if [option.name] == list(typed)[-1:]), None)
        if option is None:
            raise Refusal("End the line with the option to complete, such as: ?/panic who:A")
        found = await self.service.suggest(request_for(user), command, option, typed[option.name], typed)
        return Reply(Card(ENGLISH, "", lines=tuple(found[:SUGGESTIONS]), private=True), ok=True)

    def _find_button(self, user: UserId, label: str, by_number: bool) -> Button:
        for buttons in reversed(self._posted):
            if buttons[0].only_for not in (None, user):
                continue
            if by_number:
                numbered = {str(number): button for number, button in enumerate(buttons, 1)}
                if label in numbered:
                    return numbered[label]
                break
            if fits := [button for button in buttons if button.is_called(label)]:
                return min(fits, key=lambda button: button.choice.owner != user)
        raise Refusal(f"There is no button “{label[:60]}”. /status shows fresh ones.")


def shown_in_order(reply: Reply) -> list[Card]:
    """The answer comes last, so that its buttons are the newest."""
    others = (reply.redraw, reply.tracker, reply.aside)
    return [*(card for card in others if card and card is not reply.card), reply.card]


def _read_faces(text: str) -> list[int]:
    faces = text.replace(",", " ").split()
    if not all(face.isdecimal() and len(face) < 4 for face in faces):
        raise Refusal("A dice line is the faces to roll next, such as: dice 5 1 6")
    return [int(face) for face in faces]
