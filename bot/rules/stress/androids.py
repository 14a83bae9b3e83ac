"""Secret androids. The secret is only a note backstage: no rule reads it, so no rule can give it away."""

from ..action import Action, CharacterEvent, Effect, Table
from ..prompts import lapse
from ..state import Character, Mind
from ..terms import Kind, Owed
from ..who import select
from .level import unnerve_bystanders


class SecretNoted(CharacterEvent):
    hidden: bool


class Unmasked(CharacterEvent):
    pass


def _not_passing_as_human(character: Character) -> str | None:
    return {Kind.ANDROID: "is already known to be an android", Kind.OBJECT: "is an object"}.get(character.kind)


class AndroidHide(Action, slash="android hide", effect=Effect.SECRET):
    who: str
    hidden: bool = True

    def apply(self, table: Table) -> None:
        secrets = table.backstage.secret_androids
        for character in select(table, self.who).able(_not_passing_as_human):
            secrets[:] = [each for each in secrets if each != character.id] + [character.id] * self.hidden
            table.report(SecretNoted(character, self.hidden))


class AndroidReveal(Action, slash="android reveal"):
    who: str

    def apply(self, table: Table) -> None:
        androids = select(table, self.who).able(_not_passing_as_human)
        for character in androids:
            character.kind, character.mind = Kind.ANDROID, Mind()
        for character in androids:
            table.report(Unmasked(character))
            lapse(table, character, Owed.PANIC, Owed.TRAUMA, Owed.DROP)
            if table.game.uses_stress:
                unnerve_bystanders(table, character)
