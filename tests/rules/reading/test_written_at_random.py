"""Sheets and tables in many layouts and every language. Each number is read rightly, or named as not read."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards.core.card import plain_text
from bot.locales import LANGUAGES
from bot.rules.core.refusal import Refusal
from bot.rules.reading import attack_text
from bot.rules.reading.gear import DAMAGE, read_aside
from bot.rules.reading.tables import make_table, read_rows
from bot.rules.state.fight.gear import Thing
from bot.rules.state.stats import ROLLABLE, Stat

PAIRS = ["{} {}", "{}: {}", "{}={}", "**{}** {}", "{} ..... {}", "{} ____ {}", "{} ({})", "{}\t{}"]
ASIDES = ["({} {})", "[{} {}]", "({}: {})", "({1} {0})"]


def everything_shown(play):
    return "\n".join(plain_text(card) for card in (play.card, play.reply.aside) if card)


@pytest.mark.parametrize("code", LANGUAGES)
def test_sheets(play, code):
    random, say = Random(code), LANGUAGES[code].say
    play(f"/game settings rules:Evolved language:{LANGUAGES[code].label}")
    for number in range(30):
        stats = {stat: random.randint(1, 5) for stat in random.sample([*ROLLABLE, Stat.XP, Stat.CASH], 5)}
        layout, case = random.choice(PAIRS), random.choice([str, str.upper, str.lower])
        written = random.choice([", ", "\\n", "; "]).join(
            layout.format(case(say(stat)), n) for stat, n in stats.items()
        )
        armour, air, spare = random.randint(1, 9), random.randint(1, 9), random.randint(71, 79)
        aside = random.choice(ASIDES)
        gear = (
            f"Zorp {aside.format(say(Stat.ARMOUR), armour)}, Blip {aside.format(say(Stat.AIR), air)}, Quux ({spare} zz)"
        )
        play(f"/character create name:Crew {number} stats:{written}\\nGear: {gear}")
        made = play[f"Crew {number}"]
        assert (made.stats, made.gear[0].armour, made.gear[1].left) == (stats, armour, air), written
        assert f"{spare} zz" in everything_shown(play)


@pytest.mark.parametrize("code", LANGUAGES)
def test_tables(play, code):
    random, language = Random(code), LANGUAGES[code]
    play(f"/game settings rules:Evolved language:{language.label}")
    words = {value: word for word, value in attack_text._number_words(language).items()}
    for _ in range(20):
        lines, written = [], []
        for span in random.choice([["1-2", "3-6"], ["2–7", "8–12"], ["01-50", "51-00"], ["11-36", "41-66"]]):
            dice, damage, stray = random.randint(2, 20), random.randint(1, 5), random.randint(71, 79)
            dice_word = random.choice([way for way in language.say(attack_text._DICE).split(", ") if len(way) > 2])
            parts = [
                f"{random.choice([dice, words[dice]])} {dice_word}",
                f"{language.say(DAMAGE).split(',')[0]} {damage}",
                f"{stray} zz",
            ]
            random.shuffle(parts)
            lines.append(
                random.choice(["{} Zorp{}: {}", "| {} | Zorp{} | {} |", "{}. **Zorp{}** – {}."]).format(
                    span, len(lines), ", ".join(parts)
                )
            )
            written.append((dice, damage, stray))
        play("/table add name:Zorp rows:" + "\\n".join(lines))
        for row, (dice, damage, stray) in zip(play.game.tables[0].rows, written, strict=True):
            assert (row.dice, row.damage) == (dice, damage), lines
            assert f"{stray} zz" in play.text


WORDS = [
    "1-6",
    "00",
    "d6",
    "2d6",
    "d100",
    "dice",
    "damage",
    "twelve",
    "armour",
    "air",
    "(",
    ")",
    ":",
    "\n",
    "99",
    "-3",
    "[",
    "]",
    "INJURY:",
    "é",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=25).map(" ".join))
def test_any_text_gives_a_result_or_a_refusal(text):
    english = LANGUAGES["en"]
    assert read_aside(english, text, Thing(0, "Zorp")).name == "Zorp"
    try:
        table = make_table("Zorp", read_rows(english, f"1-6 {text}"))
    except Refusal as refusal:
        table = str(refusal)
    assert table
