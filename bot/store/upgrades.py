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


def _to_format_3(document: Document) -> None:
    """Format 3 only adds fields, and each has a default."""


# UPGRADES[n - 1] takes format n to format n + 1.
UPGRADES: list[Callable[[Document], None]] = [_to_format_2, _to_format_3]
FORMAT = len(UPGRADES) + 1
