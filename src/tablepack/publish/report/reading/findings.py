"""The consultant's own findings, from YAML."""

from collections.abc import Mapping, Sequence
from typing import Any

from tablepack.diagnostics import ContentError, Diagnostic, has_errors, tidy
from tablepack.model.shape import Schema, Shape
from tablepack.publish.report.reading.saved_data import all_tidied, unusable
from tablepack.publish.report.records import Action, Finding, Findings, TypedFeedback
from tablepack.schema.conformance import validated
from tablepack.sources.yaml_file import parse_yaml


def read_findings(text: str, file: str, schema: Schema) -> tuple[Findings, list[Diagnostic]]:
    """Errors are raised, and warnings come back with the findings."""
    document, faults = parse_yaml(text, file, Shape([schema]))
    if isinstance(document.data, dict) and {"name", "game"} <= set(document.data):
        raise unusable(file, "this is an event file", "leave it out, as each log and form names its event")
    document, misfits = validated(document, schema)
    if has_errors(faults := tidy([*faults, *misfits])):
        raise ContentError(*faults)
    data = all_tidied(document.data, file)
    findings = Findings(
        file=file,
        client=data.get("client", ""),
        author=data.get("author", ""),
        date=data.get("date", ""),
        summary=data.get("summary", ""),
        summary_position=document.position(("summary",)),
        findings=list(map(_finding, data["findings"])),
        actions=_actions(data["actions"]),
        feedback=[
            TypedFeedback(document.position(("feedback", index)), each["ratings"], each["answers"])
            for index, each in enumerate(data["feedback"])
        ],
        is_simulated=data["simulated"],
    )
    return findings, faults


def _finding(record: Mapping[str, Any]) -> Finding:
    words = (record.get(key, "") for key in ("text", "priority", "recommendation"))
    text, priority, recommendation = words
    return Finding(record["title"], text, priority, recommendation, _actions(record["actions"]))


def _actions(records: Sequence[Mapping[str, str]]) -> list[Action]:
    return [Action(each["action"], each.get("owner", ""), each.get("due", "")) for each in records]
