"""Writes the manual's cards and its glossary from the bot itself, so that they cannot go stale: `make snapshots`.

A page is one game. The lines in a `<!-- set-up` comment are played silently. The cards for those in a `<!-- scene`
comment are written after it, as far as `<!-- end -->`.
"""

import re
import sys
from pathlib import Path

from bot.cards.core.arranging import arrange
from bot.cards.core.card import Style
from bot.cards.core.marks import without_marks
from bot.rules.core.language import ENGLISH
from bot.rules.rulesets import Feature
from bot.rules.screen.glossary import GLOSSARY
from bot.rules.state.game import Game

from ..support.play import Play

ROOT = Path(__file__).parents[2]
GLOSSARY_PAGE = ROOT / "docs" / "glossary.md"
_BLOCK = re.compile(r"(?s)<!-- set-up\n(?P<silent>.*?)-->|<!-- scene\n(?P<shown>.*?)-->.*?<!-- end -->")
_LINE = re.compile(r"(?:(?P<user>\w+)> )?(?:\[(?P<label>[^]]+)\] ?(?P<answers>.*)|(?P<typed>.*))")


def _escaped(text):
    """Dice are drawn as `[6]`, and stress dice as `(1)`. Nothing on a card is meant as Markdown, but its backticks."""
    return re.sub(r"([*_<\[\]])", r"\\\1", without_marks(text))


def _step(line):
    step = _LINE.fullmatch(line)
    who = "The GM" if step["user"] in (None, "gm") else step["user"].title()
    if step["typed"]:
        return f"{who} types `{step['typed']}`"
    answers = f", and fills in `{step['answers']}`" if step["answers"] else ""
    return f"{who} taps **{step['label']}**{answers}"


def _controls(card):
    """The buttons, and for a private card the title of each menu."""
    entries = card.labelled_choices()
    if card.private:
        shown = (
            ENGLISH.say(choice.group.title) if choice.style is Style.IN_MENU else label for label, choice in entries
        )
        labels = list(dict.fromkeys(shown))
    else:
        buttons = arrange(card, entries).buttons
        labels = [label for label, _ in buttons] + ["…"] * (len(buttons) < len(entries))
    return " ".join(f"<kbd>{label}</kbd>" for label in labels)


def _card(card):
    card = card.at_a_glance()
    lines = ["*This card is private.*"] if card.private else []
    lines += [*map(_escaped, card.ping_lines()), f"**{_escaped(card.title)}**" if card.title else ""]
    lines += map(_escaped, card.lines)
    for section in (*card.sections, *card.asks):
        lines += [f"**{_escaped(section.heading)}**", *map(_escaped, section.lines)]
    lines += [*(f"<sub>{_escaped(note)}</sub>" for note in card.notes), _controls(card)]
    return "<br>\n".join(f"> {line}" for line in lines if line)


def with_fresh_cards(page):
    with Play() as play:

        def played(block):
            shown = []
            for line in filter(None, (block["silent"] or block["shown"]).splitlines()):
                if reply := play.wait(play.session.play(line.removesuffix(" # refused"))):
                    assert reply.ok != line.endswith(" # refused"), f"{line}: {reply.card.lines}"
                    shown.append(f"{_step(line.removesuffix(' # refused'))}\n\n{_card(reply.card)}")
            return (
                block[0]
                if block["silent"]
                else "\n\n".join([f"<!-- scene\n{block['shown']}-->", *shown, "<!-- end -->"])
            )

        return _BLOCK.sub(played, page)


def glossary():
    games = {None: "Both", Feature.ALIEN: "ALIEN", Feature.SOULSHARDS: "Soulshards"}
    meanings = {ENGLISH.say(term): (term.needs, term.meaning.given(minutes=Game().stretch)) for term in GLOSSARY}
    rows = (f"| {term} | {games[needs]} | {ENGLISH.say(text)} |\n" for term, (needs, text) in sorted(meanings.items()))
    opening = "# Glossary\n\nIn Discord, `/rules` gives the same answers, as in `/rules topic:stretch`.\n\n"
    return f"{opening}| Word | Game | What it means |\n|---|---|---|\n{''.join(rows)}"


def pages_with_scenes():
    return [
        page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if _BLOCK.search(page.read_text("utf-8"))
    ]


def main(named):
    for page in map(Path, named) if named else pages_with_scenes():
        page.write_text(with_fresh_cards(page.read_text("utf-8")), "utf-8")
    GLOSSARY_PAGE.write_text(glossary(), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
