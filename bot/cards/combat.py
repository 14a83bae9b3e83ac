"""Cards for combat."""

from ..rules.combat import NO_ZEAL_ROLL, CombatEnded, CombatStarted, Joined, NextTurn, TurnPassed, fighters
from ..rules.conditions.upkeep import ticking
from ..rules.stress.people import incapacity
from ..rules.terms import Kind, Panic
from .card import Section, Style
from .effects import EFFECTS
from .phrases import counted, number
from .writer import Writer, tell


def show_order(card: Writer) -> None:
    if combat := card.game.combat:
        entries = [
            ("▶ " if each.id == combat.up else "")
            + (each.name if seat.initiative == NO_ZEAL_ROLL else f"{each.name} ({number(seat.initiative)})")
            for seat, each in fighters(card.game, combat)
        ]
        card.order = Section(f"Round {combat.round}", (", ".join(entries) or "Nobody is left.",))


def offer_next_turn(card: Writer) -> None:
    """On every public card of a fight, so that nobody has to scroll back for it."""
    if combat := card.game.combat:
        card.offer("Next turn", NextTurn(character=combat.up, turn=combat.turn), "Next turn")


@tell.register
def _started(event: CombatStarted, card: Writer) -> None:
    card.head("Initiative")
    card.note("Combat begins.")
    for each in card.game.characters:
        if ticking(each) and not (each.dead or each.away or card.game.in_combat(each)):
            card.note(f"{each.name} ({', '.join(ticking(each))}) takes no turns without /combat join.")


@tell.register
def _joined(event: Joined, card: Writer) -> None:
    card.head(f"{event.who.name} joins the combat", event.who)
    card.say("Acts later this round." if event.acts_this_round else "Acts from the next round.")
    show_order(card)


@tell.register
def _turn_passed(event: TurnPassed, card: Writer) -> None:
    who, combat = event.who, card.game.combat
    assert combat
    card.title, card.fixed_title = card.blocks[-1].heading, True
    if who.kind is Kind.PC and card.game.uses_stress:
        card.say_all(
            f"{each}: {EFFECTS[each]}" for each in who.mind.panic_responses if each in (Panic.FLEE, Panic.FRENZY)
        )
    if state := incapacity(who, card.game.uses_stress):
        card.say(f"{who.name} is {state}, and cannot act.")
    # The new turn is the card's subject, so it goes first; the old one's upkeep follows if there was any.
    opening, *earlier, this_turn = card.blocks
    opening.lines += this_turn.lines
    card.blocks = [opening, *(block for block in earlier if block.lines)]
    if event.new_round and combat.round > 1 and not combat.by_zeal:
        card.note("A new round, with new cards.")
    lost = state or any(held.turn_being_lost for held in who.mind.panic)
    card.ping(who, f"{who.name}'s turn is lost: tap Next turn." if lost else f"{who.name}'s turn.")
    card.offer("Next turn", NextTurn(character=combat.up, turn=combat.turn), "Next turn", Style.ASKED)
    show_order(card)


@tell.register
def _ended(event: CombatEnded, card: Writer) -> None:
    card.head(f"Combat ends after {counted(event.rounds, 'round')}")
