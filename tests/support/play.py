"""Play typed lines through the real service, rules, cards and store."""

import asyncio
from random import Random

from bot.cards.core.card import plain_text
from bot.locales import LANGUAGES
from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.core.language import ENGLISH
from bot.rules.state.afflictions import saved_spelling
from bot.service.options import to_token
from bot.service.service import Service
from bot.store.database import Database
from bot.store.files import IN_MEMORY
from bot.terminal.lines import read_command
from bot.terminal.session import GM, Session, request_for, shown_in_order
from bot.ui.controls import CUSTOM_ID, form_id


def require_ids_to_fit(card):
    """Every line that any test plays checks this, with room for the id of a host's 99,999th game."""
    for choice in card.choices:
        opens_a_form = "form:" in to_token(choice.command)
        longest = form_id(99_999, choice.command) if opens_a_form else to_token(choice.command)
        assert len(longest) <= CUSTOM_ID, f"the id of “{choice.label}” is too long: {longest}"


class Play:
    def __init__(self, path=IN_MEMORY, seed=0, languages=LANGUAGES):
        self._runner = asyncio.Runner()
        # `Runner.run` swaps the Ctrl+C handler on each call, which is slow enough to show in a test of many lines.
        self.wait = self._runner.get_loop().run_until_complete
        self.service = Service(Database(path), Random(seed), clock=lambda: 1_700_000_000, languages=languages)
        self.session = Session(self.service)
        self.wait(self.service.database.open())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.wait(self.service.database.close())
        self._runner.close()

    def attempt(self, line, *dice):
        self.wait(self.session.play(f"dice {' '.join(map(str, dice))}"))
        self.reply = self.wait(self.session.play(line))
        self.card, self.text = self.reply.card, plain_text(self.reply.card)
        for card in shown_in_order(self.reply):
            require_ids_to_fit(card)
        return self.reply

    def __call__(self, line, *dice):
        """The line must succeed and roll exactly these dice. Returns the card's text."""
        assert self.attempt(line, *dice).ok, self.text
        assert list(self.reply.dice) == list(dice), self.text
        return self.text

    def refuses(self, line, phrase, *dice):
        before = self.documents()
        assert not self.attempt(line, *dice).ok, self.text
        assert self.card.private
        assert "went wrong" not in self.text
        assert phrase in self.text, self.text
        assert self.documents() == before

    def press(self, command):
        """The GM taps a button kept from an earlier card."""
        return self.wait(self.service.handle(request_for(GM), command))

    def dark_among(self, buttons):
        """Those of these commands whose buttons would go dark now."""
        return self.wait(self.service.handle(request_for(GM), read_command("/help"), lit_buttons=buttons)).dead_buttons

    def rows(self, query, *values):
        return self.wait(self.service.database.read(lambda db: [tuple(row) for row in db.execute(query, values)]))

    def documents(self):
        return self.rows("SELECT * FROM games")

    def reopen(self):
        self.wait(self.service.database.close())
        self.wait(self.service.database.open())

    @property
    def game(self):
        return self.wait(self.service.look(request_for(GM)))

    @property
    def buttons(self):
        return [label for label, _ in self.card.labelled_choices()]

    @property
    def english_buttons(self):
        return [ENGLISH.say(choice.unsaid_label) for choice in self.card.choices]

    @property
    def pings(self):
        return list(self.card.pings)

    def __getitem__(self, name):
        [character] = [each for each in self.game.characters if each.name == name]
        return character

    def stress(self, name):
        return self[name].mind.stress

    def panic(self, name):
        return self[name].mind.panic_responses

    def owes(self, name):
        return [prompt.debt.owed for prompt in self.game.open_prompts if prompt.character == self[name].id]

    def tiers(self, name="Ada"):
        return {saved_spelling(held): tier for held, tier in self[name].body.counted_tiers.items()}

    def suggestions(self, user, name, option, typed="", **others):
        command = SLASH_COMMANDS[name]
        [option] = [candidate for candidate in command.options if candidate.name == option]
        return self.wait(self.service.suggest(request_for(user), command, option, typed, others))
