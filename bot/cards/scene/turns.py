"""Cards for turns and combat."""

from collections.abc import Sequence

from ...rules.alien.editions.edition import held_rows
from ...rules.alien.fight.declaring import why_cannot_attack
from ...rules.alien.pushing import waiting_to_push
from ...rules.alien.stress.people import why_helpless
from ...rules.campaign.stored import Missed
from ...rules.core.event import Event, TargetEvent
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
from ...rules.scene.runs import PlayItOut, RoundBegan, RoundsRun, still_running
from ...rules.scene.turns import TurnEnded, TurnStarted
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
from ..soulshards.attacks import offer_d12_attacks
from ..soulshards.controls import offer_blows
from ..soulshards.effects import about_to_suffocate
from ..soulshards.ways_out import offer_to_help, offer_to_play_it_out, offer_ways_out
from .conditions import offer_standing
from .owed import HIT_IS_TAKEN, awaits_a_defence
from .runs import sum_up_run

_NEXT_TURN = Group(Text("Next turn"), Place.LATE)

_PANELS = Group(Text("My sheet"), Place.LATE)


def changes_order(event: Event) -> bool:
    """Whether the card for this event ends with the turn order. Other cards leave that to the tracker."""
    return (
        event.new_round
        if isinstance(event, TurnPassed)
        else isinstance(event, JoinedCombat | LeftCombat | SentLast | StatusShown)
    )


def offer_actions(writer: Writer, who: Character) -> None:
    """What they can do on their turn, in either game."""
    offer_fight_actions(writer, who)
    if not why_cannot_attack(writer.game, who):
        offer_d12_attacks(writer, who)
    if not (who.unconscious or writer.game.includes(Feature.ALIEN)):
        offer_blows(writer, who)


def offer_panels(writer: Writer, sheet: Style = Style.OPTIONAL, panel: Style = Style.OPTIONAL) -> None:
    writer.offer(Text("My sheet"), SheetCommand(), _PANELS, sheet)
    writer.offer(Text("GM panel"), GmCommand(), _PANELS, panel)


def offer_catching_up(writer: Writer, style: Style = Style.OPTIONAL) -> None:
    writer.offer(Text("What did I miss?"), Missed(), _PANELS, style)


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


def offer_next_turn(writer: Writer, style: Style = Style.HANDY) -> None:
    """While a defence is unanswered it is in the menu, because a slip of the thumb would cost someone that defence."""
    if combat := writer.game.combat:
        next_turn = NextTurn(character=combat.up, turn=combat.turn)
        if awaits_a_defence(writer.game):
            writer.offer(Text("Next turn"), next_turn, _NEXT_TURN, Style.IN_MENU, hint=HIT_IS_TAKEN)
        else:
            writer.offer(Text("Next turn"), next_turn, _NEXT_TURN, style)


def offer_next_turn_after(events: Sequence[Event], writer: Writer) -> None:
    """Only a card that moves the turn along has "Next turn". Any other leaves it to the turn's own card."""
    game = writer.game
    if game.combat is None:
        return
    up = game.combat.up
    is_about_the_turn = any(who.id == up for event in events for who in event.characters())
    if writer.shows_owed or any(map(changes_order, events)):
        offer_next_turn(writer)
    elif is_about_the_turn and not (game.prompts or waiting_to_push(game)):
        has_acted = any(isinstance(event, TargetEvent) and event.who.id == up for event in events)
        offer_next_turn(writer, Style.ASKED if has_acted else Style.HANDY)
    elif is_about_the_turn or writer.asked_debts:
        # The last roll of a panic chain may be all that the turn was waiting for.
        offer_next_turn(writer, Style.IN_MENU if game.prompts or waiting_to_push(game) else Style.HANDY)


@describe.register
def _turn_started(event: TurnStarted, writer: Writer) -> None:
    writer.head(Text("{who}'s turn", who=event.who), event.who, as_title=event.in_combat, is_a_turn=True)
    offer_standing(writer, event.who)
    offer_ways_out(writer, event.who)
    remind_of_injuries(writer, event.who)
    if not event.in_combat:
        offer_self_care(writer, event.who)
    _warn_of_suffocation(writer, event.who)


@describe.register
def _turn_ended(event: TurnEnded, writer: Writer) -> None:
    writer.head(Text("{who}'s turn ends", who=event.who), event.who, is_a_turn=True)
    _warn_of_suffocation(writer, event.who)


def _warn_of_suffocation(writer: Writer, who: Character) -> None:
    if about_to_suffocate(who):
        writer.raise_tone(Tone.DIRE)
        writer.note(
            Text("{who} dies on the next failed roll for Suffocating, unless they can breathe before then.", who=who)
        )


@describe.register
def _round_began(event: RoundBegan, writer: Writer) -> None:
    writer.head(Text("Round {number}", number=event.number), stands_alone=True)


@describe.register
def _rounds_run(event: RoundsRun, writer: Writer) -> None:
    title = Plural("{count} round is played out", "{count} rounds are played out", event.rounds)
    if event.rounds > event.rounds_in_full:
        shortened = Text(
            "The attached file has every roll up to round {number}. After that, it leaves out the turns in "
            "which nothing changed."
        )
        sum_up_run(event, writer, title, attached=shortened.given(number=event.rounds_in_full))
    else:
        sum_up_run(event, writer, title)
    if fallen := writer.game.character(event.stopped_for):
        writer.note(Text("The bot stopped here, so that the others can help."))
        for who in event.group:
            offer_to_help(writer, who)
        if still_running(writer.game):
            writer.offer(Text("Keep going"), writer.once(PlayItOut(after=fallen.id)), style=Style.ASKED)
    elif event.rounds < event.asked_for:
        writer.note(Text("The bot stopped early, because more turns would change nothing."))


@describe.register
def _combat_started(event: CombatStarted, writer: Writer) -> None:
    writer.head(Text("Initiative"))
    writer.note(Text("Combat begins."))
    for who in writer.game.characters:
        if running_conditions(who) and not (who.dead or who.away or writer.game.in_combat(who)):
            writer.note(
                Text(
                    "{who} is not in the combat, so their conditions wait. Use /combat join to give them turns.",
                    who=bracketed(who, commas(running_conditions(who))),
                )
            )


@describe.register
def _joined(event: JoinedCombat, writer: Writer) -> None:
    writer.head(Text("{who} joins the combat", who=event.who), event.who)
    writer.say(
        Text("They act later in this round.") if event.acts_this_round else Text("They act from the next round on.")
    )


@describe.register
def _turn_passed(event: TurnPassed, writer: Writer) -> None:
    who = event.who
    for row in held_rows(writer.game, who):
        if row.word in (Panic.FLEE, Panic.FRENZY, Panic.BERSERK):
            writer.say(captioned(row, row.effect))
    if helpless := why_helpless(writer.game, who):
        writer.say(helpless)
    combat = writer.game.combat
    if combat and event.new_round and combat.round > 1 and not combat.by_zeal:
        writer.note(
            Text("A new round begins, and everyone has drawn a new initiative card.").in_first_edition(
                Text("A new round begins, in the same order.")
            )
        )
    lost = helpless or event.lost_to_injury or any(held.turn_being_lost for held in who.mind.panic)
    request = Text("{who} loses this turn. Tap “Next turn”.") if lost else Text("It is {who}'s turn.")
    writer.ping_whoever_plays(who, request.given(who=who))
    offer_next_turn(writer, Style.ASKED)
    if not lost:
        offer_actions(writer, who)
        _offer_swaps(writer, who)
    if combat and not event.new_round:
        _say_who_is_next(writer, combat)
    if who.player:
        offer_panels(writer, sheet=Style.HANDY)
    else:
        offer_panels(writer, panel=Style.HANDY)
    offer_catching_up(writer)


def _say_who_is_next(writer: Writer, combat: Combat) -> None:
    """A round's first card shows the whole order instead."""
    to_come = [
        who for seat, who in fighters(writer.game, combat) if not seat.acted and seat is not current_seat(combat)
    ]
    line = Text("Next: {names}", names=commas(to_come[:3])) if to_come else Text("This is the last turn of the round.")
    writer.say(line, passing=True)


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
    offer_to_play_it_out(writer)
