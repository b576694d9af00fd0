"""A workspace's make files once ran two of our modules as programs. Those are now commands."""

from tablepack.migrate.plan import Plan

_COMMANDS = {
    b"python -m tablepack.publish.release": b"python -m tablepack release",
    b"python -m tablepack.typeset.system": b"python -m tablepack libraries",
}


def use_commands(plan: Plan) -> None:
    """Unedited files have been refreshed already, so this mends those that the designer has edited."""
    for name in ("Makefile", "tablepack.mk", ".github/workflows/packs.yml"):
        for old, new in _COMMANDS.items():
            if old in (content := plan.content(name) or b""):
                plan.changes[name] = content.replace(old, new)
                plan.notes.append(f"In {name}, `{old.decode()}` is now `{new.decode()}`.")
