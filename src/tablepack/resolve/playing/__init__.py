"""Reading a variant's tracks and steps into the graph that play/ explores."""
