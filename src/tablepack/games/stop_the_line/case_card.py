"""What the IM looks up about one solution. The case card prints it, and blanks are filled from it."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablepack.games.stop_the_line.solutions import answers

Data = Mapping[str, Any]


def with_answers(solution: Data, questions: Data) -> Data:
    """Give each hire their prepared `replies`, in the order of their clues."""

    def replies(hire: Data) -> list[Data]:
        return sorted(answers(hire, questions), key=lambda each: each.get("clue", {}).get("letter", "~"))

    return {**solution, "hires": [{**hire, "replies": replies(hire)} for hire in solution["hires"]]}


def case_card(solution: Data, data: Data, names: Mapping[str, str]) -> Data:
    """`names` has each control's name, by its id."""
    words, hires = data["facilitator_text"]["case_card"], solution["hires"]
    stopping, verdicts = solution["stopping_control"], data["players_text"]["verdicts"]

    def listed(controls: Iterable[str]) -> str:
        return ", ".join(names[each] for each in dict.fromkeys(controls))

    def clue(each: Data) -> Data:
        return {
            **each,
            "label": f"{each['id']} {each['title']}",
            "fits": listed(each.get("controls", ())),
            "verdict": verdicts["confirmed" if each.get("confirmed") else "unconfirmed"],
        }

    def suspect(hire: Data) -> Data:
        costs = [f"**{cost['victim']}.** {cost['fact']}" for cost in hire["human_costs"]]
        fitting = [name for each in hire["clues"] for name in each.get("controls", ())]
        return {
            **hire,
            **_first_questions(hire, data["questions"]["banks"]),
            "title": f"{hire['number']} {hire['name']}",
            "part": words["parts"]["operator" if hire["operator"] else "decoy"],
            "clues": list(map(clue, hire["clues"])),
            "controls": listed(fitting + [stopping["control"]] * hire["operator"]),
            "costs": " ".join(costs) or words["no_costs"],
        }

    suspects = list(map(suspect, hires))
    # With the operator first, every version has the same steps, so the proof is made once for them all.
    lineup = [
        {**each, "place": place}
        for place, each in enumerate(sorted(suspects, key=lambda each: not each["operator"]))
    ]
    replies = [
        {"id": f"{place}-{reply['id']}", "title": _asked(reply), "line": reply["line"]}
        | {"hire": place, "is_prepared": True}
        for place, hire in enumerate(lineup)
        for reply in hire["replies"]
    ]
    sources = [
        {
            "id": name,
            "title": name,
            "name": " / ".join(each["title"] for each in suspects if each["operator"] == is_operator),
        }
        for name, is_operator in {"guilty": True, "innocent": False}.items()
    ]
    control = f"**{names[stopping['control']]}.** {stopping['text']}"
    return {
        "suspects": suspects,
        "lineup": lineup,
        "sources": sources,
        "records": [each for hire in suspects for each in hire["clues"] if each["type"] != "video"],
        "replies": [*replies, {"id": "none", "title": words["no_line"], "hire": -1, "is_prepared": False}],
        "operators": [{**each, "control": control} for each in suspects if each["operator"]],
    }


def _asked(question: Data) -> str:
    """Give a question with its clue's code, by which the players tick their case notes."""
    return f"{question['text']} ({question['clue']['id']})" if "clue" in question else question["text"]


def _first_questions(hire: Data, banks: Data) -> Data:
    """Pick a question from each bank: the hire's own first, or else the bank's."""
    return {
        name: _asked(next((each for each in hire["replies"] if each["bank"] == name), bank[0]))
        for name, bank in banks.items()
    }
