# yaml-language-server: $schema=../../schemas/stop-the-line/script.json
intro: >-
  For the Incident Master’s eyes alone. Pick it up whenever the line is stopped and read the lines word for word.
  **Give no opinion on any hire**, by word, tone or glance. The fuller guide is
  [Stop-the-line and the cut](component:guide).
key:
  when: Use this row only if it is true
  do: Something you do in silence
  say: Read it out. Fill each [blank].
statuses:
  RULED: is settled.
  DEFAULT: can be tuned. Beside RULED, it marks the step’s effects.
  PROPOSED: fills a gap and is untested.

sections:
  - id: the-call
    number: 1
    title: The call
    steps:
      - when: A table calls but has no token left for this stage
        rules: [S1]
        say: >-
          Your call for this stage is spent. A table gets ${call.per_stage|words|plural:call} in each stage. We play on.
        next: Back to [the round](component:round-transitions).
      - when: Both tables call in the same round
        only: {mode: [both]}
        rules: [S6]
        say: I have two calls. I visited [table] first, so theirs goes first. The other waits, unpaid.
      - when: Any player calls, and their table has a token
        rules: [S1, S3]
        do: Pause the timer and take the token. Roll nothing.
        say: >-
          [name] has stopped the line. All play pauses. There is no roll: you pay now, and the call is used up whether
          or not you accuse anyone.
      - cue: Take the price
        id: take-the-price
        do: >-
          Move Payoff down ${call.payoff|abs}, but not below ${payoff.min}. Move Exposure up ${call.exposure}, but not
          past ${exposure.max}.
      - when: Payoff had room to fall
        rules: [S2]
        say: >-
          Payoff falls by ${call.payoff|abs} and stands at [Payoff]. Exposure rises by ${call.exposure} and stands at
          [Exposure].
      - when: Payoff was already at ${payoff.min}
        rules: [S2]
        say: Payoff cannot fall below ${payoff.min}, so it stays. Exposure still rises, to [Exposure].
      - when: The call is your own
        only: {mode: [comrades]}
        rules: [S27]
        say: The Company’s call needs no vote.
        next: Go to [4, The meeting](#the-meeting).

  - id: count-in
    number: 2
    title: Look, then count in
    steps:
      - cue: Let them look
        rules: [S4]
        do: Put the hire cards where everyone can read them. Wait for every player.
        say: Study the ${hires|words} hire cards and the clues beside them. Tell me when you are ready.
      - when: A hire has already left
        rules: [S22]
        say: "[hire] has left the Company. You cannot point at that card."
      - cue: Say who votes
        only: {mode: [both]}
        rules: [S5]
        do: Bring both tables to the hire cards.
        say: >-
          Both tables vote, whoever called, and I keep a single tally. The cell may point at any hire, guilty or not.
          I do not point.
      - cue: Say who votes
        only: {mode: [company]}
        rules: [S5]
        say: Each of you has one vote. I do not point.
      - cue: Say who votes
        only: {mode: [comrades]}
        rules: [S5, S28]
        say: This is the cell’s call, so only your table votes. I do not point.
      - cue: Count in
        rules: [S4]
        say: >-
          On three, all together, point at one hire, or fold your arms to abstain. Hold it until I have counted.
          One, two, three.

  - id: read-the-count
    number: 3
    title: Read the count
    steps:
      - cue: Count the fingers
        rules: [S7]
        say: I count [number] for [each hire in turn], and [number] abstaining.
      - when: Nobody points
        rules: [S9]
        say: No fingers, so no one is accused. The call is gone and play resumes.
        next: Go to [7, After the vote](#after-the-vote).
      - when: One hire has the most fingers, even just one
        rules: [S7]
        say: "[hire] is the suspect. That opens a meeting. It does not cut anyone."
        next: Go to [4, The meeting](#the-meeting).
      - when: Two or more hires tie for most
        rules: [S8]
        say: >-
          We have a tie between [hires]. If you pointed at one of them, you get one sentence. [name], you first.
        then: Hear each sentence. Allow no replies.
      - when: They have all spoken
        rules: [S8]
        say: >-
          We count again. If you pointed, you may switch to any hire. If you abstained, you stay out. One, two, three.
        next: If one hire now leads, name the suspect as above and go to [4, The meeting](#the-meeting).
      - when: The second count ties too
        rules: [S9]
        say: Tied again, so no one is accused. The call is gone and play resumes.
        next: Go to [7, After the vote](#after-the-vote).

  - id: the-meeting
    number: 4
    title: The meeting
    steps:
      - cue: Open it
        rules: [S10]
        say: >-
          We are meeting [suspect]. There will be ${meeting.questions|words|plural:yes-or-no question}. The clock is off.
      - cue: Put the questions
        only: {mode: [comrades, both]}
        rules: [S11]
        do: >-
          Take one unticked question from each of the [question banks](component:question-banks): identity checking,
          device, payee. Use this line for each.
        say: >-
          Cell, you speak for [suspect]. You may confer, argue and deflect, but you must end on yes or no. [question]
      - when: The cell talks but does not answer
        only: {mode: [comrades, both]}
        rules: [S11]
        say: I have heard the argument. Now I need the answer. Yes or no?
      - when: The cell goes past its ${lies_per_meeting|words|plural:lie}
        only: {mode: [comrades, both]}
        rules: [P14]
        do: Say nothing until the last answer, then take the cell aside.
        say: >-
          You may tell ${lies_per_meeting|words|plural:lie} in a meeting. Check your sheet, and give the room your
          answers again.
      - cue: Collect the questions
        only: {mode: [company]}
        rules: [S12]
        do: Hand over a question slip.
        say: Agree your questions and write them down. I will answer as [suspect], and only from the file.
      - when: A question matches one in the banks
        only: {mode: [company]}
        rules: [S12]
        do: >-
          Find it in the [answer lines](component:answer-lines). A decoy’s line gives a harmless reason and the
          operator’s a cover story. Read both alike, and never improvise.
        say: "I take that as: [bank question] [suspect] says: [answer line]"
      - when: No line covers the question
        only: {mode: [company]}
        rules: [S13]
        say: That is not in the file. It still counts as one of your ${meeting.questions|words}.
      - cue: Close it
        only: {mode: [company, both]}
        rules: [S14, P4]
        say: >-
          The meeting is closed. Company, talk it over. Do you want to cut [suspect]? Hands up for yes. It takes more
          than half of you.
        next: Go to [5, The cut](#the-cut).
      - cue: Close it
        only: {mode: [comrades]}
        rules: [S14]
        say: The meeting is closed. The Company will now decide whether to cut.
        next: "Your own call: go to [5, The cut](#the-cut). The cell’s call: go to [6, The cell’s pick](#cells-pick)."

  - id: the-cut
    number: 5
    title: The cut
    steps:
      - when: The Company does not want to cut
        only: {mode: [company, both]}
        rules: [S20]
        say: There is no cut. [suspect] stays, and the stage continues.
        next: Go to [7, After the vote](#after-the-vote).
      - when: Stage ${gate.money_from_stage} has not begun
        rules: [S16, S20]
        say: >-
          Money clues open in stage ${gate.money_from_stage}, so this call could only be a meeting, and at full price.
          [suspect] stays, and the stage continues.
        next: Go to [7, After the vote](#after-the-vote).
      - cue: Check the gate first
        rules: [S15]
        do: Count only the suspect’s face-up clues. Follow-ups make no difference here.
        say: >-
          A cut needs ${gate.clues|words|plural:revealed clue} on [suspect], with a process record and a money record
          among them. Device counts as process. I see [clue types].
      - when: Anyone leans on video or appearance
        rules: [S19]
        say: How someone looks or sounds can open a meeting. It can never justify a cut.
      - when: The gate is not met
        rules: [S15, S20]
        say: >-
          The gate is not met. The meeting stands and the call is gone. [suspect] stays, and the stage continues.
        next: Go to [7, After the vote](#after-the-vote).
      - heading: Grounds
        only: {mode: [company, both]}
      - when: The gate is met
        only: {mode: [company, both]}
        rules: [S17]
        say: >-
          The gate is met. Now give me grounds. Name a control that would have stopped this hire, or show me a human
          cost.
      - when: They name a control listed for one of the suspect’s face-up clues
        only: {mode: [company, both]}
        rules: [S17, P3]
        do: The lists are on the [follow-ups](component:follow-ups) sheet.
        say: "[control] answers the record in [clue]. You have your grounds."
      - when: They name who would be hurt, and a fact from a card or the file
        only: {mode: [company, both]}
        rules: [S18, P3]
        do: Give no sign of whether they are right.
        say: You say that [person or group] would be hurt, because [fact]. I will check the file once the cut is final.
      - when: They offer only unease, or a control that fits no face-up clue
        only: {mode: [company, both]}
        rules: [S18, S20]
        say: >-
          That is not grounds. I need a control that fits a clue, or someone who would be hurt and the fact that shows it.
          Without one, [suspect] stays and the stage continues.
        next: They may try again. If they give up, go to [7, After the vote](#after-the-vote).
      - when: They have grounds
        only: {mode: [company, both]}
        rules: [S17]
        say: Finance and Legal, will you use Approve-cut for the Company? There is no roll, and no way back.
        then: Wait for the words “Approve-cut”.
      - when: The gate is met
        only: {mode: [comrades]}
        rules: [S17, S27]
        do: You always cut. The stopping control is on the [case card](component:case-card).
        say: >-
          The gate is met. The Company names its control: [stopping control]. Finance and Legal uses Approve-cut.
          There is no roll.
      - heading: The result
      - cue: Look it up
        do: Find the suspect on the [case card](component:case-card), and use every row below that is true.
      - when: The suspect is the operator
        rules: [S21]
        say: >-
          [suspect] was the operator. Their access is removed and Payoff freezes at [Payoff]. That number picks the
          ending. The case closes when this round does.
      - when: You cut the operator
        only: {mode: [comrades]}
        rules: [S18]
        do: Read the first human cost on the case card.
        say: This is who would have been hurt. [victim and fact]
      - when: The operator, cut on a human cost
        only: {mode: [company, both]}
        rules: [S18]
        do: Read the closest on the case card.
        say: I have checked the file. It shows [victim and fact].
      - when: The operator, and Payoff reached ${payoff.max}
        rules: [S24]
        say: Payoff reached ${payoff.max} in this same round, but the cut prevails. The cell is not paid in full.
      - when: A decoy, cut on a human cost
        only: {mode: [company, both]}
        rules: [S18]
        say: I have checked the file. It shows no such harm.
      - when: A decoy, before stage ${stages}
        rules: [S22]
        do: >-
          Move Exposure up ${wrongful.exposure} and the tier to ${tier.first}. Slide the hire’s row out of play.
        say: >-
          [suspect] was a real person who had done nothing wrong. This is a wrongful offboarding. Exposure rises by
          ${wrongful.exposure}, to [Exposure]. They leave, the tier drops to ${tier.first}, and the next stage begins now.
      - when: A decoy, in stage ${stages}
        rules: [S23]
        do: Move Exposure up ${wrongful.exposure}.
        say: >-
          [suspect] was a real person who had done nothing wrong. Exposure rises by ${wrongful.exposure}, to [Exposure].
          This is stage ${stages}, so the case ends here, with the operator uncut. We go to the debrief.
      - when: A decoy, and Payoff reached ${payoff.max}
        rules: [P5]
        say: But Payoff reached ${payoff.max} this round. Only cutting the operator could stop that, so the case is over.
      - cue: After any cut
        next: Go to [7, After the vote](#after-the-vote).

  - id: playing-the-company
    number: 6
    title: When you play the Company
    only: {mode: [comrades]}
    lead: >-
      Come here at step 4 of every round. You have ${call.per_stage|words|plural:call} a stage, and only at tier ${tier.last}. The **clue
      leader** is the hire with most face-up clues, video included. Make no use of what you know.
    steps:
      - when: Not at ${tier.last}, or you have no token
        rules: [S25]
        say: The Company does not call this round.
      - when: You can call, and one hire leads
        rules: [S25]
        say: The Company stops the line. It accuses [clue leader], who has the most clues.
      - when: You can call, but it is tied, up to round ${tie_wait_rounds}
        rules: [S26]
        say: The lead is tied. The Company waits, and will look again next round.
      - when: You can call, but it is tied after round ${tie_wait_rounds}
        rules: [S26]
        do: Shuffle the tied hire cards face down, draw one blind, then lay them back.
        say: The Company has waited long enough. It stops the line and accuses [drawn hire]. The gate still binds.
      - when: You and the cell both call
        rules: [S6, P15]
        say: I have two calls. The Company’s goes first. Yours waits, unpaid.
      - when: You have accused a hire
        rules: [S27]
        do: Pause the timer and discard the Company’s token.
        say: There is no vote, so you cannot overturn this. You can only argue.
        next: Run [1, Take the price](#take-the-price), then [4, The meeting](#the-meeting), then [5, The cut](#the-cut).
      - when: Only the cell calls
        rules: [S28]
        say: Your table votes alone. The Company will cut only if you pick the sole clue leader.
        next: Run sections 1 to 4, from [The call](#the-call), then come back to [The cell’s pick](#cells-pick).
      - when: Nobody calls
        next: Go to step 5 of the [round transitions](component:round-transitions).
      - heading: The cell’s pick
      - when: It picked the sole clue leader
        id: cells-pick
        rules: [S28]
        say: "[suspect] is the sole clue leader. We go to the gate."
        next: Go to [5, The cut](#the-cut).
      - when: Its pick shares the lead, or trails
        rules: [S28]
        say: >-
          [suspect] is not the sole clue leader, and a shared lead is no lead. The call is gone and nobody is cut.
        next: Go to [7, After the vote](#after-the-vote).

  - id: after-the-vote
    number: 7
    title: After the vote
    steps:
      - cue: Read the board and timer, and no more
        rules: [S29]
        say: The tier is [tier]. Payoff is [Payoff]. Exposure is [Exposure]. There are [number] minutes left.
      - when: Anyone asks for reasons
        rules: [S29]
        say: Hold that thought. Reasons wait for the debrief replay.
      - when: A second call waits, after a cut
        only: {mode: [comrades, both]}
        rules: [S6]
        say: The first call closed the stage, so the second is void. It costs nothing.
      - when: A second call waits, with no cut
        only: {mode: [comrades, both]}
        rules: [S6]
        say: The second call now stands, and must be paid for.
        next: Go to [1, The call](#the-call).
      - cue: Return to play
        do: >-
          Restart the timer. Go to step 5 of the [round transitions](component:round-transitions), even after a cut.

absent:
  - {text: "Section 6 is for another mode, so this script leaves it out.", only: {mode: [company, both]}}
