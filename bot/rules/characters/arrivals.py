"""Characters imported from Foundry VTT. Each is first made into a sheet outside the game, and then copied in."""

from copy import deepcopy
from dataclasses import dataclass, field, replace

from ..alien.editions.edition import INJURY_TABLES, edition_of, injury_row
from ..alien.fight.gear import carry, thing_called
from ..alien.fight.health import health, keeping_damage, max_health, set_health
from ..alien.fight.injuries import add_injury, end_injury, table_for
from ..alien.fight.talents import talent_called, why_cannot_learn
from ..alien.stress.level import set_stress
from ..alien.stress.panic import end_panic
from ..alien.stress.recovery import earn_drops
from ..alien.stress.responses import blocker, put_on
from ..alien.survival.exposure import why_untouched
from ..core.draft import Draft
from ..core.event import BeforeAndAfter, Event
from ..core.refusal import Refusal
from ..core.tiers import set_tier
from ..reading.durations import DAY
from ..reading.gear import read_traits, remark_of
from ..reading.matching import spellings_in
from ..reading.names import require_free_name
from ..reading.spelling import COMMAS, fold, fold_word, tidy
from ..state import limits
from ..state.afflictions import EXHAUSTED, SLEEPLESS, Condition, HouseCondition
from ..state.character import Character, Note
from ..state.fight.gear import Range, Thing
from ..state.fight.vitals import Injury, InjuryTable
from ..state.game import Game
from ..state.stats import Stat
from ..state.words import Kind, Response, UserId
from ..text import Phrase, Text
from .notes import add_note
from .roster import Created, add_character, player_for_new


@dataclass(frozen=True)
class ActorInjury:
    name: str
    penalties: dict[Stat, int]
    days_left: int | None


@dataclass
class Actor:
    name: str
    kind: Kind
    stats: dict[Stat, int]
    health: int = 0  # An unfilled sheet has 0 too, so 0 says nothing.
    secret_android: bool = False
    stress: int = 0
    fatigued: bool = False
    hardships: list[HouseCondition] = field(default_factory=list)
    campaign: dict[Stat, int] = field(default_factory=dict)  # XP, story points, cash and rads.
    responses: list[Response] = field(default_factory=list)
    panic_total: int = 0  # Of a panic that has not stopped, which is all that a first-edition sheet keeps.
    gear: list[Thing] = field(default_factory=list)
    talents: list[str] = field(default_factory=list)
    injuries: list[ActorInjury] = field(default_factory=list)
    agendas: list[str] = field(default_factory=list)
    table: str | None = None
    left_out: list[str] = field(default_factory=list)


class Updated(BeforeAndAfter):
    left_to_gm: tuple[Phrase, ...]  # What the file has otherwise, and a player may not change.

    def without_numbers(self) -> Event | None:
        return Updated(self.who, self.before, left_to_gm=())


def cut_to_fit(name: str, length: int = limits.NAME_LENGTH) -> str:
    """Shorten a name from a file. Nobody can retype a file in Discord, so refusing it would not help."""
    return tidy(tidy(name)[:length])


def name_for(actor: Actor) -> str:
    return cut_to_fit(COMMAS.sub(" ", actor.name))


def namesake(game: Game, sheet: Character) -> Character | None:
    return next((character for character in game.characters if fold(character.name) == fold(sheet.name)), None)


def make_sheet(draft: Draft, actor: Actor, player: UserId | None) -> Character:
    """Turn an actor into a sheet that is not yet in the game. Whatever does not fit is added to `actor.left_out`."""
    sheet = Character(draft.new_id(), name_for(actor), actor.kind, player, stats=dict(actor.stats))
    sheet.arms.table = actor.table
    existing = namesake(draft.game, sheet)
    room = limits.GEAR - len(_not_replaced(existing.gear if existing else [], actor.gear))
    for thing in actor.gear[:room]:
        carry(draft, sheet, _with_its_kit(draft, thing))
    actor.left_out += [thing.name or "" for thing in actor.gear[room:]]
    for name in actor.talents:
        if len(sheet.talents) >= limits.TALENTS or why_cannot_learn(
            sheet, talent := talent_called(draft.language, name)
        ):
            actor.left_out.append(name)
        else:
            sheet.talents.append(talent)
    for found in actor.injuries[: limits.INJURIES]:
        injury = _injury(draft, sheet, found)
        if injury and not _has(sheet, injury):
            sheet.vitals.injuries.append(injury)
        else:
            actor.left_out.append(found.name)
    actor.left_out += [found.name for found in actor.injuries[limits.INJURIES :]] + actor.agendas[limits.NOTES :]
    sheet.notes = [Note(draft.new_id(), agenda, secret=True) for agenda in actor.agendas[: limits.NOTES]]
    sheet.vitals.damage = max(0, max_health(draft.game, sheet) - actor.health)
    if actor.fatigued:
        sheet.body.tiers[Condition.FATIGUED] = 1
    _put_on_hardships(draft.game, actor, sheet)
    # A 0 is not worth a place on the sheet, unless it takes the place of another number.
    sheet.stats |= {
        stat: value for stat, value in actor.campaign.items() if value or (existing and stat in existing.stats)
    }
    if sheet.kind is Kind.PC:
        sheet.mind.stress = actor.stress
        edition = edition_of(draft.game)
        responses: list[Response] = [*actor.responses]
        if edition.panic.holds_one_row and actor.panic_total:
            responses.append(edition.panic_table.row_for(actor.panic_total).word)
        actor.left_out += [response for response in actor.responses if response not in edition.holdable]
        with draft.collecting():
            _put_on_all(draft, sheet, responses)
    return sheet


def _put_on_hardships(game: Game, actor: Actor, sheet: Character) -> None:
    for named in actor.hardships:
        # Foundry has one status for lack of sleep, and the editions have a name each.
        condition = SLEEPLESS if named == EXHAUSTED and EXHAUSTED not in game.conditions else named
        condition = game.own_version_of(condition) or condition
        if condition in game.conditions and not why_untouched(game, sheet, condition):
            sheet.body.tiers[condition] = 1
        else:
            actor.left_out.append(named.name)


def _with_its_kit(draft: Draft, thing: Thing) -> Thing:
    """Add what Foundry has no field for: the traits in a weapon's remark, and those that its name tells the bot."""
    if thing.weapon:
        weapon, unread = read_traits(draft.language, thing.remark, thing.weapon)
        is_only_prose = weapon == thing.weapon and not any(map(str.isdigit, thing.remark))
        thing = replace(thing, weapon=weapon, remark="" if is_only_prose else remark_of(unread))
    listed = thing_called(draft.language, thing.name or "")
    if thing.weapon and listed.weapon:
        fire, single_shot = (
            thing.weapon.fire or listed.weapon.fire,
            thing.weapon.single_shot or listed.weapon.single_shot,
        )
        weapon = replace(thing.weapon, fire=fire, single_shot=single_shot)
        ammo = thing if thing.supply or weapon.longest is Range.ADJACENT else listed
        full = max(ammo.full, listed.full) if ammo.supply else 0
        return replace(listed, weapon=weapon, supply=ammo.supply, full=full, left=ammo.left, remark=thing.remark)
    if not (thing.weapon or listed.weapon):
        return replace(thing, name=listed.name, kit=listed.kit)
    return thing


def _injury(draft: Draft, sheet: Character, found: ActorInjury) -> Injury | None:
    """The injury to put on the sheet. It is None for one that does not last, or that kills."""
    table = table_for(draft.game, sheet)
    rows, wanted = INJURY_TABLES[table], fold_word(found.name)
    spellings = (spellings_in(known, rows) for known in draft.language.all_understood())
    row = next((known[wanted] for known in spellings if wanted in known), None)
    if row is None:
        minutes = found.days_left * DAY if found.days_left else None
        return Injury(draft.new_id(), InjuryTable.IMPORTED, 0, found.name, found.penalties, minutes)
    if not row.held:
        return None
    # An import rolls no dice, so that a player can undo it.
    days = min(found.days_left or (7 * row.day_dice + 1) // 2, 6 * row.day_dice)
    minutes = days * DAY + row.minutes or None
    return Injury(
        draft.new_id(), table, rows.lowest(row), minutes_left=minutes, awaits_surgery=row.surgery, limit=row.limit
    )


def _has(character: Character, injury: Injury) -> bool:
    held = character.vitals.injuries
    return any((other.table, other.row, other.name) == (injury.table, injury.row, injury.name) for other in held)


def _put_on_all(draft: Draft, character: Character, responses: list[Response]) -> None:
    for response in responses:
        if response in edition_of(draft.game).holdable and not blocker(draft.game, character, response):
            put_on(draft, character, response)


def require_may_import(draft: Draft, sheet: Character) -> None:
    """Refuses unless the caller may add this sheet, or put it over its namesake's."""
    character = namesake(draft.game, sheet)
    if character is None or not draft.controls(character):
        player_for_new(draft, sheet.player, sheet.kind)
        require_free_name(draft, sheet.name)
    elif character.kind is Kind.OBJECT or (character.kind is Kind.CREATURE) != (sheet.kind is Kind.CREATURE):
        differs = Text("{who} is “{kind}” in this game, but “{other}” in the file. Rename one of them.")
        raise Refusal(differs.given(who=character, kind=character.kind, other=sheet.kind))
    elif sheet.player not in (None, character.player):
        draft.require_gm(Text("Only a GM can change who plays a character."))


def arrive(draft: Draft, sheet: Character, secret_android: bool) -> None:
    """Add the sheet to the game as a new character, or update the character who has its name."""
    require_may_import(draft, sheet)
    character = namesake(draft.game, sheet)
    if character is None:
        character = add_character(draft, sheet.name, sheet.kind, player_for_new(draft, sheet.player, sheet.kind))
        character.hidden = sheet.hidden
        draft.report(Created(character, imported=True))
        _copy_sheet(draft, sheet, character)
    else:
        before = deepcopy(character)
        character.player = sheet.player or character.player
        left_to_gm = [] if draft.is_gm else _keep_what_is_the_gms(draft.game, sheet, character)
        _copy_sheet(draft, sheet, character)
        draft.report(Updated(character, before, tuple(left_to_gm)))
    secrets = draft.outside_undo.secret_androids
    if secret_android and character.kind in (Kind.PC, Kind.NPC) and character.id not in secrets:
        secrets.append(character.id)


def _keep_what_is_the_gms(game: Game, sheet: Character, character: Character) -> list[Phrase]:
    """Change a player's file so that it does only what their commands could. Returns what was held back.

    A player can gain stress and take damage. Lowering either, and any change of injuries or responses, is the GM's.
    """
    left_to_gm: list[Phrase] = []
    if sheet.kind is Kind.PC and sheet.mind.stress < character.mind.stress:
        left_to_gm.append(Text("stress"))
    if health(game, sheet) and sheet.vitals.damage < character.vitals.damage:
        left_to_gm.append(Stat.HEALTH)
        # At 0 Health, the file says nothing of Health.
        sheet.vitals.damage = max_health(game, sheet)
    sheet.broken = character.broken
    theirs, in_file = character.vitals.injuries, sheet.vitals.injuries
    left_to_gm += [injury_row(injury).word for injury in theirs if not _has(sheet, injury)]
    left_to_gm += [injury_row(injury).word for injury in in_file if not _has(character, injury)]
    held, wanted = ([*mind.panic_responses, *mind.stress_responses] for mind in (character.mind, sheet.mind))
    left_to_gm += [response for response in (*held, *wanted) if (response in held) != (response in wanted)]
    sheet.vitals.injuries = list(theirs)
    sheet.mind = replace(character.mind, stress=max(sheet.mind.stress, character.mind.stress))
    sheet.arms.table = None
    return left_to_gm


def _copy_sheet(draft: Draft, sheet: Character, character: Character) -> None:
    # The steps are left off the card, which compares the whole sheet instead.
    with draft.collecting():
        _copy_body(draft, sheet, character)
        _copy_belongings(draft, sheet, character)
        if character.kind is sheet.kind is Kind.PC:
            _copy_mind(draft, sheet, character)


def _copy_body(draft: Draft, sheet: Character, character: Character) -> None:
    game = draft.game
    with keeping_damage(game, character):
        derived = () if character.kind is Kind.CREATURE else (Stat.RESOLVE, Stat.HEALTH)
        character.stats = {stat: value for stat, value in character.stats.items() if stat not in derived} | sheet.stats
        character.talents = list(sheet.talents)
    if health(game, sheet) and not character.dead:
        set_health(draft, character, health(game, sheet))
    for condition in sheet.body.tiers:
        if not (character.dead or character.body.tier(condition)):
            set_tier(draft, character, condition, 1, correction=True)
    # An android's damage and a human's injuries do not fit each other.
    if table_for(game, character) is table_for(game, sheet):
        for injury in list(character.vitals.injuries):
            if injury.table is not InjuryTable.FIRE and not _has(sheet, injury):
                end_injury(draft, character, injury)
        new = [replace(injury, id=draft.new_id()) for injury in sheet.vitals.injuries if not _has(character, injury)]
        for injury in new:
            add_injury(character, injury)


def _not_replaced(carried: list[Thing], in_file: list[Thing]) -> list[Thing]:
    """An update replaces all weapons and suits, and any other thing that the file names."""
    names = {fold(thing.name or "") for thing in in_file}
    plain = (thing for thing in carried if not (thing.weapon or thing.kit or thing.armour is not None))
    return [thing for thing in plain if fold(thing.name or "") not in names]


def _copy_belongings(draft: Draft, sheet: Character, character: Character) -> None:
    character.gear = _not_replaced(character.gear, sheet.gear)
    for thing in sheet.gear:
        carry(draft, character, thing)
    character.arms.table = sheet.arms.table or character.arms.table
    known = {note.text for note in character.notes if not note.gm_only}
    for note in sheet.notes:
        if note.text not in known:
            add_note(draft, character, note.text, note.secret)


def _copy_mind(draft: Draft, sheet: Character, character: Character) -> None:
    mind, wanted = character.mind, sheet.mind
    set_stress(draft, character, wanted.stress)
    end_panic(draft, character, [held for held in mind.panic if held.response not in wanted.panic_responses])
    mind.stress_responses = list(wanted.stress_responses)
    earn_drops(draft, character, 0)
    if not (character.broken or character.dead):
        _put_on_all(draft, character, [*wanted.panic_responses])
