"""The rules as pure functions. Dice and choices are arguments, so nothing here is random."""
