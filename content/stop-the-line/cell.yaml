# yaml-language-server: $schema=../../schemas/stop-the-line/cell.json
aim: >-
  **You win when a round ends in which Payoff reached ${payoff.max}**, unless the operator was cut. The Company wins by
  cutting the operator and nobody else.† († marks a proposed rule.)
rules:
  - title: Each round†
    icon: clock
    only: {mode: [comrades]}
    text: >-
      Show the Incident Master a move, and point to a decoy. Payoff rises, and a roll turns over a clue: the operator’s
      or that decoy’s. You cannot ${move.unrepeatable|or} twice running.
  - title: Each round†
    icon: clock
    only: {mode: [both]}
    text: >-
      Show the Incident Master a move. Payoff rises, and a hidden roll turns over a clue: the operator’s or a
      decoy’s. You cannot ${move.unrepeatable|or} twice running.
  - title: How the Company thinks
    icon: shield
    only: {mode: [comrades]}
    text: >-
      Each round it raises the tier, and turns over a clue of the hire with fewest.† At ${tier.last}, once a stage, it
      accuses the hire with most clues. If the gate is met, it cuts.†
  - title: How the Company checks†
    icon: shield
    only: {mode: [both]}
    text: >-
      Listen in, and plan in whispers. It verifies one clue a round. Your operator fails
      ${unconfirmed.operator|words|plural:check} and a decoy ${unconfirmed.decoy|words}, so time is against you.
  - title: Stopping the line
    icon: cord
    only: {mode: [comrades]}
    text: >-
      You have ${call.per_stage|words|plural:call} in each stage, for Payoff ${call.payoff|signed} and Exposure
      ${call.exposure|signed}. You vote alone. The Company cuts only if you pick the hire with more clues than any other.
  - title: Stopping the line
    icon: cord
    only: {mode: [both]}
    text: >-
      You have ${call.per_stage|words|plural:call} in each stage, for Payoff ${call.payoff|signed} and Exposure
      ${call.exposure|signed}. You vote on every call, and may point at anyone. Only the Company can cut, so call when
      it suspects a decoy and might cut in haste.
  - title: A meeting
    icon: speech
    text: >-
      You answer ${meeting.questions|words|plural:question} for the suspect, whoever it is. Confer, argue and deflect as
      you like, but end on yes or no. You need not tell the truth.
  - title: The gate
    icon: scales
    text: >-
      A cut needs a process or device clue and a money clue on the suspect, so it comes in stage
      ${gate.money_from_stage} at the earliest.
  - title: A wrong cut
    icon: cut
    text: >-
      Cutting a decoy ends the stage, and gains you ${skipped_round_payoff} Payoff for each round skipped.† In stage
      ${stages} it ends the case instead.
moves:
  lie-low: Do the job, keep the hours and ask for nothing. Let them look at someone else.
  work: Draw the pay and settle in. Every ordinary day leaves a record somewhere.
  push: Take all you can while the door is open. Somebody may well notice.
move_use: Show this to the Incident Master.†
move_rest: Never twice running.†
stock: "If a question is not on your brief, this will do:"
stories_title: Cover stories
answers: >-
  In a meeting you speak for the suspect. Use these lines, or say what you like. Each yes and no here matches its check,
  unless it is marked **lie**. **Keep this sheet face down when you are not reading it.**
