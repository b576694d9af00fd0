# yaml-language-server: $schema=../../schemas/stop-the-line/script.json
intro: >-
  Run every round from this sheet. If anyone says “stop the line”, at any moment, change to the
  [Vote Script](component:vote-script).

sections:
  - id: play-a-round
    title: Play a round
    steps:
      - when: It is a stage’s first round
        only: {mode: [comrades]}
        do: >-
          Put away any unused call token, and give out this stage’s. Set the timer to
          ${comrades_minutes.stage|plural:minute}. Read this stage’s scene overleaf.
      - when: It is a stage’s first round
        only: {mode: [company, both]}
        do: >-
          Put away any unused call token, and give out this stage’s. Set the timer to
          ${stage_minutes|plural:minute}. Read this stage’s scene overleaf.
      - cue: The cell moves
        only: {mode: [company]}
        do: Move Payoff up by this round’s gain, to ${payoff.max} at most. Never show the list.
        insert: schedule
        say: Stage [stage], round [round]. The cell is at work. Payoff is [Payoff].
      - cue: The cell moves
        only: {mode: [comrades]}
        say: Stage [stage], round [round]. Cell, show me a move, and point to a decoy.
        then: >-
          Move Payoff up by its gain, to ${payoff.max} at most, and say where it stands. Hand the card back. They cannot
          ${move.unrepeatable|or} twice running, even across stages.
      - cue: The cell moves, at its own table
        only: {mode: [both]}
        say: Stage [stage], round [round]. Cell, show me a move.
        then: >-
          Move Payoff up by its gain, to ${payoff.max} at most, and say where it stands. Hand the card back. They cannot
          ${move.unrepeatable|or} twice running, even across stages.
      - when: Stage ${gate.money_from_stage} has just opened
        do: Before you take any call, turn over each hire’s first money clue, and have them read out.
        say: Money clues are open. A cut is now possible.
      - cue: A clue surfaces
        only: {mode: [company]}
        do: Roll the d${die} in secret. Roll again for any other number, or a hire who has left.
        insert: surfacing
      - cue: A clue surfaces
        only: {mode: [comrades]}
        do: Roll the d${die} in secret. The operator is named overleaf. The decoy is the one that the cell pointed to.
        insert: moves
      - cue: A clue surfaces
        only: {mode: [both]}
        do: >-
          Roll the d${die} in secret. The operator is named overleaf. Of two decoys, an odd roll means the
          lower-numbered, and an even roll the other.
        insert: moves
      - when: That hire has a clue left
        do: Turn over their earliest letter. Skip money before stage ${gate.money_from_stage}.
        say: Something has come up about [hire]. Who will read it out?
      - when: They have none
        say: Nothing new has come up.
      - cue: The Company takes ${action.per_round|words|plural:action}
        only: {mode: [company, both]}
        do: Seat 1 starts. The die passes on after every action, all game. All may advise.
        say: "[role], your turn. Pull a face-down clue, or Verify a face-up one?"
      - when: They Pull
        only: {mode: [company, both]}
        do: >-
          They pick any clue, but no money before stage ${gate.money_from_stage}, and roll. On ${action.target} or
          more they read it out and raise the tier a step. With no clue left, they roll for the tier alone.
      - when: The roll fails
        only: {mode: [company, both]}
        say: The request is stuck in someone’s inbox. Nothing comes back.
      - when: They Verify
        only: {mode: [company, both]}
        do: >-
          It needs tier ${action.verify_from}, and no roll. Read that clue’s check overleaf, and turn its card sideways.
          Drop the tier to ${action.tier_after_verify}.
      - cue: The Company acts
        only: {mode: [comrades]}
        do: >-
          Roll openly. On ${action.target} or more, raise the tier a step, then roll for a hire and turn over their
          earliest letter, if any. Skip money before stage ${gate.money_from_stage}. Roll again for any other number, or a hire who has left.
        insert: hires
      - cue: Last call
        only: {mode: [company]}
        say: Does anyone stop the line?
      - cue: Last call
        only: {mode: [both]}
        do: Ask the Company, then the cell, before you take either call.
        say: Does anyone at this table stop the line?
      - cue: Last call
        only: {mode: [comrades]}
        say: Does the cell stop the line?
        next: >-
          If it does, or if the tier is ${tier.last} and you have not called in this stage, go to
          [Vote Script](component:vote-script) section 6.

  - id: end-the-round
    title: End the round
    steps:
      - when: Payoff touched ${payoff.max}, even if it then fell
        say: The cell has been paid. The case is closed.
        next: Read the [ending](component:endings).
      - when: That was the last round
        say: Time is up, and the operator is still inside. The case is closed.
        next: Read the [ending](component:endings).
      - when: Neither
        do: Move the Round marker on. If the timer has run out, hurry them, but skip nothing.
