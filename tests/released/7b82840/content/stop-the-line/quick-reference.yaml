# yaml-language-server: $schema=../../schemas/stop-the-line/quick-reference.json
title: Quick reference
flow:
  - section: the-call
    title: The call
    text: Payoff ${call.payoff|signed} (floor ${payoff.min}), Exposure ${call.exposure|signed}. No roll.
    exit: {when: No token, text: Play on.}
  - section: count-in
    title: Look, then count in
    text: Point, or fold arms.
    only: {mode: [company, both]}
  - section: count-in
    title: Look, then count in
    text: The cell points, or folds arms.
    exit: {when: Your call, text: No vote.}
    only: {mode: [comrades]}
  - section: read-the-count
    title: Read the count
    text: "Most fingers wins, even one. Tie: a sentence each, then recount. Pointers may switch; abstainers stay out."
    exit: {when: Second tie or no fingers, text: Nobody accused.}
  - section: the-meeting
    title: The meeting
    text: ${meeting.questions|plural:yes-or-no question}, untimed.
    only: {mode: [company, both]}
  - section: the-meeting
    title: The meeting
    text: ${meeting.questions|plural:yes-or-no question}, untimed. Check one answer.
    exit: {when: Cell’s call, text: Only the sole clue leader can be cut.}
    only: {mode: [comrades]}
  - section: the-cut
    title: The gate
    text: >-
      ${gate.clues|plural:revealed clue}: process or device, and money (from stage ${gate.money_from_stage}). Never
      video.
    exit: {when: Not met, text: The hire stays.}
  - section: the-cut
    title: Hands, grounds, Approve-cut
    text: A Company majority, then a control or a human cost. No roll.
    exit: {when: Either missing, text: "The hire stays. A second try at grounds is Payoff ${second_grounds_payoff|signed}."}
    only: {mode: [company, both]}
  - section: the-cut
    title: Doubts, Approve-cut
    text: A false Yes caught, or ${spot_check.doubts_to_cut|words|plural:No,Noes}. Read the stopping control.
    exit: {when: "Neither, or a false No caught", text: The hire stays.}
    only: {mode: [comrades]}
outcomes:
  - when: The operator
    text: Payoff freezes. The cut beats Payoff ${payoff.max}.
  - when: A decoy
    text: >-
      Exposure ${wrongful.exposure|signed}, tier ${tier.first}, next stage. Payoff
      ${skipped_round_payoff|signed} per lost round.
  - when: A decoy in stage ${stages}
    text: Exposure ${wrongful.exposure|signed}. The case ends.
facts:
  - {label: Calls, text: "${call.per_stage} per table per stage, at any moment."}
  - label: Two calls
    text: In the order you visited. A cut voids the second.
    only: {mode: [both]}
  - label: Proof
    text: A Yes whose check failed, or ${proof|words} of one hire’s clues failed or answered No.
    only: {mode: [company, both]}
  - label: No cut
    text: After any No, or a false Yes caught, Payoff ${spot_check.payoff|signed}.
    only: {mode: [comrades]}
  - {label: Afterwards, text: "Report tier, tracks and minutes only."}
  - {label: For designers, text: "The order and the count are fixed (RULED). Their effects can be tuned (DEFAULT)."}
onward:
  title: Where next
  pointers:
    - The [question banks](component:case-card), on the back of the case card.
    - The [round transitions](component:round-transitions), to play on.
