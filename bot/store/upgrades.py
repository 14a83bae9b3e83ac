"""One chain of upgrades serves live games, undo images and imports. Each rewrites a parsed document in place."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]


def _to_format_2(document: Document) -> None:
    if "backstage" in document:
        document["outside_undo"] = document.pop("backstage")
    for prompt in document["game"].get("prompts", []):
        owed, about, modifier = prompt.pop("owed"), prompt.pop("about", None), prompt.pop("modifier", 0)
        payloads = {"panic": {"cause": about, "modifier": modifier}, "emotion": {"emotion": about}}
        prompt["debt"] = {"owed": owed} | payloads.get(owed, {})
    for character in document["game"].get("characters", []):
        mind = character.get("mind", {})
        if due := mind.pop("supply_roll_due", None):
            mind["supply_rolls_due"] = [due]
        if roll := mind.get("last_roll"):
            target, card = roll.pop("calming", None), roll.pop("from_card", None)
            roll["purpose"] = {"to": "calm", "target": target, "from_card": card} if target else None


# The books' panic rows as format 2 worded them. This list must not follow later changes of wording.
FORMAT_2_BOOK_ROWS = {
    ("Keeping Cool", "Nothing new happens."): "Evolved",
    ("Spooked", "A bad fright: stress rises."): "Evolved",
    ("Noisy", "Enemies close by learn where you are."): "Evolved",
    ("Twitchy", "Make a supply roll now. The GM picks air, ammo or power."): "Evolved",
    ("Lose Item", "You let go of something; the GM picks what. A quick action gets it back."): "Evolved",
    ("Paranoid", "No helping or being helped on skill rolls."): "Evolved",
    ("Hesitant", "You act last, on initiative card 10."): "Evolved",
    ("Freeze", "Next turn lost; no interrupts until then."): "Evolved",
    ("Seek Cover", "Dive into full cover, as an interrupt. Next turn lost."): "Evolved",
    ("Scream", "Next turn lost; no interrupts until then."): "Evolved",
    ("Flee", "Run from what you fear, as an interrupt, and keep going until safe."): "Evolved",
    ("Frenzy", "Attack the closest creature, friend or foe, until one of you is Broken."): "Evolved",
    ("Catatonic", "You drop, and can neither move nor act."): "Evolved",
    ("Keeping It Together", "Nothing happens."): "First edition",
    ("Nervous Twitch", "Your nerves show, and it is catching."): "First edition",
    ("Tremble", "2 dice fewer on Agility rolls."): "First edition",
    ("Drop Item", "You let go of something; the GM picks what."): "First edition",
    ("Freeze", "Next slow action lost."): "First edition",
    ("Seek Cover", "Your next action goes on getting to safety."): "First edition",
    ("Scream", "Next slow action lost."): "First edition",
    ("Flee", "Run to safety, and stay there."): "First edition",
    ("Berserk", "Attack whoever is nearest, friend or foe, until one of you is Broken."): "First edition",
    ("Catatonic", "You can neither move nor speak."): "First edition",
}


def _to_format_3(document: Document) -> None:
    """The recaps leave the game, and a house panic row says which book's sentence it has."""
    game = document["game"]
    recaps = {"this_session": game.pop("recap", {}), "last_session": game.pop("last_recap", None)}
    for recap in filter(None, recaps.values()):
        for trace in recap.get("traces", []):
            trace.pop("name", None)
    document["recaps"] = recaps
    # Format 2 did not keep when a session began, so its time is counted from the upgrade.
    game["session_began"] = game.get("clock", 0)

    held = (panic for character in game.get("characters", []) for panic in character.get("mind", {}).get("panic", []))
    for row in (*game.get("panic_table", []), *(panic["house"] for panic in held if panic.get("house"))):
        row["text_from"] = FORMAT_2_BOOK_ROWS.get((row["name"], row.get("text", "")))


# UPGRADES[n - 1] takes format n to format n + 1.
UPGRADES: list[Callable[[Document], None]] = [_to_format_2, _to_format_3]
FORMAT = len(UPGRADES) + 1
