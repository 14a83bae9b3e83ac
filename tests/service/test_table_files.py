import csv
import io
from pathlib import Path

import pytest

from bot.cards.core.card import plain_text
from bot.rules.state.fight.tables import Effects
from bot.terminal.views import is_export

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def importing(tmp_path):
    def line(content, name="hull_crab.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return f"/table import file:{path}"

    return line


def test_a_foundry_roll_table(play):
    play(f"/table import file:{FIXTURES / 'foundry-roll-table.json'}")
    [table] = play.game.tables
    assert [(row.name, row.dice, row.damage, row.piercing) for row in table.rows] == [
        ("HISS", 0, 1, False),
        ("TRIP", 6, 1, False),
        ("HAUL", 7, 1, False),
        ("RAM", 8, 2, False),
        ("SPIT", 5, 2, True),
        ("REND", 9, 3, False),
    ]
    assert (table.name, table.rows[3].text) == ("Duct Strider Attacks", "Roll 8 base dice, damage 2.")
    assert {row.effects for row in table.rows} == {Effects()}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'Roll,Name,Text,Effects\n1-2,Stare,,panic\n3-6,Claw,"8 dice,\ndamage 2",\n'),
        ("a.csv", "\ufeffMy, table;;\r\n;;\r\nPANIC; name ;d6;Effect\r\nx;Stare;1–2\r\n\r\n;Claw;3 to 6;8 dice, dmg 2"),
        ("a.txt", "From\tTo\tAttack\tDice\tDamage\tPanic\n1\t2\tStare\t-\tn/a\tTRUE\n3.0\t6.0\tClaw\t8\t2\tFALSE"),
        ("a.csv", "sep=;\nroll;result\n3-6;Claw: 8 dice, damage 2\n1-2;Stare [panic]"),
        ("a.txt", "Attacks\r\n1-2 Stare [panic]\r\n3-6 Claw: 8 base dice,\r\ndamage 2"),
        ("a.md", "| Roll | Name | Text |\n|---|---|---|\n| 1-2 | Stare | [panic] |\n| 3-6 | Claw | 8 dice, damage 2 |"),
        (
            "a.json",
            '{"results": [{"range": [1, 2], "text": "Stare [panic]"},'
            '{"range": [3, 6], "name": "Claw", "description": "[[/r 8db]], damage 2 [see p. 4]"}]}',
        ),
    ],
)
def test_one_table_as_people_save_it(play, importing, name, content):
    play(f"{importing(content, name)} name:Crab")
    [table] = play.game.tables
    read = [(row.lowest, row.highest, row.name, row.dice, row.damage, row.effects.panic) for row in table.rows]
    assert (table.name, read) == ("Crab", [(1, 2, "Stare", 0, 1, True), (3, 6, "Claw", 8, 2, False)])


def test_the_files_name_serves_and_unread_columns_are_told(play, importing):
    assert "hull crab is added" in play(importing("Roll,Name,Page\n1-6,Claw,12"))
    assert "“Page”" in plain_text(play.reply.aside)


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ("Title\n\nName,Roll\nA,1-2\n\nB,4-6", "Row 6, column B: there is a gap"),
        ("Roll,Name\n01-Feb,A", "Row 2, column A: “01-Feb” is not a total"),
        ("Roll,Name,Text\n1-6,,A", "Row 2, column B: it has no name"),
        ("Roll,Name,Effects\n1-6,A,pamic", "Row 2, column C: “pamic”"),
        ("Roll,Name,Panic\n1-6,A,maybe", "Row 2, column C: “maybe” is neither"),
        ("Roll,Name,Dice\n1-6,A,61", "Row 2, column C: “61” is not a whole number"),
        ("Roll,Name,Text\n1-6,A,8 dice, damage 2", "Row 2, column D"),
        ("Roll,Name,name\n1-6,A,B", "Row 1, column C"),
        ('Roll,Name\n1-3,"A\n4-6,B', "Row 2: a cell"),
        ("Roll,Name\n,A", "Row 2, column A: it has no totals"),
        ("1-6,Claw", "no row of headings"),
        ("Roll,Name", "No rows"),
        ("Roll,Name\n" + "1,A\n" * 101, "100 rows"),
        ("Roll,Name\n" + "1,A\n" * 100_000, "far too long"),
        (b"Roll,Name\n1-6,\x81\x8d", "CSV UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_refused_by_its_place(play, importing, content, phrase):
    play.refuses(importing(content), phrase)


def test_json_that_is_no_table_for_a_d6(play, importing):
    play.refuses(f"/table import file:{FIXTURES / 'foundry-beast.json'}", "not a Foundry RollTable")
    play.refuses(importing('{"formula": "3d8", "results": [{"range": [3, 24], "text": "A"}]}', "a.json"), "3d8")


def test_an_export_holds_no_formula_and_imports_back_unchanged(play, importing):
    source = """Roll;Name;Text;Dice;Effects
        -4 or less;=1+1;@SUM(A1) [sic];;panic, stress 2
        -3 to -1;+Zoë;''=kept;4;kills breaks injury 64
        0;'tis;-2 dice, "piercing";0;
        1+;Rest: more;8 dice, damage 3;;"""
    play(f"{importing(source)} name:=Crâb, big")
    tables = play.game.tables
    play("/table export name:=Crâb")
    assert (play.card.private, is_export(play.card)) == (True, True)
    file = play.card.attachment
    assert not [cell for row in csv.reader(io.StringIO(file.text)) for cell in row if cell.startswith(tuple("=+-@"))]
    assert "is replaced" in play(importing(file.text, file.name))
    assert play.game.tables == tables
