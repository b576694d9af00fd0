# yaml-language-server: $schema=../../schemas/stop-the-line/players.json
briefing:
  premise: >-
    One of these ${hires|words} is an **operator**: a false identity, run by a cell that wants your money and your files.
    The others are **decoys**: real people whose records happen to look odd.
  aims:
    - title: The Company
      icon: shield
      text: >-
        It must cut the operator before Payoff reaches ${payoff.max}, and the lower the better. If it sacks an innocent
        person, it cannot win.
    - title: The cell
      icon: mask
      text: It gains Payoff as the rounds go by, and wins at ${payoff.max}. Any of the hires may be its operator.
  ground_rule:
    title: Records, not hunches
    text: >-
      A name, an accent or a face is never evidence. Only records are, and they need checking. Everyone in this case is
      fictional.

reference:
  round:
    title: A round
    lead: ${stages|plural:stage} of ${rounds_per_stage|plural:round}, about ${stage_minutes|plural:minute} each stage.
    steps:
      - {title: The cell moves, text: "Payoff goes up by ${move.payoffs|or}."}
      - {title: A clue surfaces, text: "It may be anyone’s. Innocent hires collect clues too."}
      - {title: You act, text: "Take ${action.per_round|words|plural:action}, passing the die to the next seat for each."}
      - {title: The round ends, text: "If Payoff touched ${payoff.max}, the cell wins. Stop the line before then."}
  actions:
    title: Your action
    lead: Pulls build up the tier. A Verify spends it.
    steps:
      - title: Pull
        icon: clipboard
        text: >-
          Pick any face-down clue. Roll **${action.target} or more** to turn it over and raise the tier a step. Money
          clues open in stage ${gate.money_from_stage}.
      - title: Verify
        icon: lens
        text: >-
          Needs tier **${action.verify_from}**, and no roll. Hear whether a face-up clue checks out. The tier drops to
          ${action.tier_after_verify}. Video cannot be verified.
  finding:
    title: Finding the operator
    steps:
      - title: Checks
        icon: lens
        text: >-
          Of ${clue_count.follow_ups|words} checks, a decoy fails **${unconfirmed.decoy|words}** and the operator fails
          **${unconfirmed.operator|words}**. A hire who passes ${cleared|words} is innocent. A Yes is not a pass.
      - title: Answers
        icon: speech
        text: >-
          A clue’s question asks if it will check out. Decoys never lie. The operator’s story holds
          **${lies_per_meeting|words|plural:false Yes,false Yeses}**.
      - title: Proof
        icon: scales
        text: A Yes that fails its check. Or **${proof|words}** of one hire’s clues that failed or were answered No.
  call:
    title: Stopping the line
    lead: Each table has ${call.per_stage|words|plural:call} in each stage. Say “stop the line” at any moment.
    steps:
      - title: Pay
        only: {mode: [company]}
        text: >-
          Payoff ${call.payoff|signed} and Exposure ${call.exposure|signed}. Past Exposure
          ${endings.grades.0.exposure.to}, you can win only at a price.
      - title: Pay
        only: {mode: [comrades, both]}
        text: >-
          Payoff ${call.payoff|signed}, Exposure ${call.exposure|signed}. Past Exposure ${endings.grades.0.exposure.to},
          you win only at a price. The cell’s calls come off it at the end.
      - title: Point
        text: On three, every player points at a hire or folds their arms. Most fingers names the suspect.
      - title: Meet
        text: >-
          Hear the suspect’s answers to ${meeting.questions|words|plural:yes-or-no question}, even when you cannot
          cut.
      - title: Cut?
        text: >-
          It takes the gate, a Company majority and grounds: a control from the menu or, with proof, a **human cost**
          (say whom this hire would hurt). A second try is Payoff ${second_grounds_payoff|signed}.
  gate:
    title: The gate
    lead: A cut needs ${gate.clues|words|plural:revealed clue} on the suspect, including both of these.
    note: >-
      **Cut the operator:** Payoff freezes and picks your ending. **Cut a decoy:** you cannot win. Exposure
      ${wrongful.exposure|signed}, the stage ends, and the cell gains ${skipped_round_payoff} for each round lost.
      In stage ${stages} the case ends instead. **Only the hire you meet can be cut,** so spend a late call with care.

notes:
  lead: >-
    Tick each answer and each check as you hear it. **Proof** is a Yes that fails its check, or ${proof|words} of one
    hire’s clues that failed or were answered No. A hire who passes ${cleared|words|plural:check} is innocent.
  meetings:
    - text: >-
        Note each question and what was said. A face-up clue’s code will do for its question. If you may write your own,
        one that is “not in the file” still counts.

verdicts: {confirmed: Checks out, unconfirmed: Fails the check}

board:
  payoff: What the cell has gained. When the operator is cut, it picks the ending.
  paid: Reach ${payoff.max} uncut and the cell wins
  exposure: >-
    The harm to the Company. A call adds ${call.exposure} and a wrong cut ${wrongful.exposure}. It sets the grade.
  tier: The state of the Company’s records. A successful Pull raises it.
  verify: {shut: No Verify, automatic: You may Verify}
  money: Money clues open

controls:
  lead:
    - only: {mode: [company, both]}
      text: >-
        These are real controls, and each applies to every hire alike. To cut someone, the Company names one that
        would have stopped what a face-up clue shows. In the debrief, tick the ones that your own organisation really
        has.
    - only: {mode: [comrades]}
      text: >-
        These are real controls, and each applies to every hire alike. When you say yes in a meeting, name and ring one
        that would test your story. In the debrief, tick the ones that your own organisation really has.
  for_real:
    title: If you suspect it for real
    text: >-
      Keep the records, limit the account’s access and tell Legal. Report it promptly to the police and to any regulator:
      paying such a worker may breach sanctions. Brief everyone who hires, equips or pays staff.
  groups:
    - {id: hiring, title: Hiring, icon: identity}
    - {id: device, title: Devices, icon: device}
    - {id: payment, title: Payments, icon: money}

banks: {identity: Identity checking, device: Device, payee: Payee}

clue_counts:
  video: Cannot be verified, and never counts at the gate.

token: Say “stop the line” and hand this in.

actions:
  lead: >-
    Leave the story behind. Pick the gaps that matter most in your own organisation, and give each to one person who
    is in the room.
  prompts:
    - The gap we found
    - What we will do, and which control it builds
    - How we will know that it works
  closing:
    - Who can stop the line here, and how do they do it?
    - When do we meet to check this sheet?

debrief:
  - Which record mattered most, and which looked worse than it was?
  - When did a hunch, or a count of clues, stand in for a check? Whom did that put at risk?
