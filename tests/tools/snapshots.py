"""Writes the snapshots of the command tree, the saved shape and a long evening's English: `make snapshots`."""

import asyncio
import json
from pathlib import Path

from bot.cards.core.card import plain_text
from bot.cards.core.marks import without_marks
from bot.store.files import IN_MEMORY

from ..support.play import Play
from ..support.simulated import simulated_server
from .saved_shape import saved_shape

FOLDER = Path(__file__).parents[1] / "snapshots"
SCENE = (FOLDER / "evening.scene").read_text("utf-8").splitlines()


def evening(play):
    """Every line of the scene, with all that the table is shown in answer."""
    shown = []
    for line in SCENE:
        if reply := play.wait(play.session.play(line)):
            card = reply.card
            shown += [f"\n{line}", f"({card.tone.name.lower()}{', private' if card.private else ''})"]
            shown += map(without_marks, card.ping_lines())
            shown += [plain_text(card), " ".join(f"[{label}]" for label, _ in card.labelled_choices())]
    return "\n".join(filter(None, shown)) + "\n"


def tree(synced):
    """One line for each top-level command, in English."""
    english = json.loads(json.dumps(synced), object_hook=without_translations)
    return "".join(json.dumps(command, sort_keys=True) + "\n" for command in sorted(english, key=lambda c: c["name"]))


def without_translations(node):
    return {key: value for key, value in node.items() if not key.endswith("_localizations")}


async def synced_commands():
    async with simulated_server(IN_MEMORY) as server:
        return server.synced()


if __name__ == "__main__":
    (FOLDER / "commands.jsonl").write_text(tree(asyncio.run(synced_commands())), "utf-8")
    (FOLDER / "saved-shape.txt").write_text(saved_shape(), "utf-8")
    with Play() as play:
        (FOLDER / "evening.txt").write_text(evening(play), "utf-8")
