"""One variant of a game as each audience sees it. It needs no fonts and no renderer."""
