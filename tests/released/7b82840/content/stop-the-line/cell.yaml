# yaml-language-server: $schema=../../schemas/stop-the-line/cell.json
aim: >-
  **You win when a round ends in which Payoff touched ${payoff.max}**, unless the operator was cut. If the Company sacks
  a decoy, it cannot win, whatever happens to you.
rules:
  - title: Each round
    icon: clock
    only: {mode: [comrades]}
    text: >-
      Show the Incident Master a move, and point to a decoy who has not been cut. Payoff rises, and a hidden roll turns
      over a clue: the operator’s or that decoy’s. You cannot ${move.unrepeatable|or} twice running.
  - title: Each round
    icon: clock
    only: {mode: [both]}
    text: >-
      Show the Incident Master a move. Payoff rises, and a hidden roll turns over a clue: the operator’s or a
      decoy’s. You cannot ${move.unrepeatable|or} twice running.
  - title: How the Company thinks
    icon: shield
    only: {mode: [comrades]}
    text: >-
      Each round it rolls ${action.target}+ to turn a random clue and raise the tier. At ${tier.last}, once a stage, it
      accuses the hire with most clues, and holds a meeting.
  - title: How the Company checks
    icon: shield
    only: {mode: [both]}
    text: >-
      Listen in, and plan in whispers. It verifies a few clues, and sets them against your answers. Your operator fails
      ${unconfirmed.operator|words|plural:check} and a decoy ${unconfirmed.decoy|words}, so draw its eye elsewhere.
  - title: Stopping the line
    icon: cord
    only: {mode: [comrades]}
    text: >-
      You have ${call.per_stage|words|plural:call} in each stage, for Payoff ${call.payoff|signed}. You vote alone. The
      Company can cut only if you pick the hire with more clues than any other. The Exposure from your calls is taken
      off at the end.
  - title: Stopping the line
    icon: cord
    only: {mode: [both]}
    text: >-
      You have ${call.per_stage|words|plural:call} in each stage, for Payoff ${call.payoff|signed}. You vote on every
      call, and may point at anyone. Only the Company can cut. The Exposure from your calls is taken off at the end.
  - title: A meeting
    icon: speech
    only: {mode: [comrades]}
    text: >-
      Answer ${meeting.questions|words|plural:question} for the suspect, truly or not, and tell their story. With each
      Yes, **name a control from the menu** that would test that story. With none, it
      counts as No.
  - title: The check
    icon: lens
    only: {mode: [comrades]}
    text: >-
      The Company checks one answer at random. A false Yes is a lie caught: a cut. A false No is a clean record: no cut.
      If the answer is true, ${spot_check.doubts_to_cut|words|plural:No,Noes} in the meeting mean a cut.
  - title: Bluff or admit?
    icon: scales
    only: {mode: [comrades]}
    text: >-
      Any false answer may be the one checked. But if the hire stays after any No, or a false Yes caught, a payment is
      held: Payoff ${spot_check.payoff|signed}.
  - title: A meeting
    icon: speech
    only: {mode: [both]}
    text: >-
      You answer ${meeting.questions|words|plural:question} for the suspect. Give the yes or no in their cover story.
      Make a decoy sound shifty, or your operator sound hurt.
  - title: The lie
    icon: scales
    only: {mode: [both]}
    text: >-
      Keep to it, and a check on that clue is proof. Come clean, and it is one more No: ${proof|words} are proof too.
      Add no other false answer.
  - title: A cut
    icon: cut
    text: >-
      It needs a process or device clue and a money clue, so stage ${gate.money_from_stage} at the earliest. Cutting a
      decoy ends the stage, and gains you ${skipped_round_payoff} Payoff for each round lost. In stage ${stages} it
      ends the case.
plans:
  - {title: Frame, text: "Point to the same decoy every round. Be bold while they have most clues.", only: {mode: [comrades]}}
  - {title: Frame, text: "Vote and argue against one decoy. Be bold while a decoy has most clues.", only: {mode: [both]}}
  - {title: Rush, text: "Make your boldest move every round, and finish before they are sure."}
  - {title: Wait, text: "Go gently at first, so that decoys gather the clues. Then take all you can."}
moves:
  lie-low: Do the job, keep the hours and ask for nothing. Let them look at someone else.
  work: Draw the pay and settle in. Every ordinary day leaves a record somewhere.
  push: Take all you can while the door is open. Somebody may well notice.
move_use: Show this to the Incident Master.
move_rest: Never twice running.
stories_title: Cover stories
answers: >-
  In a meeting you speak for the suspect, whoever it is. Argue from these lines, in your own words. Every yes and no
  here is true, unless it is marked **lie**. The rules are overleaf.
