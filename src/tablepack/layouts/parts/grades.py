"""The one scale on which the form, the play page and the report rate an objective."""

from dataclasses import dataclass

from tablepack.locale.language import Language


@dataclass(frozen=True)
class Grade:
    id: str
    name: str
    meaning: str


def grades(language: Language) -> list[Grade]:
    """List them with the best first."""
    say = language.say
    return [
        Grade("met", say("Met"), say("The table did it in good time, with no help.")),
        Grade("met-with-effort", say("Met with effort"), say("It did it, but late, or after a prompt.")),
        Grade("partly-met", say("Partly met"), say("It did part, and missed something that matters.")),
        Grade("not-met", say("Not met"), say("It did not do it, or did it in a way that would fail.")),
    ]
