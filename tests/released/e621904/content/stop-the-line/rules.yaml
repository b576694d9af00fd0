# yaml-language-server: $schema=../../schemas/stop-the-line/rules.json
stages: 3
call: {per_stage: 1, payoff: -1, exposure: 1}
meeting: {questions: 3}
gate: {clues: 2, money_from_stage: 2}
wrongful: {exposure: 2}
payoff: {min: 0, max: 9}
hires: 3
tie_wait_rounds: 2

rounds_per_stage: 3
stage_minutes: 15
exposure: {max: 10}
tiers: [noisy, mixed, clean]
die: 20
action: {target: 10, verify_from: mixed}
moves:
  - {id: lie-low, name: Lie low, payoff: 0, surfaces: 2}
  - {id: work, name: Work, payoff: 1, surfaces: 7}
  - {id: push, name: Push, payoff: 2, surfaces: 14}
schedule: [work, work, push, work, work, push, work, push, push]
clues: {record: 3, money: 2, video: 1}
unconfirmed: {operator: 4, decoy: 1}
lies_per_meeting: 1
seats:
  company: {min: 3, max: 6}
  cell: {min: 2, max: 3}

register:
  - id: S1
    status: RULED
    text: >-
      Any player on either side can stop the line. A table gets ${call.per_stage|plural:call} a stage, and is told
      so if it tries for more.
  - id: S2
    status: RULED
    effects: DEFAULT
    text: >-
      A call pauses play. Payoff drops by ${call.payoff|abs}, never below ${payoff.min}, and Exposure goes up by
      ${call.exposure}. The IM says where both tracks stand.
  - id: S3
    status: RULED
    effects: DEFAULT
    text: A call needs no roll. It is paid for straight away and is spent whether or not anyone is accused.
  - id: S4
    status: RULED
    text: >-
      The players study the ${hires|words} hire cards and say when they are ready. The IM counts to three, and each
      player points at a hire or folds their arms to abstain.
  - id: S5
    status: RULED
    text: >-
      With two tables there is one tally, whoever called. The cell votes in it and may accuse a decoy. The IM does
      not point.
  - id: S6
    status: RULED
    text: >-
      If both tables call in a round, take the calls in the order the IM visited them. When the first ends in any
      cut, the second is void and costs nothing. Otherwise the second is paid for and run next.
  - id: S7
    status: RULED
    text: The hire with most fingers is the suspect, even on one finger. This opens a meeting. It cuts nobody.
  - id: S8
    status: RULED
    text: >-
      After a tie, everyone who pointed at a tied hire says one sentence and the count is taken again. Anyone who
      pointed may change hire. Anyone who abstained stays out.
  - id: S9
    status: RULED
    text: If the count ties again, or nobody points, nobody is accused. The call is spent and play goes on.
  - id: S10
    status: RULED
    effects: DEFAULT
    text: A meeting is ${meeting.questions|plural:yes-or-no question}, with no timer.
  - id: S11
    status: RULED
    effects: DEFAULT
    text: >-
      When a cell is playing, the IM puts one question to it from each bank: identity checking, device and payee.
      The cell must say yes or no, and may confer, argue and deflect.
  - id: S12
    status: RULED
    effects: DEFAULT
    text: >-
      With no cell, the players write the questions and the IM answers as the suspect, using only the prepared
      lines. A decoy gives a harmless reason and the operator gives a cover story.
  - id: S13
    status: RULED
    effects: DEFAULT
    text: If no prepared line fits, the answer is “not in the file”, and the question still counts.
  - id: S14
    status: RULED
    text: After the last answer the meeting is over, and the Company decides whether to cut.
  - id: S15
    status: RULED
    effects: DEFAULT
    text: >-
      A cut must first pass the gate: ${gate.clues|plural:revealed clue} on the suspect, with a process record and a
      money record among them. A device clue counts as process. Short of that, the meeting stands and the call is
      spent.
  - id: S16
    status: RULED
    effects: DEFAULT
    text: >-
      Money clues stay shut until stage ${gate.money_from_stage}. An earlier call costs the same and can only be a
      meeting.
  - id: S17
    status: RULED
    effects: DEFAULT
    text: >-
      Once through the gate, the Company names a control that would have stopped the hire, or shows a human cost.
      Finance and Legal then uses Approve-cut, with no roll.
  - id: S18
    status: RULED
    effects: DEFAULT
    text: >-
      A human cost says who the hire or the move would hurt, and rests on a fact from the card or the file, which
      the IM reads out. Unease is not one, and no decoy has one.
  - id: S19
    status: RULED
    text: Video or appearance is enough to open a meeting. It is never grounds for a cut.
  - id: S20
    status: RULED
    effects: DEFAULT
    text: If nobody is cut, the hire stays on and so does the stage.
  - id: S21
    status: RULED
    effects: DEFAULT
    text: >-
      A cut operator loses all access and Payoff freezes. The frozen value picks the ending, and the case closes at
      the end of that round.
  - id: S22
    status: RULED
    effects: DEFAULT
    text: >-
      To cut a decoy is a wrongful offboarding. Exposure goes up by ${wrongful.exposure}, the hire leaves, the tier
      returns to ${tier.first} and the next stage starts at once.
  - id: S23
    status: RULED
    effects: DEFAULT
    text: >-
      A wrongful offboarding in stage ${stages} ends the case there. Exposure goes up by ${wrongful.exposure}, the
      operator is uncut and the debrief begins.
  - id: S24
    status: RULED
    effects: DEFAULT
    text: If the operator is cut in the round that Payoff reaches ${payoff.max}, the cut wins.
  - id: S25
    status: DEFAULT
    text: >-
      Playing the Company, the IM calls once a stage and only at tier ${tier.last}, accusing the clue leader: the
      hire with most clues showing.
  - id: S26
    status: DEFAULT
    text: >-
      If the lead is tied, the IM waits for the next round. Once ${tie_wait_rounds|plural:round} of a stage have gone
      by without a call, the IM draws blind from the tied hire cards and accuses that hire. The gate still applies.
  - id: S27
    status: DEFAULT
    text: >-
      The IM’s call runs the call, the meeting and the cut, with no vote. The cell can argue in the meeting but
      cannot change the suspect. On a cut, the IM reads the stopping control from the case card.
  - id: S28
    status: DEFAULT
    text: >-
      When the cell calls against the IM’s Company, only the cell votes. The IM cuts only if it picked the sole clue
      leader, and a shared lead does not count. Otherwise the call is spent and nobody is cut.
  - id: S29
    status: RULED
    text: >-
      After a vote the IM gives the tier, both tracks and the minutes left, and no more. Reasons are kept for the
      debrief replay.
  - id: P1
    status: PROPOSED
    text: >-
      Each side is one table, with its own calls. Players may call at any tier, and even when Payoff is at
      ${payoff.min}. A tie among more than two hires is a tie like any other. A hire who has left cannot be accused,
      and their clues no longer count.
  - id: P2
    status: PROPOSED
    text: >-
      Every revealed clue counts towards the clue lead, video included. The IM’s blind draw still needs tier
      ${tier.last}, and a cut on the cell’s call still needs the gate.
  - id: P3
    status: PROPOSED
    text: >-
      Only the IM sees the human costs, since they would give the operator away. A cut is final before the IM checks
      a claimed cost against the file. Any control that addresses a revealed clue on the suspect counts as named. A
      Company whose grounds are refused may try again.
  - id: P4
    status: PROPOSED
    text: >-
      The Company has ${seats.company.min} to ${seats.company.max} seats and the cell ${seats.cell.min} to
      ${seats.cell.max}. When both play, the Company has more. Finance and Legal is always seated, and does what
      most of the Company wants.
  - id: P5
    status: PROPOSED
    text: >-
      Once Payoff touches ${payoff.max}, the cell is paid when that round ends, even if a call then lowers the track.
      Only cutting the operator prevents it.
  - id: P6
    status: PROPOSED
    text: >-
      A case has ${stages|plural:stage} of ${rounds_per_stage|plural:round}, and a stage takes about
      ${stage_minutes|plural:minute}. The clock sets the pace, stops for calls and never skips a round. Payoff
      starts at ${payoff.min} and stops at ${payoff.max}. Exposure, the harm to the Company, starts empty and stops
      at ${exposure.max}.
  - id: P7
    status: PROPOSED
    text: >-
      The tier shows how good the Company’s records are: ${tiers}, in that order. It starts at ${tier.first} and
      carries over from stage to stage.
  - id: P8
    status: PROPOSED
    text: >-
      Each hire has ${clue_count.each|words} lettered clues, all of which look bad: ${clues.record|words} process or
      device, ${clues.money|words} money and ${clues.video|words} video. All but video have a follow-up. Of a hire’s
      ${clue_count.follow_ups|words} follow-ups, ${unconfirmed.operator|words} come back unconfirmed for the operator
      and ${unconfirmed.decoy|words} for a decoy.
  - id: P9
    status: PROPOSED
    text: Stage ${gate.money_from_stage} opens by revealing the first money clue on every hire.
  - id: P10
    status: PROPOSED
    text: >-
      A round has five steps: the cell’s move, a clue surfaces, the Company’s action, any calls, then the tracks and
      endings. The moves are ${move.names}, for Payoff ${move.payoffs|signed}. A call made early waits for its step,
      when the IM visits the Company first. Unused calls do not carry over to the next stage.
  - id: P11
    status: PROPOSED
    text: >-
      After the move the IM rolls a hidden d${die}. At or under ${move.surfaces|or}, by move, the operator’s next clue
      is revealed. On a higher roll it is a decoy’s. The next clue is the earliest letter still face down, passing
      over money while it is shut. If that hire has none, nothing surfaces.
  - id: P12
    status: PROPOSED
    text: >-
      The Company’s seats take turns to act, one a round, and need ${action.target} or more on the d${die}. Pull
      reveals a hire’s next clue of a chosen type. Verify, allowed from tier ${action.verify_from}, gets the
      follow-up to a revealed clue, and needs no roll at ${tier.last}. Any success raises the tier a step.
  - id: P13
    status: PROPOSED
    text: >-
      With no cell, its moves follow a list that the players never see, one for each round of the case: ${schedule}.
      The IM picks at random which decoy’s clue surfaces, and in a meeting answers the bank question nearest to each
      written one.
  - id: P14
    status: PROPOSED
    text: >-
      A cell knows the operator and picks the decoy whose clue would surface. It answers for any suspect from its
      sheet of true answers, and may tell ${lies_per_meeting|words|plural:lie} in a meeting. If it tells more, it
      must answer again. The IM picks unasked questions, by preference ones that touch the suspect’s revealed clues.
  - id: P15
    status: PROPOSED
    text: >-
      Playing the Company, the IM’s action is always to Pull the next clue of a random hire. The IM’s call comes
      before the cell’s, and the IM cuts whenever the gate is met.
  - id: P16
    status: PROPOSED
    text: >-
      The ending depends on whether the operator was cut and on Payoff. Exposure then grades what the case cost the
      Company.
