# yaml-language-server: $schema=../../schemas/stop-the-line/script.json
intro: >-
  This script runs the session from the welcome to the ending. Keep the [case card](component:case-card) and the
  [follow-ups](component:follow-ups) beside it, out of sight. It tells you when to change to the
  [Vote Script](component:vote-script).
key:
  when: Use this row only if it is true
  do: Something you do in silence
  say: Read it out. Fill each [blank].

sections:
  - id: welcome
    title: Open the case
    steps:
      - cue: Welcome them
        say: >-
          This is Stop the Line, and I am the Incident Master. ${case.organisation} has ${hires|words} new remote
          hires. One is an operator: a false identity run by a cell. The others are decoys: real people with untidy
          records.
      - cue: Set the scene
        do: Have a player read out the briefing, and others a hire card each.
      - cue: Give the aim
        only: {mode: [company]}
        say: >-
          You are the Company. Cut the operator before the cell’s Payoff reaches ${payoff.max}, and the sooner the
          better. Exposure counts the harm you do on the way. I move for the cell and speak for the hires.
      - cue: Give the aim
        only: {mode: [both]}
        say: >-
          This table is the Company: cut the operator, and the sooner the better. That table is the cell: get Payoff
          to ${payoff.max} first. Exposure counts the harm to the Company. Cell, read your brief now, in private.
      - cue: Give the aim
        only: {mode: [comrades]}
        say: >-
          You are the cell. Get Payoff to ${payoff.max} before your operator is cut. I play the Company by fixed
          rules, and make no use of what I know. Read your brief now.
      - cue: Give the ground rule
        say: >-
          Everyone will look suspicious. A name, an accent or a face is never evidence. A cut takes
          ${gate.clues|words|plural:record} on one hire, process and money, and money clues stay shut until stage
          ${gate.money_from_stage}. Anyone may say “stop the line” to call a vote, which I take before the round ends.
      - cue: Go round the table
        only: {mode: [company, both]}
        do: Give the Company two minutes with the [player reference](component:player-reference).
        say: Tell us your role, and read out the job in the box on your card.
      - cue: Go round the table
        only: {mode: [comrades]}
        say: Tell us your role, and read out the job in the box on your card.

  - id: open-a-stage
    title: Open a stage
    lead: A case has ${stages|plural:stage} of ${rounds_per_stage|plural:round}. Come back here at the start of each stage.
    steps:
      - cue: Reset
        do: >-
          Take back unused call tokens and give each side this stage’s. Move the Round marker to the stage’s
          first round. Set the timer to ${stage_minutes|plural:minute}. Leave the tier and both tracks as they are.
      - insert: scenes
      - when: You have just read stage ${gate.money_from_stage}’s scene
        do: Turn over the first money clue on every hire, and have each read out.
        say: Finance has opened its books. Money clues are now in play, so a cut is possible.

  - id: play-a-round
    title: Play a round
    lead: Take steps 1 to 5 in order, and note each in the [round log](#round-log).
    steps:
      - cue: 1 · The cell moves
        only: {mode: [company]}
        do: Find this round’s move in the [round log](#round-log). Move Payoff up by its gain. Never show the list.
        say: Stage [stage], round [round]. Somewhere, the cell is at work. Payoff stands at [Payoff].
      - cue: 1 · The cell moves
        only: {mode: [comrades, both]}
        say: Stage [stage], round [round]. Cell, show me a move card. On your brief, point to a decoy still in play.
        then: Do not say which decoy. Hand the card back, and move Payoff up by its gain.
      - cue: Tell the room
        only: {mode: [comrades, both]}
        say: The cell has moved. Payoff stands at [Payoff].
      - when: Payoff reaches ${payoff.max}
        do: It goes no higher. Ring it in the log, since a call may move the marker back.
        say: We finish this round. Only cutting the operator can now stop the cell being paid.
      - cue: 2 · A clue surfaces
        only: {mode: [company]}
        do: >-
          Roll the d${die} in secret and read the table. Always roll a second time: if a decoy’s clue is due, the
          [case card](component:case-card) turns that roll into a name.
        insert: moves
      - cue: 2 · A clue surfaces
        only: {mode: [comrades, both]}
        do: Roll the d${die} in secret and read the table. The decoy is the one that the cell picked.
        insert: moves
      - when: That hire has a clue to show
        do: Turn over their earliest face-down letter. Pass over money before stage ${gate.money_from_stage}.
        say: Something has come up about [hire]. [read the card]
      - when: They have none
        say: Nothing new comes up this round.
      - cue: 3 · The Company acts
        only: {mode: [company, both]}
        do: Pass the die to seat 1, and to the next seat each round. All may advise.
        say: >-
          [role], it is your turn. Pull a new clue: name a hire and a type. Or, from tier ${action.verify_from},
          Verify a face-up clue other than video. You need ${action.target} or more, but Verify is automatic at
          ${tier.last}.
      - when: They ask for a clue that is shut or used up
        only: {mode: [company, both]}
        say: There is no such record to be had. Choose again before you roll.
      - when: A Pull succeeds
        only: {mode: [company, both]}
        do: Turn over that hire’s earliest clue of that type. Raise the tier a step, up to ${tier.last}.
        say: You find this. [read the card] The tier is [tier].
      - when: A Verify succeeds
        only: {mode: [company, both]}
        do: Read the [follow-up](component:follow-ups). Put its marker on the clue. Raise the tier a step.
        say: "[Confirmed or Unconfirmed]. [follow-up] The tier is [tier]."
      - cue: 3 · The Company acts
        only: {mode: [comrades]}
        do: >-
          Roll the d${die} openly. On ${action.target} or more, roll again to pick a hire from the
          [case card](component:case-card).
        say: The Company looks through its records. It needs ${action.target} or more.
      - when: The roll succeeds
        only: {mode: [comrades]}
        do: Turn over that hire’s next clue, if any, as in step 2. Raise the tier a step, up to ${tier.last}.
        say: The Company pulls the file on [hire]. [read the card] The tier is [tier].
      - when: The roll fails
        say: The request is stuck in someone’s inbox. Nothing comes back.
      - cue: 4 · Calls
        only: {mode: [company]}
        say: Does anyone stop the line?
        next: >-
          If so, or if anyone called earlier in the round, go to the [Vote Script](component:vote-script). If not,
          [end the round](#end-the-round).
      - cue: 4 · Calls
        only: {mode: [both]}
        do: Visit the Company, then the cell. Ask both before you take either call.
        say: Does anyone at this table stop the line?
        next: >-
          If so, or if anyone called earlier in the round, go to the [Vote Script](component:vote-script). If not,
          [end the round](#end-the-round).
      - cue: 4 · Calls
        only: {mode: [comrades]}
        say: Does the cell stop the line?
        next: Whatever they say, go to section 6 of the [Vote Script](component:vote-script) to settle your own call first.
      - when: The timer runs out
        say: We are over time. We still play every round, so make your choices quickly.

  - id: end-the-round
    title: End the round
    steps:
      - cue: 5 · Tracks and endings
        do: Use the **first** row below that is true.
      - when: The operator was cut
        say: The round is over, and the case closes with Payoff at [Payoff].
        next: Go to [Close the case](#close-the-case).
      - when: Payoff touched ${payoff.max} this round, even if it then fell
        say: Payoff reached ${payoff.max} and the operator is still inside. The cell is paid. The case is closed.
        next: Go to [Close the case](#close-the-case).
      - when: Stage ${stages} is out of rounds, or a decoy was cut in it
        say: The review is over, and the operator is still on the payroll. The case is closed.
        next: Go to [Close the case](#close-the-case).
      - when: An earlier stage is out of rounds, or a decoy was cut in it
        say: That ends stage [stage]. The tier is [tier], Payoff is [Payoff] and Exposure is [Exposure].
        next: Go to [Open a stage](#open-a-stage).
      - when: None of these
        say: The tier is [tier], Payoff is [Payoff] and Exposure is [Exposure]. Next round.
        next: Move the Round marker on and go to [step 1](#play-a-round).

  - id: close-the-case
    title: Close the case
    steps:
      - cue: Hand over to the debrief
        say: Leave every card where it is. First you will hear how it ended, and then what really happened.
        next: Read the [ending](component:endings), then run the [debrief replay](component:debrief-replay).
