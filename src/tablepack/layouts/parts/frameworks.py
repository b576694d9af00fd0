"""The clauses for which an after-action report may be evidence. The summaries are ours, and quote none."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.locale.language import Language


@dataclass(frozen=True)
class Framework:
    title: str
    clauses: Sequence[tuple[str, str]]
    """Each clause's number, and what it concerns."""


def frameworks(language: Language) -> list[Framework]:
    say = language.say
    clauses = {
        "NIST CSF 2.0": [
            ("ID.IM-02", say("Using tests and exercises to find improvements")),
            ("ID.IM-04", say("Keeping response plans up to date")),
            ("PR.AT-02", say("Training people in specialised roles")),
        ],
        "NIST SP 800-53 r5": [
            ("IR-3", say("Testing the response to incidents")),
            ("CP-4", say("Testing the contingency plan, and acting on the results")),
        ],
        "ISO/IEC 27001:2022": [
            ("A.5.24, A.5.27", say("Preparing for incidents, and learning from them")),
            ("A.5.29, A.5.30", say("Security during disruption, and ICT readiness")),
            ("A.6.3, 7.2", say("Training and competence")),
        ],
        "NIS2 (2022/2555)": [
            (say("Art. %(clause)s", clause="21(2)(b), (c)"), say("Handling incidents and managing crises")),
            (
                say("Art. %(clause)s", clause="21(2)(f), (g)"),
                say("Judging whether measures work, and training"),
            ),
        ],
        say("EU %(number)s", number="2024/2690"): [
            (
                say("Annex %(clause)s", clause="3.1.3, 3.5.5"),
                say("For listed digital providers: testing roles and response"),
            ),
            (
                say("Annex %(clause)s", clause="4.1.4, 4.3.4"),
                say("For the same: testing continuity and crisis plans"),
            ),
        ],
        "DORA": [
            (
                say("Art. %(clause)s", clause="11(6)(a), (b)"),
                say("Testing continuity, response, recovery and crisis communication"),
            ),
            (say("Art. %(clause)s", clause="13(6)"), say("Training that includes senior managers")),
            (say("Art. %(clause)s", clause="25(1)"), say("Tests that are based on scenarios")),
        ],
        "PCI DSS 4.0": [
            ("12.10.2", say("Reviewing and testing the whole response plan each year")),
            ("12.10.4, 12.10.4.1", say("Training responders, as often as the risk warrants")),
            ("12.10.6", say("Changing the plan in the light of lessons")),
        ],
    }
    return [Framework(*each) for each in clauses.items()]
