# yaml-language-server: $schema=../../schemas/stop-the-line/script.json
# A row's `rules` are for designers and are not printed.
intro: >-
  For your eyes alone. Read it word for word, with only the [case card](component:case-card) beside you.
  **Give no opinion on any hire.** The fuller guide is [Stop-the-line and the cut](component:guide).
key: {when: "This is true, use the row", do: Do it in silence., say: "Say it. Fill each [blank]."}

sections:
  - id: the-call
    number: 1
    title: The call
    steps:
      - when: They have no token
        rules: [S1]
        say: Your call for this stage is spent. We play on.
        next: Resume the round.
      - when: Both tables call in one round
        only: {mode: [both]}
        rules: [S6]
        say: I visited [table] first, so theirs goes first. The other waits, unpaid.
      - cue: Stop at once
        rules: [S1, S3]
        do: Pause the timer. Put the token by the board.
        say: "[who] has stopped the line. No roll: it costs now, whether or not anyone is accused."
      - cue: Take the price
        rules: [S2]
        do: Payoff down ${call.payoff|abs}, never below ${payoff.min}. Exposure up ${call.exposure}.
        say: Payoff is now [Payoff]. Exposure is now [Exposure].
      - when: The call is your own
        only: {mode: [comrades]}
        rules: [S27]
        next: Go to [4, The meeting](#the-meeting).

  - id: count-in
    number: 2
    title: Look, then count in
    steps:
      - cue: Let them look
        rules: [S4]
        say: Study the hire cards and their clues. Tell me when you are ready.
      - cue: Say who votes
        only: {mode: [both]}
        rules: [S5]
        say: Both tables vote, in one tally. The cell may point at anyone.
      - cue: Say who votes
        only: {mode: [comrades]}
        rules: [S28]
        say: This is the cell’s call, so your table votes alone.
      - cue: Count in
        rules: [S4, S5]
        say: On three, point at a hire, or fold your arms to abstain. I do not point. One, two, three.

  - id: read-the-count
    number: 3
    title: Read the count
    steps:
      - when: One hire leads, even by a lone finger
        rules: [S7]
        say: "[hire] is the suspect. That opens a meeting. It cuts nobody."
        next: Go to [4, The meeting](#the-meeting).
      - when: It is a tie
        rules: [S8]
        say: A tie. If you pointed at [tied hires], you get one sentence.
      - when: They have spoken
        rules: [S8]
        say: We count again. If you pointed, you may switch. Abstainers stay out. One, two, three.
        next: Start this section again.
      - when: A second tie, or no fingers
        rules: [S9]
        say: Nobody is accused. The call is gone.
        next: Go to [7, After the vote](#after-the-vote).

  - id: the-meeting
    number: 4
    title: The meeting
    steps:
      - cue: Open it
        rules: [S10]
        say: "We are meeting [suspect]: ${meeting.questions|words|plural:yes-or-no question}, no clock."
      - cue: Brief the cell
        only: {mode: [comrades, both]}
        rules: [S11]
        say: Cell, you speak for [suspect]. Confer, argue or deflect, but end on yes or no.
      - cue: Offer a choice
        only: {mode: [both]}
        rules: [S11, P14]
        say: I ask one identity, one device and one payee question. Company, is there a face-up clue that you want asked?
      - cue: Ask
        only: {mode: [both]}
        rules: [S11, P14]
        do: >-
          From the case card, ask one question from each bank, and tick it. Prefer their pick, then unticked,
          then unverified, then face up, then earliest letter.
        say: This is about [code]. [question]
      - cue: Ask
        only: {mode: [comrades]}
        rules: [S11, P14]
        do: >-
          From the case card, ask one question from each bank, and tick it. Prefer unticked, then face up, then earliest
          letter. Note each answer.
        say: This is about [code]. [question] Tell me your story.
      - when: The clue is face down
        only: {mode: [comrades, both]}
        rules: [P14]
        say: That record is not in yet. The card stays down, but the answer counts.
      - when: The cell says yes
        only: {mode: [comrades]}
        rules: [P19]
        say: Which control would test that story? Ring it on the menu.
        then: The case card lists good fits. Accept any other that makes sense.
      - when: No control fits
        only: {mode: [comrades]}
        rules: [P19]
        say: That would not test it. I count a No, for the check too.
      - when: The answer is neither the prepared one nor the truth
        only: {mode: [both]}
        rules: [P14]
        say: That is neither your story nor the truth. Answer again.
      - cue: Collect the questions
        only: {mode: [company]}
        rules: [S12]
        say: Write one question at a time, and hear its answer. Copy a face-up clue’s, or make up your own.
      - when: The case card has it, under the suspect
        only: {mode: [company]}
        rules: [S12]
        do: Tick it. Use the same voice for every hire. Never improvise.
        say: I take that as [code]. [question] Here is [suspect]. [answer]
      - when: That clue is face down, or shut money
        only: {mode: [company]}
        rules: [S12, P13]
        say: That record is not in yet. The card stays down, but the answer counts.
      - when: The case card lacks it
        only: {mode: [company]}
        rules: [S13]
        say: That is not in the file. It still counts as one of your ${meeting.questions|words}.
      - cue: Close it
        only: {mode: [company, both]}
        rules: [S14]
        say: The meeting is closed.
      - cue: Check one answer
        only: {mode: [comrades]}
        rules: [P19]
        do: Roll openly, until a bank comes up.
        insert: banks
        say: We checked [code]. The true answer is [truth].
      - cue: Close it
        only: {mode: [comrades]}
        rules: [S14]
        say: The meeting is closed.
        next: On the cell’s call, go to [6, The cell’s pick](#cells-pick).

  - id: the-cut
    number: 5
    title: The cut
    steps:
      - when: Money clues are still shut
        rules: [S16]
        say: Money clues open in stage ${gate.money_from_stage}, so this could only be a meeting.
        next: Go to [No cut](#no-cut).
      - cue: Check card types, not banks
        rules: [S15]
        say: >-
          A cut needs ${gate.clues|words|plural:revealed clue}, including process or device, and money. On [suspect] I
          see [types].
      - when: Anyone leans on video or looks
        rules: [S19]
        say: That can open a meeting. It can never justify a cut.
      - when: The gate is not met
        rules: [S15]
        say: The gate is not met, so this was only a meeting.
        next: Go to [No cut](#no-cut).
      - when: The gate is met
        only: {mode: [company, both]}
        rules: [S14, P4]
        say: Company, hands up to cut [suspect]. It takes more than half of you.
        next: With too few hands, go to [No cut](#no-cut).
      - when: They want the cut
        only: {mode: [company, both]}
        rules: [S17]
        say: Name a control that would have stopped this hire. Or read me your proof, and say whom they would hurt.
      - when: It fits a face-up clue, or is the stopping control
        only: {mode: [company, both]}
        rules: [S17, P3]
        do: The case card lists good fits. Accept any other that makes sense.
        say: I accept [control]. You have grounds.
      - when: They have proof, and the case card has that human cost
        only: {mode: [company, both]}
        rules: [S18, P3]
        do: Proof is a Yes that failed its check, or ${proof|words} clues failed or answered No.
        say: "The file bears you out: [victim and fact] You have grounds."
      - when: They offer anything else
        only: {mode: [company, both]}
        rules: [S18, P3]
        say: >-
          That is not grounds, and nor is unease. One more try gives the cell ${second_grounds_payoff} Payoff.
        then: If they try, Payoff up ${second_grounds_payoff}. If they decline, or fail again, go to [No cut](#no-cut).
      - when: They have grounds
        only: {mode: [company, both]}
        rules: [S17]
        say: Finance and Legal, say “Approve-cut”. There is no roll, and no way back.
        next: Go to [The result](#the-result).
      - when: This meeting’s checked answer was a false Yes. Or it was true, and you heard ${spot_check.doubts_to_cut|words|plural:No,Noes}
        only: {mode: [comrades]}
        rules: [S17, S27, P19]
        say: "Our control: [stopping control, by name]. Finance and Legal uses Approve-cut."
        next: Go to [The result](#the-result).
      - when: No cut
        id: no-cut
        rules: [S20]
        say: The call is gone. [suspect] stays, and the stage continues.
        next: Go to [7, After the vote](#after-the-vote).
      - heading: The result
      - cue: Look it up
        id: the-result
        do: The case card names the operator. Use each true row, then go to [7](#after-the-vote).
      - when: The operator
        rules: [S21]
        say: "[suspect] was the operator. Their access is gone, and Payoff freezes. This was the last round."
      - when: The operator, and Payoff touched ${payoff.max}
        rules: [S24]
        say: Payoff reached ${payoff.max} this round, but the cut prevails.
      - when: A decoy
        rules: [S22, S23]
        do: Exposure up ${wrongful.exposure}. Remove their cards.
        say: "[suspect] was innocent, and leaves. That is a wrongful offboarding. Exposure rises by ${wrongful.exposure}."
      - when: A decoy, before stage ${stages}
        rules: [S22, P17]
        do: Tier to ${tier.first}. Payoff up ${skipped_round_payoff} for each round of this stage not yet begun.
        say: The tier drops to ${tier.first}. The stage is over. The cell gains [number] Payoff.
      - when: A decoy, in stage ${stages}
        rules: [S23]
        say: The case ends here, with the operator uncut.
      - cue: No section 6
        only: {mode: [company, both]}
        next: It is only for Comrades mode. Go to [7, After the vote](#after-the-vote).

  - id: playing-the-company
    number: 6
    title: When you play the Company
    only: {mode: [comrades]}
    lead: Call once a stage, only at tier ${tier.last}, which stays. The **clue leader** has most face-up clues, video included.
    steps:
      - when: You can call, and one hire leads
        rules: [S25]
        say: The Company accuses [clue leader], who has most clues.
      - when: You can call, but it is tied, up to round ${tie_wait_rounds}
        rules: [S26]
        say: The lead is tied. The Company waits a round.
        next: Unless the cell calls, end the round.
      - when: You can call, but it is tied after that
        rules: [S26]
        do: Draw blind from the tied hire cards.
        say: The Company accuses [drawn hire]. The gate still binds.
      - when: The cell calls too
        rules: [S6, P15]
        say: The Company’s call goes first. Yours waits, unpaid.
      - when: You have accused
        rules: [S27]
        say: There is no vote. You can only argue.
        next: Go to [1, The call](#the-call), with the Company’s token.
      - when: Only the cell calls
        rules: [S28]
        next: Go to [1, The call](#the-call).
      - heading: The cell’s pick
      - when: It picked the sole clue leader
        id: cells-pick
        rules: [S28]
        say: "[suspect] leads alone. We go to the gate."
        next: Go to [5, The cut](#the-cut).
      - when: It picked anyone else
        rules: [S28]
        say: "[suspect] does not lead alone. Nobody is cut."
        next: Go to [No cut](#no-cut).

  - id: after-the-vote
    number: 7
    title: After the vote
    steps:
      - when: No cut, after any No or a false Yes caught
        only: {mode: [comrades]}
        rules: [P19]
        do: Payoff down ${spot_check.payoff|abs}, never below ${payoff.min}.
        say: The Company has doubts, and holds a payment. Payoff falls by ${spot_check.payoff|abs}.
      - cue: Report, and no more
        rules: [S29]
        say: The tier is [tier]. Payoff is [Payoff], and Exposure [Exposure]. [number] minutes left.
      - when: Anyone asks why
        rules: [S29]
        say: Reasons wait for the debrief replay.
      - when: A second call waits, after a cut
        only: {mode: [comrades, both]}
        rules: [S6]
        say: The second call is void, and costs nothing.
      - when: A second call waits, with no cut
        only: {mode: [comrades, both]}
        rules: [S6]
        say: The second call stands.
        next: Go to [1, The call](#the-call).
      - when: Nobody was cut
        next: Unpause the timer. Resume the round where it stopped.
      - when: A decoy was cut, a stage remains, and Payoff never touched ${payoff.max}
        rules: [S22]
        say: Stage [next stage] begins now.
        next: Move the Round marker there, and play.
      - when: The operator was cut, or the case is over
        rules: [S21, S23, P5]
        next: Read the [ending](component:endings).
