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
skipped_round_payoff: 2
action: {per_round: 2, target: 10, verify_from: clean, tier_after_verify: noisy}
moves:
  - {id: lie-low, name: Lie low, payoff: 0, surfaces: 2}
  - {id: work, name: Work, payoff: 1, surfaces: 6}
  - {id: push, name: Push, payoff: 2, surfaces: 8, repeats: false}
schedule: [work, work, push, lie-low, work, work, push, work, push]
schedule_surfaces: evenly
clues: {record: 3, money: 2, video: 1}
unconfirmed: {operator: 4, decoy: 2}
lies_per_meeting: 1
decoy_by_die: true
spot_check: {doubts_to_cut: 2, payoff: -1}
second_grounds_payoff: 1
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
      A human cost may be claimed only with proof (P18), so that a claim is no free test of a hire. Only the IM sees
      the human costs. Any control that addresses a revealed clue on the suspect counts as named, and so does the case’s stopping control. A Company whose
      grounds are refused may offer others once, and the delay adds ${second_grounds_payoff} to Payoff.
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
      ${stage_minutes|plural:minute}, or ${comrades_minutes.stage} when the IM plays the Company.
      The clock sets the pace, stops for calls and never skips a round. Payoff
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
      device, ${clues.money|words} money and ${clues.video|words} video. All but video have a follow-up, which checks
      out or fails. The operator fails ${unconfirmed.operator|words} and a decoy ${unconfirmed.decoy|words}. Any hire
      may be the operator: the IM draws one of the case’s solutions.
  - id: P9
    status: PROPOSED
    text: >-
      A stage opens with its scene and its call tokens, and unused ones are lost. Stage
      ${gate.money_from_stage}, after the cell’s first move, reveals the first money clue on every hire.
  - id: P10
    status: PROPOSED
    text: >-
      In a round the cell moves, a clue surfaces, the Company acts, and the IM asks for last calls, Company first.
      After a call with no cut, the round resumes where it stopped. The moves are ${move.names}, for Payoff
      ${move.payoffs|signed}. The cell cannot ${move.unrepeatable|or} twice running.
  - id: P11
    status: PROPOSED
    text: >-
      After a played cell’s move the IM rolls a hidden d${die}. At or under ${move.surfaces|or}, by move, the
      operator’s next clue is revealed. On a higher roll it is a decoy’s: against the IM, the one that the cell
      picked; with two tables, the lower-numbered on an odd roll and the other on an even one. The next clue is the
      earliest letter still face down, passing over money while it is shut. If that hire has none, nothing surfaces.
  - id: P12
    status: PROPOSED
    text: >-
      The Company has ${action.per_round|words|plural:action} a round, which its seats take in turn. Pull picks any
      face-down clue that is not shut and, on ${action.target} or more on the d${die}, reveals it and raises the tier
      a step. Verify needs tier ${action.verify_from} and no roll: it gets the follow-up to a revealed clue, and drops
      the tier to ${action.tier_after_verify}.
  - id: P13
    status: PROPOSED
    text: >-
      With no cell, its moves follow a list on the round transitions, which the players never see. A roll
      says whose clue surfaces. In a meeting the players write one question at a time. The IM answers the suspect’s
      nearest prepared one, even if its clue is face down or shut. That card stays face down.
  - id: P14
    status: PROPOSED
    text: >-
      A cell knows the operator, may read any face-up card and may listen to the Company.
      It answers for any suspect from their cover story.
      With two tables it may drop the operator’s lie, and may add none. The IM
      asks about the suspect’s clues, face up or down. In each bank a played Company may pick a face-up one. Otherwise the IM
      prefers one not yet asked about, then one not yet checked, then one that is face up, then the earliest letter.
      Asking turns no card over.
  - id: P15
    status: PROPOSED
    text: >-
      Playing the Company, the IM has one action a round, and always Pulls the next clue of a random hire. The IM
      calls only at a round’s last call, ahead of a cell that calls then, and lets the
      meeting decide the cut (P19).
  - id: P16
    status: PROPOSED
    text: >-
      The ending depends on whether the operator was cut and on Payoff. Exposure, less what the cell’s calls added,
      then gives the grade. After a wrongful offboarding the grade is never one at which the Company wins.
  - id: P17
    status: PROPOSED
    text: >-
      A wrongful offboarding before stage ${stages} adds ${skipped_round_payoff} to Payoff for each round of that
      stage not yet begun. If Payoff then reaches ${payoff.max}, the cell is paid.
  - id: P18
    status: PROPOSED
    text: >-
      Each clue but video carries a bank question, which asks whether it will check out. A decoy answers truly. The
      operator’s story holds ${lies_per_meeting|words|plural:lie}: a Yes where the check fails. Proof is a lie caught,
      or ${proof|words} of one hire’s clues failed or answered No.
  - id: P19
    status: PROPOSED
    text: >-
      Against the IM, the cell answers as it likes. With each Yes it names a control that would test its story, or the
      answer counts as No. The IM rolls for one answer and checks it. A false Yes means a cut,
      and a false No means none. If it is true, ${spot_check.doubts_to_cut|words|plural:No,Noes} in the meeting mean a cut. The gate
      still binds. If the hire stays after a false Yes was caught, or after any No, a payment is held: Payoff ${spot_check.payoff|signed}.
