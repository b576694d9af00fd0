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
exposure: {max: 10, tolerable: 2}
tiers: [noisy, mixed, clean]
die: 20
skipped_round_payoff: 2
moves:
  - {id: lie-low, name: Lie low, payoff: 0, surfaces: 2}
  - {id: work, name: Work, payoff: 1, surfaces: 6}
  - {id: push, name: Push, payoff: 2, surfaces: 8, repeats: false}
gains: [1, 2, 2]
clues: {record: 3, money: 2, video: 1}
unconfirmed: {operator: 4, decoy: 2}
lies_per_meeting: 1
caught: {early: 4, in_time: 7}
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
      A call pauses play at once. Payoff drops by ${call.payoff|abs}, never below ${payoff.min}, and Exposure goes up by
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
    text: If no prepared line covers a question, the answer is “not in the file”, and it still counts.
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
      The Company has ${seats.company.min} to ${seats.company.max} seats and the cell ${seats.cell.min} to
      ${seats.cell.max}. When both play, the Company has more. Finance and Legal is always seated. A cell knows the
      operator, and may read any face-up card and listen to the Company.
  - id: P2
    status: PROPOSED
    text: >-
      A case has ${stages|plural:stage} of ${rounds_per_stage|plural:round}. A stage opens with its scene and its call
      tokens, and takes about ${stage_minutes|plural:minute}, or ${comrades_minutes.stage} when the IM plays the Company.
      The clock stops for calls and never skips a round. Payoff starts at ${payoff.min} and stops at ${payoff.max}.
      Exposure starts empty and stops at ${exposure.max}. The tiers are ${tiers}, and play starts at the first.
  - id: P3
    status: PROPOSED
    text: >-
      Any hire may be the operator: the IM draws one of the case’s solutions. Each has ${clue_count.each|words} lettered
      clues, all of which look bad: ${clues.record|words} process or device, ${clues.money|words} money and
      ${clues.video|words} video. All but video have a check. The operator fails ${unconfirmed.operator|words} and a
      decoy ${unconfirmed.decoy|words}. A hire who has left takes their clues with them.
  - id: P4
    status: PROPOSED
    text: >-
      In a round the cell moves, a clue surfaces, the Company acts, and the IM asks for last calls. The moves are
      ${move.names}, for Payoff ${move.payoffs|signed}, and the cell cannot ${move.unrepeatable|or} twice running. If
      nobody plays it, each round gains ${gains|or}, by stage. Once the operator is cut, a round has nothing more in it.
      For calls, the IM visits the Company first.
  - id: P5
    status: PROPOSED
    text: >-
      After a move the IM rolls a d${die}. At or under ${move.surfaces|or}, by move, the operator’s next clue surfaces.
      On more it is a decoy’s: against the IM, the one that the cell picked; with two tables, the lower-numbered on an
      odd roll. With no cell, or if that hire has left or has none, it is that of the hire with fewest face up. The
      next clue is money once that is open, or else the earliest letter.
  - id: P6
    status: PROPOSED
    text: >-
      In each round one seat Pulls any open clue, and the next Verifies a face-up clue of a hire who has been verified
      least. To Verify, they name a control. The tier rises a step if it fits, and falls a step if not. Unless the tier
      is then ${tier.first}, they hear the check. A clue is verified only once.
  - id: P7
    status: PROPOSED
    text: >-
      Each clue but video carries a bank question, which asks whether it will check out. In the prepared lines a decoy
      answers truly, and the operator’s story holds ${lies_per_meeting|words|plural:lie}: a Yes where the check fails.
      A line may be read while its clue is face down. The IM asks a cell the suspect’s first question in each bank.
  - id: P8
    status: PROPOSED
    text: >-
      In a tie, the player nearest on the IM’s left speaks first. A Company that is split on a cut decides by a show of
      hands, and a tie is no cut. It gets one try at grounds, and any control that plainly fits will do. If its control
      does not fit, or no fact bears out its human cost, the hire stays and the call is gone.
  - id: P9
    status: PROPOSED
    text: >-
      Playing the Company, the IM raises the tier a step in each round, and turns over the next clue of the hire with
      fewest face up. Video counts towards the clue lead. Past the gate, the IM always cuts a suspect whom S25 to S28
      allow.
  - id: P10
    status: PROPOSED
    text: >-
      Once Payoff reaches ${payoff.max}, the cell is paid when that round ends, even if a call then lowers the track.
      Only cutting the operator prevents it: that is the cut that S24 is taken to mean.
  - id: P11
    status: PROPOSED
    text: >-
      This one changes an effect of the owner’s, S22. A wrongful offboarding before stage ${stages} adds
      ${skipped_round_payoff} to Payoff for each round of that stage not yet begun, and the next stage does not begin
      if the cell is then paid. Without it, sacking an innocent person would buy time.
  - id: P12
    status: PROPOSED
    text: >-
      A Company that has spent its last call may close the case as a round ends. The cell gains
      ${skipped_round_payoff} for each round skipped. A Company that is out of calls and has cut nobody gets an ending of
      its own if it can name the operator.
  - id: P13
    status: PROPOSED
    text: >-
      The Company wins by cutting the operator and no decoy, and the cell by being paid. Who wins moves no track
      and picks no ending. A cut at Payoff
      ${caught.early} or less is early, and at ${caught.in_time} or less is in time. Exposure, whoever added it, is what
      the hunt cost. The Company aims to keep it to ${exposure.tolerable}.
  - id: P14
    status: PROPOSED
    text: >-
      Three design aims are given up, as each would need a change to the owner’s rules. A cell may answer as it likes
      (S11), so with two tables its answers prove nothing. The IM cuts on clues alone (S25 to S28), so bluffing gains a
      cell nothing against the IM. And no decoy has a human cost (S18), so a Company that guesses the victim can test a
      hire at no risk of a wrongful cut.
