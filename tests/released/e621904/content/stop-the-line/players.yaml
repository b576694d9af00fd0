# yaml-language-server: $schema=../../schemas/stop-the-line/players.json
briefing:
  premise: >-
    One of these ${hires|words} is an **operator**: a false identity, run by a cell that wants your money and your files.
    The others are **decoys**: real people whose records happen to look odd.
  aims:
    - title: The Company
      icon: shield
      only: {mode: [company, both]}
      text: >-
        Cut the operator before Payoff reaches ${payoff.max}. The lower Payoff is, the better your ending. Keep Exposure
        down, and do not sack an innocent person.
    - title: The Company
      icon: shield
      only: {mode: [comrades]}
      text: The Incident Master plays it by fixed rules, and goes after whichever hire has the most clues.
    - title: The cell
      icon: mask
      only: {mode: [comrades, both]}
      text: Get Payoff to ${payoff.max} before the operator is cut. The harder you work, the more clues you leave.
    - title: The cell
      icon: mask
      only: {mode: [company]}
      text: Nobody plays it. It gains Payoff as the rounds go by, and the harder it works, the more clues it leaves.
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
      - {title: A clue surfaces, text: "The bigger the move, the likelier it is the operator’s."}
      - {title: You act, text: "One seat, in turn, tries to Pull or Verify."}
      - {title: Calls, text: Anyone may stop the line. Earlier calls are taken now.}
      - {title: Tracks, text: "Payoff at ${payoff.max}? The cell wins, unless you just cut the operator."}
  actions:
    title: Your action
    lead: Roll **${action.target} or more** on the d${die}. Any success raises the tier a step.
    steps:
      - title: Pull
        icon: process
        text: >-
          Name a hire and a type of clue, and turn over the next one. Money clues open in stage ${gate.money_from_stage}.
      - title: Verify
        icon: lens
        text: >-
          Hear whether a face-up clue checks out. Allowed from tier ${action.verify_from}, and automatic at ${tier.last}.
          Video cannot be verified.
    note: >-
      Of a hire’s ${clue_count.follow_ups|words} follow-ups, **${unconfirmed.operator|words}** come back unconfirmed for
      the operator and **${unconfirmed.decoy|words}** for a decoy. One oddity proves nothing.
  call:
    title: Stopping the line
    lead: Each table has ${call.per_stage|words|plural:call} in each stage. Say “stop the line” and hand in the token.
    steps:
      - {title: Pay, text: "Payoff ${call.payoff|signed} and Exposure ${call.exposure|signed}, whatever comes of it."}
      - title: Point
        text: On three, point at a hire or fold your arms. Most fingers names the suspect. A tie is counted once more.
        only: {mode: [company]}
      - title: Point
        text: On three, both tables point or fold their arms. Most fingers names the suspect. A tie is counted once more.
        only: {mode: [both]}
      - title: Meet
        text: Write ${meeting.questions|words|plural:yes-or-no question}. The operator’s answers may be false.
        only: {mode: [company]}
      - title: Meet
        text: >-
          The cell answers ${meeting.questions|words|plural:question} for the suspect, and may tell
          ${lies_per_meeting|words|plural:lie}.
        only: {mode: [both]}
      - title: Cut?
        text: >-
          It takes a Company majority, the gate, and grounds: a control from the menu, or who would be hurt and the
          fact that shows it.
  gate:
    title: The gate
    lead: A cut needs ${gate.clues|words|plural:revealed clue} on the suspect, with both of these among them.
    note: >-
      **Cut the operator:** Payoff freezes and you win. **Cut a decoy:** Exposure ${wrongful.exposure|signed}, the tier drops
      to ${tier.first} and the stage ends. In stage ${stages}, so does the case.

board:
  payoff: What the cell has gained. When the operator is cut, it picks the ending.
  paid: Reach ${payoff.max} uncut and the cell wins
  exposure: The harm to the Company. A call adds ${call.exposure} and a wrong cut ${wrongful.exposure}.
  tier: It rises with each successful action.
  verify: {shut: No Verify, rolled: "Verify on ${action.target}+", automatic: "Verify, no roll"}
  money: Money clues open

controls:
  lead:
    - only: {mode: [company, both]}
      text: >-
        These are real controls, and each applies to every hire alike. To cut someone, name one that would have stopped
        what a face-up clue shows. In the debrief, tick the ones that your own organisation really has.
    - only: {mode: [comrades]}
      text: >-
        These are real controls, and each applies to every hire alike. As your operator’s clues turn up, ask which of them
        would have stopped you. In the debrief, tick the ones that your own organisation really has.
  for_real:
    title: If you suspect it for real
    text: >-
      Keep the records, limit the account’s access and tell Legal. Report it promptly to the police and to any regulator:
      paying such a worker may breach sanctions. Brief everyone who hires, equips or pays staff.
  groups:
    - {id: hiring, title: Hiring, icon: identity}
    - {id: device, title: Devices, icon: device}
    - {id: payment, title: Payments, icon: money}

slip:
  lead: Write ${meeting.questions|words|plural:yes-or-no question}. One that is not in the file still counts.
  topics: >-
    **The file covers:** ID, names, referees, job history, qualifications, contact details, the interview, a site visit;
    the laptop’s delivery, whereabouts, users and software, place, hours, files; the pay account’s name, address and
    sharing, changes, tax, pay requests.

banks: {identity: Identity checking, device: Device, payee: Payee}

clue_counts:
  process: Counts as process at the gate.
  device: Counts as process at the gate.
  money: Counts as money at the gate.
  video: Never counts at the gate.

token: Say “stop the line” and hand this in.

actions:
  lead: >-
    Leave the story behind. Pick the gaps that matter most in your own organisation, and give each to one person who is in
    the room.
  prompts:
    - The gap we found
    - What we will do, and which control it builds
    - How we will know that it works
  closing:
    - Who can stop the line here, and how do they do it?
    - When do we meet to check this sheet?
