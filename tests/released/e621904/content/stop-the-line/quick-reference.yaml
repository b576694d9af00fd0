# yaml-language-server: $schema=../../schemas/stop-the-line/quick-reference.json
title: Quick reference
flow:
  - section: the-call
    title: The call
    text: No roll. Payoff ${call.payoff|signed} (floor ${payoff.min}), Exposure ${call.exposure|signed}.
    exit: {when: No token, text: The call is spent. Nothing is paid.}
  - section: count-in
    title: Look, then count in
    text: On three, point or fold your arms.
    only: {mode: [company, both]}
  - section: count-in
    title: Look, then count in
    text: On three, the cell points or abstains.
    exit: {when: Your own call, text: No vote. Go straight to the meeting.}
    only: {mode: [comrades]}
  - section: read-the-count
    title: Read the count
    text: "Most fingers names the suspect. Tie: a sentence each, then count again."
    exit: {when: Second tie, text: Or no fingers. No one is accused.}
  - section: the-meeting
    title: The meeting
    text: ${meeting.questions|plural:yes-or-no question}, untimed.
    exit: {when: No majority, text: The Company keeps the hire.}
    only: {mode: [company, both]}
  - section: the-meeting
    title: The meeting
    text: ${meeting.questions|plural:yes-or-no question}, untimed.
    exit: {when: Cell’s call, text: No cut unless it picked the sole clue leader.}
    only: {mode: [comrades]}
  - section: the-cut
    title: The gate
    text: "${gate.clues|plural:revealed clue}: process (or device) and money. Never video."
    exit: {when: Not met, text: The meeting stands and the hire stays.}
  - section: the-cut
    title: Grounds, then Approve-cut
    text: A named control or a human cost. No roll.
    exit: {when: No grounds, text: Unease is not enough. The hire stays.}
    only: {mode: [company, both]}
  - section: the-cut
    title: Approve-cut
    text: Read out the stopping control. No roll.
    only: {mode: [comrades]}
outcomes:
  - when: The operator
    text: Access goes and Payoff freezes. The case closes with the round. The cut beats Payoff ${payoff.max}.
  - when: A decoy
    text: Exposure ${wrongful.exposure|signed}. The hire leaves, the tier drops to ${tier.first}, and the next stage begins.
  - when: A decoy in stage ${stages}
    text: Exposure ${wrongful.exposure|signed}. The case ends at once, with the operator uncut.
facts:
  - {label: Calls, text: "${call.per_stage} for each table in each stage. Used up even with no accusation."}
  - {label: Money clues, text: "Open in stage ${gate.money_from_stage}. Any earlier call is only a meeting."}
  - label: Two calls
    text: In the order you visited. Any cut makes the second void and free.
    only: {mode: [both]}
  - label: Two calls
    text: Yours goes first. Any cut makes the cell’s void and free.
    only: {mode: [comrades]}
  - label: Your own call
    text: >-
      Only at ${tier.last}, on the clue leader. On a tie, wait ${tie_wait_rounds|plural:round}, then draw blind.
    only: {mode: [comrades]}
  - {label: Afterwards, text: "Report the tier, both tracks and the minutes left. Nothing more."}
onward:
  title: Where next
  pointers:
    - For the meeting, open the [question banks](component:question-banks).
    - To carry on playing, return to the [round transitions](component:round-transitions).
