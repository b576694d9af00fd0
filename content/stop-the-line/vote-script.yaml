# yaml-language-server: $schema=../../schemas/kit/script.json
# A row carries out the owner's rules, which the comments name, unless it is marked †.
lead: >-
  For your eyes alone. Read it word for word, with the [case card](component:case-card) beside you. **Give no opinion
  on any hire.** The fuller guide is [Stop-the-line and the cut](component:guide). † marks a proposed rule.
  Of rows that a red bar joins, use just one.
interrupt:
  title: Stop the line
  if: not between_rounds and not operator_cut
  if_text: a round is under way, and a clue is face up

sections:
  - id: the-call  # S1 to S3, S6
    number: 1
    title: The call
    steps:
      - id: two-calls
        only: {mode: [both]}
        when: Both tables are calling
        say: I visit the Company first,† so its call goes first. The cell’s waits, unpaid.
      - id: who-calls
        cue: Who calls
        decision: true
        by: facilitator
        options:
          - id: spent
            title: &spent The caller has no token
            if: cell_calls == 0 or (company_calls == 0 and variant.mode != "comrades")
            if_text: *spent
            outcome: Your call for this stage is spent.
            go: resume
          - id: company
            only: {mode: [company, both]}
            title: &company The Company calls
            if: company_calls > 0
            if_text: *company
            outcome: The Company stops the line.
            change: {company_calls: -1}
          - id: cell
            only: {mode: [comrades, both]}
            title: &cell The cell calls
            if: cell_calls > 0
            if_text: *cell
            outcome: The cell stops the line.
            set: {own_call: false}
            change: {cell_calls: -1}
      - id: pause
        cue: Pause
        do: Stop the timer. Payoff never falls below ${payoff.min}.
        show: hire-cards
        say: Everything pauses. There is no roll. The call costs now, even if nobody is accused.
        change: {payoff: "${call.payoff}", exposure: "${call.exposure}"}
      - id: price
        cue: Price
        say: Payoff is now [Payoff](track:payoff), and Exposure is [Exposure](track:exposure).
      - id: no-vote  # S27
        only: {mode: [comrades]}
        if: own_call
        if_text: It is your own call
        enter: suspect
        set: {is_operator: suspect.operator}
        show: hire-cards#suspect
        say: I accuse [the clue leader, or the hire drawn](track:suspect). There is no vote. You can only argue.
        go: opened

  - id: count-in  # S4, S5, S28
    number: 2
    title: Look, then count in
    steps:
      - id: look
        cue: Look
        say: Study the hire cards. Tell me when you are ready.
      - id: voters
        only: {mode: [both]}
        cue: Who votes
        say: Both tables vote, in one tally. The cell may point at anyone.
      - id: voters
        only: {mode: [comrades]}
        cue: Who votes
        say: This is the cell’s call, so your table votes alone.
      - id: point
        cue: Count in
        say: On three, point at a hire or fold your arms to abstain. I do not point. One, two, three.

  - id: read-the-count  # S7 to S9
    number: 3
    title: Read the count
    steps:
      # The counts are no `decision`: a report would give the name that they lead to.
      - id: count
        vote: {among: suspect}
        by: facilitator
        options:
          - {id: lone, title: Just one points, outcome: One finger is enough., go: the-meeting}
          - {id: lead, title: One hire has most, outcome: Most fingers names the suspect., go: the-meeting}
          - {id: none, title: Nobody points, outcome: Nobody is accused. The call is gone., go: after-the-vote}
          - id: tie
            title: It is a tie
            outcome: A tie. If you pointed at a tied hire, you get one sentence. [the nearest on your left], you first.†
      - id: recount
        cue: Recount
        vote: {among: suspect}
        say: We count again. You may switch, but abstainers stay out. One, two, three.
        by: facilitator
        options:
          - {id: lead, title: One now has most, outcome: That settles it.}
          - {id: tie, title: It ties again, outcome: A second tie accuses nobody. The call is gone., go: after-the-vote}

  - id: the-meeting  # S7, S10 to S14
    number: 4
    title: The meeting
    steps:
      - id: open
        only: {mode: [company, both]}
        cue: Open it
        enter: suspect
        set: {is_operator: suspect.operator, question: 1}
        show: hire-cards#suspect
        say: >-
          The suspect is [suspect](track:suspect). This is a meeting, and cuts nobody:
          ${meeting.questions|words|plural:yes-or-no question}, with no clock.
      - id: open
        only: {mode: [comrades]}
        cue: Name them
        enter: suspect
        set: {is_operator: suspect.operator}
        show: hire-cards#suspect
        say: The suspect is [suspect](track:suspect).
      - id: opened
        only: {mode: [comrades]}
        cue: Open it
        say: "This is a meeting, and cuts nobody: ${meeting.questions|words|plural:yes-or-no question}, with no clock."
      - id: brief
        only: {mode: [comrades, both]}
        cue: Brief the cell
        say: Cell, you speak for them. Confer, argue or deflect, but answer yes or no.
      - id: ask
        only: {mode: [comrades, both]}
        cue: Ask one from each bank
        do: Take the suspect’s first in each bank, from the case card.† Wait for each answer.
        say: >-
          Identity: [question](track:suspect.identity) Device: [question](track:suspect.device)
          Payee: [question](track:suspect.payee)
      - id: brief
        only: {mode: [company]}
        cue: Brief the players
        say: Write your questions, or copy a clue’s.† I answer as the suspect.
      - id: question
        only: {mode: [company]}
        cue: Each question
        say: Question [number](track:question) of ${meeting.questions}?
        then: Find their line that covers it, even if its clue is face down.† Never improvise.
        enter: reply
        valid: reply.hire == suspect.place or not reply.is_prepared
        by: facilitator
        options:
          - id: prepared
            title: &prepared A line covers it
            if: reply.is_prepared
            if_text: *prepared
            outcome: "I take that as:† [question, and its clue’s code](track:reply) [answer](track:reply.line)"
          - id: unprepared
            title: &unprepared No line covers it
            if: not reply.is_prepared
            if_text: *unprepared
            outcome: That is not in the file. It still counts as one of your ${meeting.questions|words}.
      - id: more
        only: {mode: [company]}
        if: question < meeting.questions
        if_text: A question is left
        change: {question: 1}
        go: question
      - &close
        id: close
        only: {mode: [comrades]}
        if: stage >= gate.money_from_stage
        if_text: It is stage ${gate.money_from_stage} or later
        say: The meeting is closed. The Company now decides whether to cut.
      - <<: *close
        only: {mode: [company, both]}
        then: If the Company is split, most hands decide. A tie is no cut.†

  - id: the-cut  # S15 to S24, S27, S28
    number: 5
    title: The cut
    steps:
      - id: too-soon
        if: stage < gate.money_from_stage
        if_text: It is before stage ${gate.money_from_stage}
        say: The meeting is closed, with no cut. Money clues open in stage ${gate.money_from_stage}. The call is gone.
        go: after-the-vote
      - id: not-the-leader
        only: {mode: [comrades]}
        if: not own_call
        if_text: The cell called
        when: The suspect is not the sole clue leader
        say: "[suspect](track:suspect.name) does not lead alone on clues. Nobody is cut, and the call is gone."
        go: after-the-vote
      - id: decide
        only: {mode: [company, both]}
        decision: true
        by: facilitator
        options:
          - id: keep
            title: They do not cut
            outcome: "[suspect](track:suspect.name) stays, and the stage continues."
            go: after-the-vote
          - {id: cut, title: They want to cut, outcome: "First, the gate."}
      - id: gate
        cue: The gate
        say: >-
          A cut needs ${gate.clues|words|plural:revealed clue} on this hire, including a process or device record, and a
          money record.
        by: facilitator
        options:
          - {id: unmet, title: The gate is not met, outcome: The meeting stands. The call is gone., go: after-the-vote}
          - {id: met, title: The gate is met, outcome: "[suspect](track:suspect.name) can be cut."}
      - id: grounds
        only: {mode: [company, both]}
        cue: Grounds
        decision: true
        do: Accept any control that plainly fits, such as [those on the case card](track:suspect.controls).†
        say: Name a control that would have stopped this hire, or show a human cost.
        then: "The file is your case card. Only the operator has costs: [human costs](track:suspect.costs)"
        by: facilitator
        options:
          - id: video
            title: They cite video or looks
            outcome: That can open a meeting, but never justify a cut. Name a control, or show the cost.
            go: grounds
          - {id: control, title: The control fits, outcome: That would have stopped them.}
          - id: cost
            title: &cost A fact shows the cost
            if: is_operator
            if_text: *cost
            outcome: "The record bears you out: [the fact, from their card or the file](track:suspect.costs)"
          - id: none
            title: Anything else
            outcome: That is not grounds, nor is unease. They stay.†
            go: after-the-vote
      - id: control
        only: {mode: [comrades]}
        cue: You always cut†
        say: "The Company cuts. Our control is: [stopping control](track:operator.control)"
      - id: approve
        cue: Approve-cut
        say: Finance and Legal uses Approve-cut. There is no roll.
      - id: verdict
        do: "The case card says: [the operator, or a decoy](track:suspect.part)."
        by: facilitator
        options:
          - id: operator
            title: &operator It is the operator
            if: is_operator
            if_text: *operator
            outcome: >-
              [suspect](track:suspect.name) is the operator, and loses all access. Payoff freezes at
              [Payoff](track:payoff), which picks the ending.
            set: {operator_cut: true}
          - id: decoy
            title: &decoy It is a decoy
            if: not is_operator
            if_text: *decoy
            outcome: >-
              [suspect](track:suspect.name) is innocent, and leaves. This is a wrongful offboarding. Exposure rises by
              ${wrongful.exposure}.
            set: {decoy_cut: true, between_rounds: true}
            change: {exposure: "${wrongful.exposure}"}
      - id: cut-prevails
        if: operator_cut and topped
        if_text: It is the operator,† and Payoff reached ${payoff.max}
        say: Payoff reached ${payoff.max} in this round, but the cut prevails.
      - id: caught
        if: operator_cut
        if_text: It is the operator
        say: The case closes when this round does.
        go: after-the-vote
      - id: last-wrong
        if: stage == stages
        if_text: A decoy, in stage ${stages}
        say: The case ends here, with the operator uncut.
        go: endings#who-wins
      - id: stage-lost
        cue: Stage over
        say: The tier drops to ${tier.first}, and the next stage begins now.
        set: {tier: "${tier.first}"}
      - id: rounds-lost
        if: round < rounds_per_stage
        if_text: It is before round ${rounds_per_stage}†
        say: The cell gains ${skipped_round_payoff} Payoff for each round that this stage had left.†
        change: {payoff: skipped_round_payoff * (rounds_per_stage - round)}
      - {id: onward, set: {round: "${rounds_per_stage}"}, go: after-the-vote}

  - id: playing-the-company  # S25, S26
    number: 6
    title: When you play the Company
    only: {mode: [comrades]}
    lead: Call once a stage, and only at tier ${tier.last}.
    steps:
      - id: lead
        cue: Count the clues
        do: Count each remaining hire’s face-up clues, video included.† The **clue leader** has most.
        by: facilitator
        options:
          - id: sole
            title: One hire has most
            outcome: In the Company’s name, I stop the line, and accuse the clue leader.
          - id: wait
            title: &wait Tied, up to round ${tie_wait_rounds}
            if: round <= tie_wait_rounds
            if_text: *wait
            outcome: The Company waits a round.
            go: resume
          - id: draw
            title: &draw Tied, after round ${tie_wait_rounds}
            if: round > tie_wait_rounds
            if_text: *draw
            outcome: I draw blind from the tied hire cards. The Company stops the line.
      - id: own-call
        set: {own_call: true}
        change: {company_calls: -1}
        go: pause
  - id: playing-the-company
    number: 6
    title: When you play the Company
    only: {mode: [company, both]}
    lead: For Comrades mode only.

  - id: after-the-vote  # S6, S29
    number: 7
    title: After the vote
    steps:
      - id: report
        cue: Report, and no more
        say: >-
          Tier [tier](track:tier), Payoff [Payoff](track:payoff), Exposure [Exposure](track:exposure),
          [number](track:timer) minutes left.
        then: If asked why, say only “Reasons wait for the debrief replay.”
      - id: void
        only: {mode: [both]}
        if: &cut operator_cut or between_rounds
        if_text: &cut-text This call cut a hire
        when: &waits A second call waits
        say: The second call is void, and costs nothing.
      - {id: leave, if: *cut, if_text: *cut-text, go: round-transitions#end-the-round}
      - id: second
        only: {mode: [both]}
        when: *waits
        say: The second call stands.
        go: the-call
      - {id: play-on, cue: Restart the timer, go: resume}

  - id: quick-reference
    title: Quick reference
    lead: |
      - **Call:** ${call.per_stage|words} a stage for each table. Payoff ${call.payoff|signed}, Exposure ${call.exposure|signed}.
      - **Count:** most fingers wins. A tie gets one recount.
      - **Meeting:** ${meeting.questions|words|plural:yes-or-no question}, untimed.
      - **Cut:** the gate, grounds, then Approve-cut.
      - **The operator:** Payoff freezes, and picks the ending.
      - **A decoy:** Exposure ${wrongful.exposure|signed}, tier ${tier.first}, next stage.
      - The order and the count are RULED, their effects DEFAULT.
      - **Next:** [round transitions](component:round-transitions); question banks on their back.
