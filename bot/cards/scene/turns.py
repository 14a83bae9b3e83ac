"""Cards for turns and combat."""

from ...rules.alien.editions.edition import held_rows
from ...rules.alien.stress.people import incapacity
from ...rules.core.event import Event
from ...rules.reading.matching import ref
from ...rules.rulesets import Feature
from ...rules.scene.combat import (
    CombatEnded,
    CombatStarted,
    CombatSwap,
    JoinedCombat,
    LeftCombat,
    NextTurn,
    Swapped,
    TurnPassed,
)
from ...rules.scene.initiative import NO_ZEAL_ROLL, SentLast, current_seat, fighters, is_hesitant
from ...rules.scene.turns import RoundBegan, RoundsRun, TurnEnded, TurnStarted
from ...rules.screen.panels import GmCommand, SheetCommand
from ...rules.screen.reads import StatusShown
from ...rules.soulshards.turns import running_conditions
from ...rules.state.character import Character
from ...rules.state.game import Combat, Seat
from ...rules.state.words import Panic
from ...rules.text import Plural, Text, sentences
from ..alien.fight.actions import offer_fight_actions, offer_self_care
from ..alien.fight.injuries import remind_of_injuries
from ..core.card import MORE_ACTIONS, Group, Place, Style, Tone
from ..core.phrases import bracketed, captioned, commas
from ..core.writer import Writer, describe
from ..soulshards.controls import offer_blows
from ..soulshards.effects import about_to_suffocate
from .conditions import offer_standing
from .runs import sum_up_run

_NEXT_TURN = Group(Text("Next turn"), Place.LATE)


def changes_order(event: Event) -> bool:
    """Whether the card for this event ends with the turn order. Other cards leave that to the tracker."""
    return (
        event.new_round
        if isinstance(event, TurnPassed)
        else isinstance(event, JoinedCombat | LeftCombat | SentLast | StatusShown)
    )


def offer_actions(writer: Writer, who: Character) -> None:
    """What they can do on their turn. Where both games are played, the turn's card has ALIEN's attacks."""
    if writer.game.includes(Feature.ALIEN):
        offer_fight_actions(writer, who)
    elif not who.unconscious:
        offer_blows(writer, who)


def offer_panels(writer: Writer) -> None:
    writer.offer(Text("My sheet"), SheetCommand(), _NEXT_TURN)
    writer.offer(Text("GM panel"), GmCommand(), _NEXT_TURN)


def initiative_of(combat: Combat, seat: Seat) -> int | None:
    """None for someone who was out of the fight when the cards were dealt, or could not roll Zeal."""
    return None if seat.initiative == (NO_ZEAL_ROLL if combat.by_zeal else 0) else seat.initiative


def show_order(writer: Writer) -> None:
    if combat := writer.game.combat:
        entries = [
            sentences(
                "▶" if seat is current_seat(combat) else None,
                bracketed(who, initiative_of(combat, seat)),
            )
            for seat, who in fighters(writer.game, combat)
        ]
        writer.ask(Text("Round {number}", number=combat.round), commas(entries) if entries else Text("Nobody is left."))


def offer_next_turn(writer: Writer, style: Style = Style.OPTIONAL) -> None:
    """Every public card of a combat has this button, so that nobody has to scroll back for it."""
    if combat := writer.game.combat:
        writer.offer(Text("Next turn"), NextTurn(character=combat.up, turn=combat.turn), _NEXT_TURN, style)


@describe.register
def _turn_started(event: TurnStarted, writer: Writer) -> None:
    writer.head(Text("{who}'s turn", who=event.who), event.who, as_title=event.in_combat)
    offer_standing(writer, event.who)
    remind_of_injuries(writer, event.who)
    if not event.in_combat:
        offer_self_care(writer, event.who)
    _warn_of_suffocation(writer, event.who)


@describe.register
def _turn_ended(event: TurnEnded, writer: Writer) -> None:
    writer.head(Text("{who}'s turn ends", who=event.who), event.who)
    _warn_of_suffocation(writer, event.who)


def _warn_of_suffocation(writer: Writer, who: Character) -> None:
    if about_to_suffocate(who):
        writer.raise_tone(Tone.DIRE)
        writer.note(Text("{who} dies on the next failed roll for Suffocating, unless able to breathe first.", who=who))


@describe.register
def _round_began(event: RoundBegan, writer: Writer) -> None:
    writer.head(Text("Round {number}", number=event.number), stands_alone=True)


@describe.register
def _rounds_run(event: RoundsRun, writer: Writer) -> None:
    title = Plural("{count} round run", "{count} rounds run", event.rounds)
    if event.rounds > event.rounds_in_full:
        shortened = Text(
            "The attached account has every roll up to round {number}. After that it leaves out the quiet turns."
        )
        sum_up_run(event, writer, title, attached=shortened.given(number=event.rounds_in_full))
    else:
        sum_up_run(event, writer, title)
    if event.rounds < event.asked_for:
        writer.note(Text("Stopped: nothing is left to tick."))


@describe.register
def _combat_started(event: CombatStarted, writer: Writer) -> None:
    writer.head(Text("Initiative"))
    writer.note(Text("Combat begins."))
    for who in writer.game.characters:
        if running_conditions(who) and not (who.dead or who.away or writer.game.in_combat(who)):
            writer.note(
                Text("{who} takes no turns without /combat join.", who=bracketed(who, commas(running_conditions(who))))
            )


@describe.register
def _joined(event: JoinedCombat, writer: Writer) -> None:
    writer.head(Text("{who} joins the combat", who=event.who), event.who)
    writer.say(Text("Acts later this round.") if event.acts_this_round else Text("Acts from the next round."))


@describe.register
def _turn_passed(event: TurnPassed, writer: Writer) -> None:
    who = event.who
    for row in held_rows(writer.game, who):
        if row.word in (Panic.FLEE, Panic.FRENZY, Panic.BERSERK):
            writer.say(captioned(row, row.effect))
    if state := incapacity(writer.game, who):
        writer.say(Text("{who} is {state}, and cannot act.", who=who, state=state))
    combat = writer.game.combat
    if combat and event.new_round and combat.round > 1 and not combat.by_zeal:
        writer.note(Text("A new round, with new cards.").in_first_edition(Text("A new round, with the same cards.")))
    lost = state or event.lost_to_injury or any(held.turn_being_lost for held in who.mind.panic)
    writer.ping_whoever_plays(
        who, (Text("{who}'s turn is lost: tap Next turn.") if lost else Text("{who}'s turn.")).given(who=who)
    )
    offer_next_turn(writer, Style.ASKED)
    if not lost:
        offer_actions(writer, who)
        _offer_swaps(writer, who)


def _offer_swaps(writer: Writer, who: Character) -> None:
    combat = writer.game.combat
    assert combat
    for seat, other in [] if combat.by_zeal else fighters(writer.game, combat):
        if not seat.acted and other is not who and not is_hesitant(writer.game, other):
            swap = writer.once(CombatSwap(with_=ref(other)), this_turn=True)
            writer.offer(Text("Swap with {who}", who=other), swap, MORE_ACTIONS, Style.IN_MENU)


@describe.register
def _swapped(event: Swapped, writer: Writer) -> None:
    writer.note(Text("{who} swaps with {other}, and acts later.", who=event.who, other=event.target))


@describe.register
def _sent_last(event: SentLast, writer: Writer) -> None:
    writer.say(Text("{who} is Hesitant, and now acts last in this round.", who=event.who))


@describe.register
def _left(event: LeftCombat, writer: Writer) -> None:
    writer.head(Text("{who} leaves the combat", who=event.who), event.who, stands_alone=True)


@describe.register
def _combat_ended(event: CombatEnded, writer: Writer) -> None:
    writer.head(Plural("Combat ends after {count} round", "Combat ends after {count} rounds", event.rounds))
