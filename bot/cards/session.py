"""Cards for androids and the session's end."""

from ..rules.stress.androids import SecretNoted, Unmasked
from ..rules.stress.trauma import Recapped, SessionEnded, TraumaRolled
from .card import Tone
from .effects import EFFECTS
from .phrases import bar, counted
from .skills import marked_faces
from .writer import Writer, tell


@tell.register
def _secret_noted(event: SecretNoted, card: Writer) -> None:
    card.head(f"{event.who.name} is {'' if event.hidden else 'not '}a secret android", event.who)
    card.say("Only a GM's /character show says so. /android reveal unmasks." if event.hidden else "The note is gone.")


@tell.register
def _unmasked(event: Unmasked, card: Writer) -> None:
    card.head(f"{event.who.name} is an android", event.who, Tone.DANGER)
    card.say("An android has no stress, and never panics.")


@tell.register
def _session_ended(event: SessionEnded, card: Writer) -> None:
    card.title, card.fixed_title = "The session ends", True
    card.shows_owed = True


@tell.register
def _recapped(event: Recapped, card: Writer) -> None:
    card.head(event.who.name + (" (Dead)" if event.who.dead else ""), event.who)
    card.say(f"Peak stress {bar(event.peak_stress)} {event.peak_stress}")
    card.say(counted(event.panic_rolls, "panic roll") + (f", worst {event.worst}" if event.worst else ""))


@tell.register
def _trauma_rolled(event: TraumaRolled, card: Writer) -> None:
    who, trauma = event.who, event.trauma
    card.head(f"{who.name}: {trauma.upper() if trauma else 'no new trauma'}", who, Tone.DIRE if trauma else Tone.RELIEF)
    card.say(f"Empathy dice: {marked_faces(event.dice)}")
    if trauma:
        card.say(f"No 6, so D66: {', already held, then '.join(map(str, event.d66))}")
        card.say(f"A permanent trauma. {EFFECTS[trauma]}")
    elif 6 not in event.dice:
        card.say("No 6, but every trauma is already held.")
    card.note_guesses(who, event.guesses)
