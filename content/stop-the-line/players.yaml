# yaml-language-server: $schema=../../schemas/stop-the-line/players.json
briefing:
  premise: >-
    One of these ${hires|words} is an **operator**: a false identity, run by a cell that wants your money and your files.
    The others are **decoys**: real people whose records happen to look odd.
  aims:
    - title: The Company
      icon: shield
      text: >-
        It wins by cutting the operator, and nobody else, before the cell is paid.† The sooner it does, the better
        its ending.
    - title: The cell
      icon: mask
      text: It gains Payoff as the rounds go by, and is paid at ${payoff.max}.† Any of the hires may be its operator.
  ground_rule:
    title: Records, not hunches
    text: >-
      A name, an accent or a face is never evidence. Only records are, and they need checking. Everyone in this case is
      fictional. († marks a proposed rule.)

reference:
  lead: † marks a proposed rule, which fills a gap in the fixed ones. Play it as written.
  round:
    title: A round†
    lead: ${stages|plural:stage} of ${rounds_per_stage|plural:round}, about ${stage_minutes|plural:minute} each stage.
    steps:
      - {title: The cell moves, text: "It gains Payoff as it settles in."}
      - {title: A clue surfaces, text: "It may be anyone’s. Innocent hires collect clues too."}
      - {title: You act, text: "One seat Pulls, and the next Verifies. Go round the table. All may advise."}
      - {title: The round ends, text: "If Payoff reached ${payoff.max}, the cell wins, unless you cut the operator in this round."}
  actions:
    title: Your turn†
    lead: Read each clue closely. It tells you which control to name.
    steps:
      - title: Pull
        icon: clipboard
        text: Turn over any clue, and read it out. Money clues open in stage ${gate.money_from_stage}.
      - title: Verify
        icon: lens
        text: >-
          Turn a face-up clue sideways (not video), and **name a control that would test it**. Check hires alike: if you
          can, pick one with fewest sideways cards.
      - title: The tier
        icon: chart
        text: >-
          It rises if the control fits, and falls if not. Unless it is then ${tier.first}, you hear the check.
  finding:
    title: Finding the operator†
    steps:
      - title: Checks
        icon: lens
        text: >-
          Of ${clue_count.follow_ups|words} checks, a decoy fails **${unconfirmed.decoy|words}** and the operator fails
          **${unconfirmed.operator|words}**. A hire who passes ${cleared|words} is innocent.
      - title: Answers
        icon: speech
        only: {mode: [company]}
        text: >-
          A clue’s question asks if it will check out. Decoys never lie. The operator’s story holds
          **${lies_per_meeting|words|plural:false Yes,false Yeses}**.
      - title: Answers
        icon: speech
        only: {mode: [comrades, both]}
        text: The cell answers for every suspect, and **may lie** about any of them. Trust only the checks.
      - title: Being sure
        icon: scales
        only: {mode: [company]}
        text: A Yes that fails its check. Or **${proof|words}** of one hire’s clues that failed or were answered No.
      - title: Being sure
        icon: scales
        only: {mode: [comrades, both]}
        text: Only the operator fails **${proof|words}** checks. Or clear both of the others.
  call:
    title: Stopping the line
    lead: Each table has ${call.per_stage|words|plural:call} in each stage. Say “stop the line” at any moment.
    steps:
      - title: Pay
        text: Payoff ${call.payoff|signed} and Exposure ${call.exposure|signed}, whatever follows.
      - title: Point
        text: On three, every player points at a hire or folds their arms. Most fingers names the suspect.
      - title: Meet
        text: >-
          Hear the suspect’s answers to ${meeting.questions|words|plural:yes-or-no question}, even when you cannot
          cut.
      - title: Cut?
        text: >-
          Past the gate, name a control that would have stopped them, or a **human cost**: someone whom a card or the
          Incident Master’s file shows they would hurt. You get one try.†
  gate:
    title: The gate
    lead: A cut needs ${gate.clues|words|plural:revealed clue} on the suspect, including both of these.
    note: >-
      **Cut the operator:** Payoff freezes and picks your ending. **Cut a decoy:** Exposure
      ${wrongful.exposure|signed}, the tier drops to ${tier.first}, the stage ends and the cell gains ${skipped_round_payoff} for each
      round skipped.† In stage ${stages}, the case ends instead. **To win,** cut the operator and nobody else.†

notes:
  lead: >-
    Tick each answer and each check as you hear it. Only the operator fails ${proof|words|plural:check}, and a hire who
    passes ${cleared|words} is innocent.†
  meetings:
    - only: {mode: [company]}
      text: >-
        Write each question here, and note what was said. Copy a face-up clue’s, or make up your own about any record. One that is “not
        in the file” still counts.
    - {only: {mode: [comrades, both]}, text: Note each question and what the cell said.}

verdicts: {confirmed: Checks out, unconfirmed: Fails the check}

board:
  payoff: The cell’s gain. The Company aims to cut at ${caught.early} or less.†
  paid: The cell is paid†
  exposure: The harm to the Company. Aim to keep it to ${exposure.tolerable}.†
  tier: The state of the Company’s records.
  stage: Each starts at round 0.
  money: Money clues open
  cuts: [Operator cut, Decoy cut]

controls:
  lead:
    - only: {mode: [company, both]}
      text: >-
        These are real controls, and each applies to every hire alike. Name one to Verify a clue,† or to cut
        someone. In the debrief, tick the ones that your own organisation really has.
    - only: {mode: [comrades]}
      text: >-
        These are real controls, and each applies to every hire alike. In the debrief, ring those that would have
        stopped you, and tick those that your own organisation really has.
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
