"""The clauses for which an after-action report may be evidence. The summaries are ours, and quote none."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.layouts.fields import Fields, as_name
from tablepack.layouts.layout import Brief
from tablepack.locale.language import Language


@dataclass(frozen=True)
class Framework:
    title: str
    clauses: Sequence[tuple[str, str]]
    """Each clause's number, and what it concerns."""


def chosen_frameworks(brief: Brief) -> list[Framework]:
    """A source's `frameworks` is yes, no, or a list of our names and its own frameworks."""
    ours, chosen = _ours(brief.language), brief.source.get("frameworks", True)
    if isinstance(chosen, bool):
        return list(ours.values()) if chosen else []
    return [ours[as_name(each)] if isinstance(each, str) else _own(brief.fields(each)) for each in chosen]


def disclaimer(language: Language) -> tuple[str, str]:
    """Give the warning that goes above the clauses, and its reason."""
    return language.say("This report does not show compliance with anything."), language.say(
        "The clauses on testing concern your own plans, and playing a ready-made exercise does not by itself "
        "meet them. The record counts for more if the table used your plan, and if the actions were then "
        "done. Your auditor or regulator decides what it is worth."
    )


def _own(record: Fields) -> Framework:
    clauses = [(each.need("clause"), each.need("text")) for each in record.records("clauses")]
    return Framework(record.need("title"), clauses)


def _ours(language: Language) -> dict[str, Framework]:
    say = language.say
    clauses = {
        ("nist-csf", "NIST CSF 2.0"): [
            ("ID.IM-02", say("Using tests and exercises to find improvements")),
            ("ID.IM-04", say("Keeping response plans up to date")),
            ("PR.AT-02", say("Training people in specialised roles")),
        ],
        ("nist-800-53", "NIST SP 800-53 r5"): [
            ("IR-3", say("Testing the response to incidents")),
            ("CP-4", say("Testing the contingency plan, and acting on the results")),
        ],
        ("iso-27001", "ISO/IEC 27001:2022"): [
            ("A.5.24, A.5.27", say("Preparing for incidents, and learning from them")),
            ("A.5.29, A.5.30", say("Security during disruption, and ICT readiness")),
            ("A.6.3, 7.2", say("Training and competence")),
        ],
        ("nis2", "NIS2 (2022/2555)"): [
            (say("Art. %(clause)s", clause="21(2)(b), (c)"), say("Handling incidents and managing crises")),
            (
                say("Art. %(clause)s", clause="21(2)(f), (g)"),
                say("Judging whether measures work, and training"),
            ),
        ],
        ("eu-2024-2690", say("EU %(number)s", number="2024/2690")): [
            (
                say("Annex %(clause)s", clause="3.1.3, 3.5.5"),
                say("For listed digital providers: testing roles and response"),
            ),
            (
                say("Annex %(clause)s", clause="4.1.4, 4.3.4"),
                say("For the same: testing continuity and crisis plans"),
            ),
        ],
        ("dora", "DORA"): [
            (
                say("Art. %(clause)s", clause="11(6)(a), (b)"),
                say("Testing continuity, response, recovery and crisis communication"),
            ),
            (say("Art. %(clause)s", clause="13(6)"), say("Training that includes senior managers")),
            (say("Art. %(clause)s", clause="25(1)"), say("Tests that are based on scenarios")),
        ],
        ("pci-dss", "PCI DSS 4.0"): [
            ("12.10.2", say("Reviewing and testing the whole response plan each year")),
            ("12.10.4, 12.10.4.1", say("Training responders, as often as the risk warrants")),
            ("12.10.6", say("Changing the plan in the light of lessons")),
        ],
    }
    return {name: Framework(title, own) for (name, title), own in clauses.items()}
