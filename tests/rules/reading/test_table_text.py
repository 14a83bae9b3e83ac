"""Tables, as books, Foundry and spreadsheets have them."""

import json

import pytest

from bot.locales import LANGUAGES
from bot.rules.reading.attack_text import unread_numbers
from bot.rules.reading.tables import read_rows


def row_of(text, code="en"):
    return read_rows(LANGUAGES[code], f"1-6 Strike: {text}")[0]


def imported(play, path, content):
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    play(f"/table import file:{path}")
    return play.game.tables[-1]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("It swings with nine Base Dice, Damage 2.", (9, 2, False)),
        ("Roll fourteen dice. Two points of damage, armor piercing.", (14, 2, True)),
        ("Avec dix-sept dés de base, Dégâts 3.", (17, 3, False)),
        ("Mit zwölf Basiswürfeln, Schaden 2, panzerbrechend.", (12, 2, True)),
        ("Ataca con once dados básicos, Daño 1.", (11, 1, False)),
        ("Ataca com oito dados de base, Dano 2.", (8, 2, False)),
        ("Inflige 2 de dégâts avec 8 dés.", (8, 2, False)),
        ("La cible perd un de ses tours, et gagne 1 de stress.", (0, 1, False)),
        ("Causa 2 de daño con 7 dados.", (7, 2, False)),
        ("8d6, damage 2", (8, 2, False)),
        ("2 damage 8 dice", (8, 2, False)),
        ("Dice: 7, Damage: 3", (7, 3, False)),
        ("The victim gets -2 dice. Attack with 6 base dice.", (6, 1, False)),
        ("It is back after 1d6 Turns.", (0, 1, False)),
        ("2d6 rounds of dread, then damage 2", (0, 2, False)),
        ("A piercing shriek, 4 dice", (4, 1, False)),
        ("4 dice, not armour piercing", (4, 1, False)),
        ("4 dice, non-piercing", (4, 1, False)),
        ("4 dice. The target's armor is halved.", (4, 1, True)),
    ],
)
def test_what_a_rows_prose_gives(text, read):
    row = row_of(text)
    assert (row.dice, row.damage, row.piercing) == read


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("8 dice, damage 2", []),
        ("8 dice, damage 2, then 5 dice for the tail", ["5 dice"]),
        ("It is back after 1d6 Turns.", ["1d6 turns"]),
        ("twenty four base dice", ["four base dice"]),
    ],
)
def test_a_number_that_is_not_used_is_named(text, unread):
    assert [piece[-14:] for piece in unread_numbers(LANGUAGES["en"], row_of(text))] == unread


@pytest.mark.parametrize(
    ("rows", "die", "dice"),
    [
        ("01-60 Low\\n61-00 High", "d100", [61]),
        ("1-4 Low\\n5-8 High", "d8", [8]),
        ("2-6 Low\\n7-12 High", "2d6", [3, 4]),
        ("11-36 Low\\n41-66 High", "D66", [4, 1]),
        ("1-5 Low\\n6-9 High", "d6 + modifier", [6]),
        ("d6 + modifier\\n1-5 Low\\n6-10 High", "d6 + modifier", [6]),
        ("1d4 Weather\\n1-2 Low\\n3-4 High", "d4", [4]),
    ],
)
def test_the_die_follows_the_ranges_and_survives_an_export(play, tmp_path, rows, die, dice):
    assert f"rolled with {die}." in play(f"/table add name:Moods rows:{rows}")
    assert "HIGH" in play("/table roll name:Moods", *dice)
    [table] = play.game.tables
    play("/table export name:Moods")
    assert imported(play, tmp_path / "moods.csv", play.card.attachment.text.encode()) == table


def test_a_table_exported_by_an_earlier_release_keeps_its_d6(play, tmp_path):
    old = b"Roll,Name,Text,Dice,Damage,Piercing,Effects,Table\n1 to 5,Low,,0,1,no,,Moods\n6 to 10,High,,0,1,no,,Moods"
    assert imported(play, tmp_path / "moods.csv", old).die == "open"


def test_rows_are_named_for_what_follows_a_shared_label(play, tmp_path):
    play("/table add name:Hurts rows:1-3 INJURY: Split lip FATAL: No\\n4-6 INJURY: Lost tooth FATAL: No")
    results = [
        {"range": [low, low + 2], "text": f"<b>INJURY: </b>{name}<br><b>FATAL: </b>No"}
        for low, name in ((1, "Split lip"), (4, "Lost tooth"))
    ]
    imported(play, tmp_path / "t.json", {"name": "Hurts too", "formula": "1d6", "results": results})
    for table in play.game.tables:
        assert [(row.name, row.text) for row in table.rows] == [("Split lip", "FATAL: No"), ("Lost tooth", "FATAL: No")]


def test_effects_in_the_prose_wait_for_the_gms_tap(play):
    play("/table add name:Hooks rows:1-2 Hiss: make a Panic Roll.\\n3-4 Stare: Stress Level +2.\\n5-6 Nap: no panic.")
    assert not any(row.effects.panic or row.effects.stress for row in play.game.tables[0].rows)
    play("[Only Hiss]")
    play("[Apply these effects]")
    assert [(row.effects.panic, row.effects.stress) for row in play.game.tables[0].rows] == [
        (True, 0),
        (False, 2),
        (False, 0),
    ]
    assert play.card.private


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("Déchiré à l’œil", "VRAI", "FAUX"),
        ("Stoß über", "ja", "nein"),
        ("Arañazo", "sí", "FALSO"),
        ("Arranhão", "sim", "não"),
    ],
)
def test_a_csv_as_excel_saves_it(play, tmp_path, encoding, name, yes, no):
    sheet = f"Roll;Name;Base;Piercing;Range\r\n1 to 3;{name};6;{yes};1\r\n4 to 6;Maul;9;{no};0\r\n"
    table = imported(play, tmp_path / "t.csv", sheet.encode(encoding))
    assert [(row.name, row.dice, row.piercing) for row in table.rows] == [(name, 6, True), ("Maul", 9, False)]
    assert "“Range”" in play.reply.aside.lines[0]
