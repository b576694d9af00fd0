"""The rules, written a second time for the simulation. A test holds them and the steps of play together."""
