import csv
import io
from random import Random

import pytest

from bot.rules.campaign.soundness import first_fault

from ....support.play import Play
from ....support.random_play import random_lines
from ..fight.scenes import button
from .tables import EDITIONS, HOUSE, exported, seat, use

LINES = [
    "/panic who:{} roll:True",
    "/panic who:{} roll:True modifier:4",
    "/roll skill:mobility who:{} helpers:1",
    "/attack who:Merc target:{}",
    "/stress add amount:3 who:{}",
    "/turn start who:{}",
    "/turn end who:{}",
    "/heal amount:3 who:{}",
    "/zone set name:Hold cover:False exit:False",
    "/zone set name:Hold cover:True exit:True",
    "/time duration:1",
    "/odds who:{}",
]


def told(play):
    lines = [*play.card.lines, *(line for section in play.card.sections for line in section.lines)]
    minds = [
        (who.mind.stress, who.mind.responses, who.mind.marked, play.owes(who.name)) for who in play.game.characters
    ]
    return play.reply.ok, play.reply.dice, play.card.title, play.card.tone, lines, play.buttons, minds


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", EDITIONS)
def test_the_export_imported_unchanged_plays_as_the_book(importing, rules, seed):
    random = Random(seed)
    with Play(seed=seed) as book, Play(seed=seed) as house:
        for play in (book, house):
            seat(play, rules)("/talent add talent:Overkill who:Ada")
            play.attempt("/response add response:Violent who:Bo")
        use(house, importing(exported(house)))
        assert exported(house) == exported(book)
        for _ in range(150):
            buttons = [label for label in book.buttons if label not in ("Undo", "GM panel", "My sheet")]
            typed = random.choice(LINES).format(random.choice(["Ada", "Bo"]))
            line = f"[{random.choice(buttons)}]" if buttons and random.random() < 0.4 else typed
            book.attempt(line)
            house.attempt(line)
            assert told(house) == told(book), line


@pytest.mark.parametrize("seed", range(4))
def test_random_play_under_a_house_table(importing, seed):
    with Play(seed=seed) as play:
        use(play, importing(HOUSE))
        for number, line in enumerate(random_lines(play, Random(seed), 200)):
            if number % 50 == 0:
                play.attempt(f"/game settings rules:{EDITIONS[(seed + number // 50) % 2]}")
            play.attempt(line)
            assert "went wrong" not in play.text, line
            assert first_fault(play.game) is None, line


def test_it_is_shown_in_private_and_used_only_after_a_tap(first, importing):
    assert "3–4 · Red Alert: =Sirens Your stress changes by +1" in first(importing(HOUSE, name=""))
    assert (first.card.private, first.game.panic_table) == (True, [])
    confirm = button(first, "Use this table")
    first.refuses("ana> [Use this table]", "")
    assert (first.press(confirm).ok, first.press(confirm).ok) == (True, False)
    assert "house panic table" in first("ana> /panic", 3)
    assert "house panic table" in first("/rules topic:Hull Fever")
    assert '"\'=Sirens"' in exported(first)
    first("/table remove name:Panic")
    first.refuses("/table remove name:panic", "already uses the book's")
    first.refuses("/table add name:panic rows:1-6 Boo", "name of the panic table")


def test_cancelling_leaves_the_book(first, importing):
    first(importing(HOUSE))
    confirm = button(first, "Use this table")
    first("[Cancel]")
    assert (first.press(confirm).ok, first.game.panic_table) == (False, [])


def resaved(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))))
    return out.getvalue()


def flags(yes, no):
    return lambda rows: [[{"yes": yes, "no": no}.get(cell, cell) for cell in row] for row in rows]


SAVES = {
    "semicolons": lambda text: resaved(text, delimiter=";"),
    "tabs": lambda text: resaved(text, delimiter="\t"),
    "title and gaps": lambda text: resaved(text, lambda rows: [["Panic"], [], *rows[:3], [""] * 8, *rows[3:]]),
    "headings": lambda text: resaved(text, lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]]),
    "columns": lambda text: resaved(text, lambda rows: [row[::-1] for row in rows]),
    "sorted by name": lambda text: resaved(text, lambda rows: [rows[0], *sorted(rows[1:], key=lambda row: row[1])]),
    "names": lambda text: resaved(text, lambda rows: [[row[0], row[1].lower(), *row[2:]] for row in rows]),
    "TRUE": lambda text: resaved(text, flags("TRUE", "FALSE")),
    "x": lambda text: resaved(text, flags("x", "")),
    "1": lambda text: resaved(text, flags("1", "0")),
    "as a book has it": lambda text: text.replace("\n6,", "\n6 or less,").replace("\n15,", "\n15+,"),
}


@pytest.mark.parametrize("save", SAVES)
def test_it_is_read_as_people_save_it(first, importing, save):
    text = exported(first)
    use(first, importing(SAVES[save](text)))
    assert exported(first) == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("hatch.,,,x,x", "hatch.,,,x,", "Row 6, column F: a row with “spreads” also needs “held”"),
        ("Cover,,,,,x,x", "Cover,,,,,,x", "Row 5, column H: a row that costs a turn"),
        ("7,Seek", "5,Seek", "Row 5, column A: each row needs a total of its own"),
        ("7,Seek", "07-Aug,Seek", "Row 5, column A"),
        ("7,Seek", "7 to 8,Seek", "starts at 10"),
        ("Steady", "scream", "Row 4, column B: Scream is the name of another row"),
        ("Steady", "Jumpy", "Row 2, column B"),
        ("Steady", "", "Row 2, column B: a row needs a name"),
        ("Loud.,-1", "Loud.,lots", "Row 4, column D"),
        ("-1,,x", "-1,,maybe", "Row 4, column F"),
        ("from,", "when,", "no row of headings"),
    ],
)
def test_a_fault_is_refused_by_row_and_column(first, importing, old, new, cause):
    first.refuses(importing(HOUSE.replace(old, new)), cause)


def test_a_column_that_was_not_read_is_named(first, importing):
    assert "not read: “bystandr”" in first(importing(HOUSE.replace("bystander stress", "bystandr")))


def test_a_file_saved_as_utf_16_is_read(first, importing):
    assert "Red Alert" in first(importing(HOUSE.encode("utf-16")))
