# yaml-language-server: $schema=../../schemas/kit/board.json
lead: End with every track at **${safe} or more**, and the firm comes through. End with any at 0, and it does not.
