"""A Card as plain text, for the terminal and for attached files."""

from datetime import UTC, datetime

from .card import MARK, Card


def without_marks(text: str) -> str:
    def spelled(kind: str, value: str) -> str:
        if kind == "t":
            return f"{datetime.fromtimestamp(int(value), UTC):%Y-%m-%d %H:%M} UTC"
        return f"#{value}" if kind == "c" else f"@{value}"

    return MARK.sub(lambda mark: spelled(mark[1], mark[2]), text)


def plain_text(card: Card) -> str:
    return without_marks("\n".join(card.text_lines()))
