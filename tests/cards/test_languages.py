"""The catalogues, and whole games in each language."""

import io
import shutil
import string
from gettext import NullTranslations
from random import Random

import pytest
from babel.messages.mofile import read_mo

from bot.cards.core.trouble import BUG
from bot.locales import FOLDER, LANGUAGES, load
from bot.rules.core.command import AskFor
from bot.rules.core.language import Language
from bot.rules.reading.spelling import fold_word
from bot.rules.rulesets import RulesName
from bot.rules.screen.topics import topics_of
from bot.rules.state.game import Game
from bot.rules.text import Word
from bot.ui.controls import views_for
from bot.ui.embeds import message_for
from bot.ui.forms import modal_for
from bot.ui.markdown import Markup, length

from ..support.play import Play
from ..support.random_play import random_lines
from ..support.sizes import assert_within_limits
from ..tools import catalogues
from ..tools.snapshots import SCENE

CODES = catalogues.codes()


@pytest.fixture(scope="module")
def messages():
    return catalogues.template()


def entries(compiled):
    return [(each.context, each.id, each.string) for each in read_mo(io.BytesIO(compiled)) if each.id]


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_the_five_languages_load():
    assert {"English", "Français", "Deutsch", "Español", "Português (Brasil)"} <= {
        language.label for language in LANGUAGES.values()
    }


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders_and_plural_forms(code, messages):
    catalogue, faults = catalogues.read(code), []
    shipped = catalogues.path_of(code).with_suffix(".mo").read_bytes()
    assert entries(shipped) == entries(catalogues.compiled(catalogue)), "run make catalogues"
    for message in filter(lambda message: message.id, messages):
        found = catalogue.get(message.id, message.context)
        forms = catalogues.forms(found.string) if found and not found.fuzzy else [""]
        wanted = placeholders(catalogues.forms(message.id))
        may_lack = {"count"} if message.pluralizable else set()
        if len(forms) != (catalogue.num_plurals if message.pluralizable else 1) or not all(
            form and placeholders([form]) - may_lack == wanted - may_lack for form in forms
        ):
            faults.append(message.id)
    assert faults == []


@pytest.mark.parametrize("code", CODES)
def test_words_of_one_kind_can_be_told_apart(code):
    def clashes(words, language):
        names = [fold_word(language.say(word)) for word in words]
        return {position for position, name in enumerate(names) if names.count(name) > 1}

    for words in Word.__subclasses__():
        assert clashes(words, LANGUAGES[code]) <= clashes(words, LANGUAGES["en"]), words


def test_a_slip_in_a_catalogue_costs_no_action():
    class Slipshod(NullTranslations):
        def gettext(self, message):
            return "{nonsense} {0} {"

    with Play(languages={"en": Language("de", Slipshod())}) as play:
        assert "Ada joins" in play("/character create name:Ada")


def test_a_catalogue_that_cannot_be_read_leaves_its_games_in_english(tmp_path, caplog):
    shutil.copytree(FOLDER / "de", tmp_path / "de")
    (tmp_path / "de/LC_MESSAGES/panicbot.mo").write_bytes(b"junk")
    with Play() as play:
        play("/game settings language:de")
        play.service.languages = load(tmp_path)
        assert "Ada joins" in play("/character create name:Ada")
    assert "de cannot be read" in caplog.text


def played(code):
    """What each line of the long scene came to, and the game at its end."""
    with Play() as play:
        play(f"/game settings language:{code}")
        replies = filter(None, (play.wait(play.session.play(line)) for line in SCENE))
        outcomes = [
            (reply.ok, reply.dice, reply.card.pings, [choice.command for choice in reply.card.choices])
            for reply in replies
        ]
        play("/game settings language:en")
        return outcomes, play.game


def test_a_long_scene_is_the_same_game_in_every_language():
    english = played("en")
    for code in CODES:
        assert played(code) == english, code


def test_a_button_works_after_a_change_of_language(crew):
    crew("/game settings language:French")
    crew("/panic who:Ada")
    button = crew.buttons[0]
    assert button != "Roll for Ada"
    crew("/game settings language:deutsch")
    crew(f"ana> [{button}]", 6)
    assert (crew.card.language.code, crew.owes("Ada")) == ("de", [])
    crew.refuses("ana> /stress remove", LANGUAGES["de"].catalogue.gettext("GM"))
    crew.refuses("/game settings language:Klingon", "Español")


@pytest.mark.parametrize("game_language", ["en", "es"])
@pytest.mark.parametrize("accents", [{}, str.maketrans("ÉéÇçãä", "EeCcaa")])
@pytest.mark.parametrize(
    "typed",
    [
        "FORCE 4, AGILITÉ 3 Santé : 5 Compétences : Combat rapproché 2",
        "Stärke 4, Geschick 3, Gesundheit 5, Nahkampf 2",
        "Fortaleza 4, Agilidad 3, Vitalidad 5, Combate cuerpo a cuerpo 2",
        "Força 4, Agilidade 3, Vitalidade 5, Combate Corpo a Corpo 2",
    ],
)
def test_stats_are_read_in_any_language(play, game_language, accents, typed):
    play(f"/game settings language:{game_language}")
    play(f"/character create name:Ada stats:{typed.translate(accents)}")
    assert play["Ada"].stats == {"strength": 4, "agility": 3, "health": 5, "close combat": 2}


def test_an_english_game_understands_the_other_languages(crew):
    crew("/stress add who:alle")
    crew("/response add response:Hurlement who:Ada")
    assert (crew.stress("Cy"), crew.panic("Ada")) == (1, ["Scream"])
    for duration in ("2 Stunden", "2 heures", "2 horas"):
        crew(f"/time duration:{duration}")
    assert crew.game.clock == 360
    crew("/character create name:Allen")
    crew("/stress add who:alle")
    assert (crew.stress("Allen"), crew.stress("Cy")) == (1, 1)


@pytest.mark.parametrize("code", CODES)
def test_cards_and_forms_are_inside_discords_limits(code):
    language = LANGUAGES[code]

    async def check(reply):
        assert language.say(BUG) not in reply.card.lines
        assert_within_limits(message_for(reply.card, Markup()), views_for(reply.card, 1))
        if reply.form:
            modal = modal_for(reply.form, 1).to_dict()
            assert length(modal["title"]) <= 45
            for field in modal["components"]:
                assert length(field["label"]) <= 45
                assert length(field.get("description", "")) <= 100

    with Play() as play:
        play(f"/game settings language:{code} rules:Both")
        for line in random_lines(play, Random(code), 120, leave_out={"game settings", "game gm", "forget"}):
            play.wait(check(play.attempt(line)))
        for line in ("/start", "/gm", "[everyone]", "/sheet who:Ada", "/help"):
            play.wait(check(play.attempt(line)))
            for choice in play.card.choices:
                if isinstance(getattr(choice.command, "then", choice.command), AskFor):
                    play.wait(check(play.press(choice.command)))
        for rules in (RulesName.FIRST, RulesName.BOTH):
            play(f"/game settings rules:{rules}")
            for topic in topics_of(Game(rules=rules))[:30]:
                play.wait(check(play.attempt(f"/rules topic:{language.say(topic)}")))
                assert play.reply.ok, play.text


def test_three_out_of_five_in_french_is_no_skill(play):
    play("/game settings language:fr")
    play("/character create name:Ada stats:force 4, Santé 3 sur 5")
    assert play["Ada"].stats == {"strength": 4, "health": 5}
    assert "0,5" in play("/day log who:Ada food:0.5")


def test_spanish_ranges_and_conjunctions(play):
    play("/game settings language:es")
    play("/table add name:Botín rows:1 a 2 Nada\\n3 o más Algo")
    assert [(row.lowest, row.name) for row in play.game.tables[0].rows] == [(1, "Nada"), (3, "Algo")]
    play("/character create name:Ada stats:fortaleza 4, agi 3 y mando 2")
    assert (play["Ada"].stats["command"], play["Ada"].notes) == (2, [])
