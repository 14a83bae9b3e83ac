"""Every word that a table reads goes through a catalogue, and no rule depends on which."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path

from bot.cards.core.card import plain_text
from bot.cards.core.marks import without_marks
from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.core.language import Language

from ..support.play import Play
from ..tools.snapshots import SCENE

_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопярстувшжыз")
# What the scene's people typed, and the words that are the same in every language.
TYPED = """
    ada bo cy dee rip nash ash deck kane visitor cargo car bridge morgue main side story infected something grows
    on attacks fear rage grief it moved vents aad xyzzy ana ben cal dot gm utc survival tier resolve pool
"""
COMMAND_WORDS = {
    word
    for name, command in SLASH_COMMANDS.items()
    for word in (*name.split(), *(option.name for option in command.options))
}


def in_cyrillic(message):
    return re.sub(
        r"\{.*?\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].lower().translate(_CYRILLIC), message
    )


class Pseudo(NullTranslations):
    def gettext(self, message):
        return in_cyrillic(message)

    def pgettext(self, context, message):
        return in_cyrillic(message)

    def ngettext(self, one, many, count):
        return in_cyrillic(one if count == 1 else many)


def shown(card):
    menus = [card.language.say(choice.group.title) for choice in card.choices]
    pings = map(without_marks, card.ping_lines())
    return " ".join([plain_text(card), *pings, *menus, *(label for label, _ in card.labelled_choices())])


def test_a_long_evening_shows_no_unmarked_english_and_plays_the_same_game():
    with Play() as english, Play(languages={"en": Language("ru", Pseudo())}) as pseudo:
        for line in SCENE:
            first, second = english.wait(english.session.play(line)), pseudo.wait(pseudo.session.play(line))
            if first is None:
                continue
            assert (second.ok, second.dice, second.card.pings) == (first.ok, first.dice, first.card.pings), line
            assert [choice.command for choice in second.card.choices] == [
                choice.command for choice in first.card.choices
            ]
            assert pseudo.game == english.game, line
            text = re.sub(r"/[a-z]+( [a-z]+)?", "", shown(second.card).lower())
            unmarked = set(re.findall("[a-z]{2,}", text)) - set(TYPED.split())
            # A refusal may name an option, which stays English.
            assert unmarked <= (set() if second.ok else COMMAND_WORDS), line


def test_every_marked_sentence_is_a_literal_that_can_be_extracted():
    for path in Path(__file__).parents[2].glob("bot/**/*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Text", "Plural", "Sense", "Help"):
                assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno}"
