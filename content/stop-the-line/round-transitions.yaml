# yaml-language-server: $schema=../../schemas/kit/script.json
lead: >-
  Run every round from here. When anyone says “stop the line”, change to the [Vote Script](component:vote-script).
  † marks a proposed rule.

sections:
  - id: open-a-stage
    title: Open a stage
    steps:
      - id: scene
        cue: Set the scene†
        do: Give out this stage’s call tokens, and take back any unused ones.
        say: "Stage [stage](track:stage): [title](track:stage.heading). [scene, overleaf](track:stage.scene)"
        timer: ${timer_minutes}
      - id: money
        if: stage == gate.money_from_stage
        say: Money clues are open. A cut is now possible.

  - id: play-a-round
    title: Play a round
    steps:
      - id: move
        only: {mode: [company]}
        cue: The cell moves†
        set: {topped: topped or payoff + stage.gain >= rules.payoff.max}
        change: {round: 1, payoff: stage.gain}
      - id: move
        only: {mode: [comrades, both]}
        cue: The cell moves†
        say: Cell, show me a move. You cannot ${move.unrepeatable|or} twice running.
        enter: move
        valid: move.repeats or may_repeat
        set: {topped: topped or payoff + move.payoff >= rules.payoff.max, may_repeat: move.repeats}
        change: {round: 1, payoff: move.payoff}
      - id: whose
        only: {mode: [comrades]}
        cue: Whose clue?†
        do: >-
          Have the cell point to a decoy, and roll a d${die}. At or under ${move.risks|or}, the clue is the operator’s.
          On more it is that decoy’s.
        roll: &roll
          die: ${die}
          plus: move.risk
          bands:
            - {max: 0, outcome: "**The operator’s clue**", set: {whose: guilty}}
            - {min: 1, outcome: "**A decoy’s clue**", set: {whose: innocent}}
      - id: whose
        only: {mode: [both]}
        cue: Whose clue?†
        do: Roll a d${die} in secret. At or under ${move.risks|or}, the clue is the operator’s. On more it is a decoy’s.
        roll: *roll
      - &surface
        id: surface
        only: {mode: [company]}
        cue: A clue surfaces†
        do: >-
          Turn over the next clue of the hire with fewest face up, or the lowest-numbered of those. The **next clue** is
          money once that is open, or else the earliest letter, even video.
        say: Round [round](track:round). Payoff is [Payoff](track:payoff). Who will read this clue out?
        enter: clue
        face: down
        valid: &open stage >= gate.money_from_stage or not clue.is_money
        set: {between_rounds: false}  # The first clue opens the line to calls.
        show: clue-cards#clue
      - <<: *surface
        only: {mode: [comrades]}
        do: >-
          Turn over the next clue of [that hire](track:whose.name): money once that is open, or else the earliest
          letter, even video. If they have left or have none, use the hire with fewest face up.
      - <<: *surface
        only: {mode: [both]}
        do: >-
          Turn over the next clue of [that hire](track:whose.name): money once that is open, or else the earliest
          letter, even video. Of two decoys, an odd die picks the lower number. If they have left or have none, use the
          hire with fewest face up.
      - id: warn
        if: topped
        if_text: Payoff has reached ${payoff.max}
        say: Unless the operator is cut in this round, the cell is paid.
      - id: pull
        only: {mode: [company, both]}
        cue: Pull, in seat order†
        say: Next player, Pull any face-down clue that is open, and read it out.
        enter: clue
        face: down
        valid: *open
        show: clue-cards#clue
      - id: pick
        only: {mode: [company, both]}
        cue: Verify†
        say: Next player, Verify a face-up clue of a hire with fewest sideways cards.
        enter: record
        face: up
        show: clue-cards#record
        valid: stage >= gate.money_from_stage or record.type != "money"
      - id: verify
        only: {mode: [company, both]}
        cue: Name a control†
        say: Turn it sideways. Which control would test it?
        then: "Accept [its controls on the case card](track:record.fits), or any that plainly fits."
        by: facilitator
        options:
          - {id: fits, title: The control fits, outcome: That would test it., change: {tier: 1}}
          - id: misses
            title: It does not fit
            outcome: "That would not test it. This would: [control](track:record.fits)."
            change: {tier: -1}
      - id: check
        only: {mode: [company, both]}
        if: tier > rules.tiers[0]
        say: "[verdict](track:record.verdict). [what the check finds](track:record.follow_up)"
      - id: no-check
        only: {mode: [company, both]}
        if: tier == rules.tiers[0]
        say: The records are ${tier.first}, so this check is lost.
      - id: own-pull
        only: {mode: [comrades]}
        cue: The Company acts†
        do: Turn over the next clue of the hire with fewest face up. On a tie, take the lowest number.
        enter: clue
        face: down
        valid: *open
        change: {tier: 1}
        show: clue-cards#clue
      - id: own-call
        only: {mode: [comrades]}
        if: tier == rules.tiers[-1] and company_calls > 0
        if_text: The tier is ${tier.last}, and you have a token
        go: vote-script#playing-the-company
      - id: last-call
        cue: Last call†
        say: Does anyone stop the line before this round ends?
        set: {between_rounds: true}

  - id: end-the-round
    title: End the round
    steps:
      - id: nothing-left
        if: operator_cut
        if_text: The operator was cut†
        say: Nothing left in this round can change the ending, so we go to its end.†
      - id: caught
        if: operator_cut
        if_text: The operator was cut
        say: The round is over, and the case closes with it.
        go: endings#who-wins
      - id: paid
        if: topped or payoff == rules.payoff.max
        if_text: Payoff reached ${payoff.max}, even if it then fell†
        say: The cell has been paid. The case is closed.
        go: endings#who-wins
      - id: time-up
        if: stage == stages and round == rounds_per_stage
        if_text: That was round ${rounds_per_stage} of stage ${stages}†
        say: Time is up, and the operator is still inside.
        go: endings#who-wins
      - id: offer
        only: {mode: [company, both]}
        if: stage == stages and company_calls == 0
        if_text: It is stage ${stages}, and the Company has no token†
        say: Your last call is spent. Play on, or close the case with a name?
        options:
          - {id: play-on, title: They play on, outcome: Then we play on.}
          - id: close
            title: They close it
            outcome: The cell gains ${skipped_round_payoff} Payoff for each round that was left.
            change: {payoff: skipped_round_payoff * (rounds_per_stage - round)}
            go: endings#who-wins
      - id: next-round
        if: round < rounds_per_stage
        set: {between_rounds: false}
        go: play-a-round
      - id: next-stage
        cue: Next stage
        do: Move the Stage marker up one, and the Round marker back to 0.
        set:
          round: 0
          company_calls: ${call.per_stage}
          cell_calls: ${call.per_stage}
          between_rounds: false
        change: {stage: 1}
        go: open-a-stage
