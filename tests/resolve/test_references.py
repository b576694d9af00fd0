import pytest

from tablepack.diagnostics import ContentError
from tablepack.resolve.scope import Scope

RULES = "loss: -1\nmany: 3\ngrades: [3, 2, 1]\nsaying: ${many} times\nloop: [a]\nnest: {deep: 21}\n"


@pytest.fixture
def fill(small):
    small.write("content/night-watch/rules.yaml", RULES)
    scope = Scope(small.game("night-watch"), {"seats": 5}, "table")
    return lambda text: scope.expand(text, ("guide.source",))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("${loss}", "−1"),
        ("${ loss | abs }", "1"),
        ("${many|signed}", "+3"),
        ("${many|words|capital}", "Three"),
        ("${nest.deep|words}", "21"),
        ("${loss|abs|plural:point}", "1 point"),
        ("${many|words|plural:try,tries}", "three tries"),
        ("${grades.0}", "3"),
        ("${grades|signed}", "+3, +2 and +1"),
        ("${grades|or}", "3, 2 or 1"),
        ("${saying}", "3 times"),
        ("${saying|first}", "3"),
        ("${variant.seats}", "5"),
        ("$${many} costs $5 {each}", "${many} costs $5 {each}"),
    ],
)
def test_prints(fill, typed, printed):
    assert fill(typed) == printed


@pytest.mark.parametrize(
    "typed",
    [
        "${nope}",
        "${nest}",
        "${many",
        "${}",
        "${many|loud}",
        "${saying|signed}",
        "${grades.3}",
        "${many|plural}",
    ],
)
def test_refuses(fill, typed):
    with pytest.raises(ContentError) as caught:
        fill(typed)
    assert caught.value.diagnostics[0].code == "unresolved-reference"


def test_a_circle_is_named(small):
    small.write("content/night-watch/rules.yaml", "day_minutes: ${other}\nother: ${day_minutes}\n")
    assert all("leads back to itself" in each.message for each in small.check())
    assert small.codes() == {"unresolved-reference"}


def test_references_cannot_multiply_without_limit(small):
    rules = "a0: text\n" + "".join(f"a{n + 1}: {f'${{a{n}}}' * 10}\n" for n in range(9))
    small.write("content/night-watch/rules.yaml", rules + "day_minutes: 5\n")
    assert small.codes() == {"limit"}


CASE = "hires:\n  - {id: ann, clues: [{title: Desk}, {title: Bank}]}\n  - {id: bo, clues: [{title: Call}]}\n"


@pytest.mark.parametrize(
    ("name", "count"),
    [("case.hires.clues", 3), ("case.hires.ann.clues", 2), ("spares", 1), ("rules.spares", 1), ("roles", 6)],
)
def test_a_name_works_in_a_reference_an_expression_each_and_from(small, name, count):
    small.write("content/night-watch/case.yaml", CASE)
    small.write("content/night-watch/rules.yaml", "day_minutes: 5\nspares: [{title: Torch}]\n")
    small.write(
        "content/night-watch/list.yaml",
        f"blocks:\n  - table: {{from: {name}, columns: [{{field: title, title: T}}]}}\n",
    )
    small.write("content/night-watch/guide.md", f"${{counted}} cards: ${{{name}.title}}")
    added = [
        {"id": "again", "kind": "deck", "audience": "table", "each": name, "template": "card.html"},
        {"id": "list", "layout": "handout", "audience": "table", "source": "list.yaml"},
    ]
    keys = {"data": {"case": {"file": "case.yaml"}}, "computed": {"counted": f"count({name})"}}
    small.write("templates/card.html", "{% block front %}<h2>{{ card.title }}</h2>{% endblock %}")
    small.edit("content/night-watch/game.yaml", lambda g: g.update(keys, components=g["components"] + added))
    assert small.check() == []
    pages = small.html("night-watch")
    assert f"{count} cards: " in pages["guide"]
    assert pages["again"].count("<h2>") == pages["list"].count("<td") == count
