"""One report of an event, from what its tables handed in."""
