"""Who owns a variant's files in the output folder.

A run replaces only what it was asked for, so one language or paper leaves the others alone. Every
language and paper goes when its variant does.
"""

from collections.abc import Collection, Mapping


def owner_of(command: str, game: str, variant: Mapping[str, object], *more: str) -> str:
    values = " ".join(f"{axis}={variant[axis]}" for axis in sorted(variant))
    return "/".join([command, game, values, *more, ""])


def has_outlived(owner: str, within: Collection[str], current: Collection[str]) -> bool:
    """Say whether an owner is part of something `within`, and of none of the `current` variants there."""
    return f"{owner}/".startswith(tuple(within)) and not owner.startswith(tuple(current))
