# yaml-language-server: $schema=../../schemas/kit/board.json
lead: End the week with every track at **${safe} or more**. If one ends at 0, things go badly.
blocks:
  - id: how
    heading: On each card
    points:
      - {title: Read it aloud, text: Take turns. Ask the facilitator anything that you could find out.}
      - {title: "Talk for ${talk|plural:minute}", text: Every option has a price. Some prices come later.}
      - {title: Pick one letter, text: "Vote if you must. In a tie, whoever read the card decides."}
      - {title: Hear what follows, text: "Move the coins. Luck plays a part, as it would."}
