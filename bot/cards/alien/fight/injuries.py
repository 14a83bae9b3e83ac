"""Cards for critical injuries, death rolls and help."""

from collections.abc import Iterable, Iterator

from ....rules.alien.editions.edition import edition_of, injury_row
from ....rules.alien.editions.rows import InjuryRow
from ....rules.alien.fight.aid import AidCommand, AidTried, Operated, why_aid_is_useless
from ....rules.alien.fight.dying import DeathRolled, Stabilised, Worsened
from ....rules.alien.fight.injuries import Injured, InjuryEnded, Traumatised
from ....rules.reading.matching import ref
from ....rules.state.afflictions import Condition
from ....rules.state.character import Character
from ....rules.state.fight.attack import AidKind
from ....rules.state.fight.vitals import Injury, Limit
from ....rules.state.words import Kind
from ....rules.text import Joined, Phrase, Text, sentences
from ...core.card import Group, Style, Tone
from ...core.phrases import bullet, captioned, commas, d6, duration, faces, upper
from ...core.writer import Writer, describe
from ..stress.skills import pool_sum
from ..stress.trauma import d66_results

HELPING = Group(Text("Help someone"))
_AID_OFFERS = {
    AidKind.FIRST_AID: Text("First aid for {who}"),
    AidKind.RALLY: Text("Rally {who}"),
    AidKind.SURGERY: Text("Surgery for {who}"),
    AidKind.REPAIR: Text("Repair {who}"),
}
_AID_COSTS = {
    AidKind.FIRST_AID: Text("First aid takes a full action, at Adjacent range.").in_first_edition(
        Text("First aid takes a slow action, at Engaged range.")
    ),
    AidKind.RALLY: Text("Rallying takes a full action. It does not stop anyone from dying."),
    AidKind.SURGERY: Text("Surgery takes a shift. The bot has not moved the clock, so use /time for that."),
    AidKind.REPAIR: Text("A repair takes a shift. The bot has not moved the clock, so use /time for that."),
}


def offer_help(
    writer: Writer,
    who: Character,
    by: Character | None = None,
    kinds: Iterable[AidKind] = (AidKind.FIRST_AID, AidKind.RALLY),
) -> None:
    for kind in kinds:
        if not why_aid_is_useless(writer.game, kind, who):
            aid = AidCommand(who=ref(who), kind=kind, by=ref(by) if by else None)
            # Without `by`, anyone may tap it for their own character, so it is not used up by the first.
            writer.offer(_AID_OFFERS[kind].given(who=who), writer.once(aid) if by else aid, HELPING, Style.HANDY)


def row_effect(row: InjuryRow) -> Phrase | None:
    penalties = commas(Text("{skill} {dice:signed}", skill=skill, dice=dice) for skill, dice in row.dice.items())
    return sentences(Joined("", [penalties, "."]) if row.dice else None, row.effect) if row.dice or row.effect else None


def injury_outlook(injury: Injury) -> Iterator[Text]:
    if injury.limit:
        yield Text("It is lethal: make a death roll {limit}, until first aid succeeds.", limit=injury.limit)
    row = injury_row(injury)
    if injury.limit and row.aid_dice:
        yield Text("First aid for it is rolled with {dice:signed} dice.", dice=row.aid_dice)
    if row.until_first_aid:
        yield Text("It lasts until first aid succeeds.")
    if injury.awaits_surgery:
        yield Text("It needs surgery.")
    if injury.minutes_left:
        waits = injury.limit or injury.awaits_surgery
        yield (Text("After that, it heals in {time}.") if waits else Text("It heals in {time}.")).given(
            time=duration(injury.minutes_left)
        )


def injuries_in_full(who: Character) -> Iterator[Phrase]:
    for injury in who.vitals.injuries:
        row = injury_row(injury)
        yield bullet(captioned(row, sentences(row_effect(row), *injury_outlook(injury))))


def remind_of_injuries(writer: Writer, who: Character) -> None:
    if who.broken:
        writer.say(Text("{who} is Broken, and can only crawl.", who=who), passing=True)
    for row in map(injury_row, who.vitals.injuries):
        if row.effect and not row.loses_turn:
            writer.say(captioned(row, row.effect), passing=True)
    if deadliest := who.vitals.deadliest:
        writer.say(
            Text("{who} is dying, and makes a death roll {limit}.", who=who, limit=deadliest.limit or ""), passing=True
        )


@describe.register
def _injured(event: Injured, writer: Writer) -> None:
    who, row, injury = event.who, event.row, event.injury
    writer.head(captioned(who, upper(row)), who, Tone.DIRE if row.limit or row.kills else Tone.DANGER)
    if event.totals and who.kind is Kind.ANDROID:
        writer.say(Text("Android damage: {roll}", roll=d6(event.totals[0])))
    elif event.totals:
        writer.say(Text("Critical injury: D66 {results}", results=d66_results(event.totals)))
    if effect := row_effect(row):
        writer.say(effect)
    if injury and not who.dead:
        writer.say_all(injury_outlook(injury))
        offer_help(writer, who, kinds=[AidKind.FIRST_AID] if injury.limit or row.until_first_aid else [])
    if row.limit:
        writer.ping(who, Text("{who} is dying.", who=who))
    writer.name_edition()


@describe.register
def _traumatised(event: Traumatised, writer: Writer) -> None:
    writer.say(Text("Mental trauma: D66 {results}", results=d66_results(event.totals)))
    writer.say(captioned(event.row, event.row.effect))


@describe.register
def _injury_ended(event: InjuryEnded, writer: Writer) -> None:
    writer.raise_tone(Tone.RELIEF)
    writer.say(Text("{who} no longer has the injury “{injury}”.", who=event.who, injury=event.row))


@describe.register
def _death_rolled(event: DeathRolled, writer: Writer) -> None:
    who, lives = event.who, 6 in event.dice
    if lives:
        writer.head(Text("{who} holds on", who=who), who, Tone.UNEASY)
    else:
        writer.head(Text("{who} dies", who=who), who, Tone.DIRE, outcome=Condition.DEAD)
    writer.say(Text("Death roll for {injury}: {faces}", injury=event.row, faces=faces(event.dice)))
    writer.say_in_details(pool_sum(event.pool))
    writer.note_guesses(who, event.pool.guesses)
    if lives:
        if needed := edition_of(writer.game).injuries.rolls_to_survive:
            writer.say(
                Text("Death rolls survived: {count} of the {needed} needed.", count=event.rolls_survived, needed=needed)
            )
        else:
            writer.say(Text("The death rolls go on until first aid succeeds."))
        offer_help(writer, who)


@describe.register
def _stabilised(event: Stabilised, writer: Writer) -> None:
    writer.raise_tone(Tone.RELIEF)
    writer.say(Text("{who}'s injury “{injury}” is no longer lethal.", who=event.who, injury=event.row))


@describe.register
def _worsened(event: Worsened, writer: Writer) -> None:
    writer.raise_tone(Tone.DIRE)
    writer.say(
        Text(
            "{who}'s injury “{injury}” gets worse, and now needs a death roll {limit}.",
            who=event.who,
            injury=event.row,
            limit=event.limit,
        )
    )


@describe.register
def _operated(event: Operated, writer: Writer) -> None:
    writer.say(Text("{who}'s injury “{injury}” needs no more surgery.", who=event.who, injury=event.row))


@describe.register
def _aid_tried(event: AidTried, writer: Writer) -> None:
    """The outcome of some help. While a failed roll can still be pushed, it warns of what failing would do."""
    kind, target = event.aid.kind, event.target
    if event.successes:
        heading, tone = Text("{kind} for {who} works"), Tone.RELIEF
    elif event.waiting:
        heading, tone = Text("{kind} for {who} is failing"), Tone.UNEASY
    else:
        heading, tone = Text("{kind} for {who} fails"), Tone.UNEASY
    writer.head(heading.given(kind=kind, who=target), target, tone, stands_alone=True, passing=event.waiting)
    writer.note(_AID_COSTS[kind])
    if not event.waiting:
        offer_help(writer, target)
        return
    writer.asked_to_push.add(event.who.id)
    if (
        kind is AidKind.FIRST_AID
        and (deadliest := target.vitals.deadliest)
        and edition_of(writer.game).injuries.failed_aid_worsens
    ):
        kills = deadliest.limit is Limit.ROUND
        writer.say(
            Text("If you let this roll stand, {who} dies.", who=target)
            if kills
            else Text("If you let this roll stand, the injury gets worse."),
            passing=True,
        )
