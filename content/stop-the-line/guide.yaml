# yaml-language-server: $schema=../../schemas/stop-the-line/guide.json
intro: >-
  You are the **Incident Master** (IM). You keep the secrets and move the game along. Read this once: in play, the
  scripts give you every line. † marks a proposed rule, which fills a gap in the fixed ones. Play it as written.

sections:
  - id: the-game
    title: The game
    blocks:
      - text: >-
          One of ${hires|words} new remote hires is the **operator**, a false identity run by a **cell**, the
          Comrades. The rest are **decoys**: real people with untidy records. Each round the cell gains **Payoff** and
          clues come to light. Anyone may **stop the line** for a vote and a meeting, which can end in a **cut**.
          Calls and wrong cuts raise **Exposure**, the harm to the Company.
      - only: {mode: [company]}
        text: Here every player is the Company. You move for the cell, and speak for the hires.
      - only: {mode: [comrades]}
        text: >-
          This is a **short second game**, for people who have played the Company. Every player is in the cell, and you
          play the Company by fixed rules. They learn how counting clues wrongs the innocent.
      - only: {mode: [both]}
        text: Here the Company and the cell sit at separate tables, and you walk between them. For calls, visit the Company first.†

  - id: set-up
    title: Set up
    blocks:
      - figure: table
        text: Each hire is face up, with their clues face down beside them in letter order.
      - text: |
          1. Put each marker on the foot of its track on the [track board](component:track-board). Keep the
             [call tokens](component:call-tokens). “Calls −1” means that you take one from that table.
          2. Deal the [role cards](component:role-cards) in seat order from seat 1, and put away the rest.
          3. Any hire can be the operator. Find who it is on your [case card](component:case-card), remember it, and keep
             that card flat behind a folder. Your other sheets for play name nobody.
      - only: {mode: [both]}
        text: Set up at the Company’s table. Seat the cell close by. It may listen and read face-up cards, but plans in whispers.
      - only: {mode: [both]}
        figure: seating
      - only: {mode: [comrades]}
        text: The Company’s call tokens are yours. Scenes and endings speak to the Company, and the cell listens in.

  - id: evidence
    title: The evidence†
    blocks:
      - only: {mode: [company, both]}
        text: >-
          Every hire has ${clue_count.each|words} clues, and all of them look bad. In each round one player **Pulls** a
          clue face up. The next **Verifies** one, by naming a control that would test it. That moves the **tier**, the
          state of the Company’s records: ${tiers}. Above ${tier.first}, you read out whether the clue *checks out* or
          *fails the check*. The operator fails ${unconfirmed.operator|words} of ${clue_count.follow_ups|words} checks,
          and a decoy fails ${unconfirmed.decoy|words}. Video has no check.
      - only: {mode: [comrades]}
        text: >-
          Every hire has ${clue_count.each|words} clues, and all of them look bad. In each round one surfaces, you turn
          over another, and you raise the **tier**, the state of your records: ${tiers}. Your Company counts clues and
          checks none. The debrief shows what that cost.

  - id: stopping-the-line
    title: Stopping the line
    blocks:
      - text: >-
          On a factory floor, anyone who sees a fault may pull a cord. Here everyone points together, so that nobody
          follows the loudest voice.
      - only: {mode: [company]}
        text: >-
          In the meeting, use the same voice for every hire. Answer a question only if a line of the suspect’s on the
          case card covers it. A decoy’s lines are true, and the operator’s story holds
          ${lies_per_meeting|words|plural:lie}.†
      - only: {mode: [both]}
        text: >-
          In the meeting the cell speaks for the suspect, even a decoy, and may lie. Never correct it. Only the Company
          decides on a cut.
      - only: {mode: [comrades]}
        text: >-
          You call once a stage, at tier ${tier.last}, and accuse the hire with most clues, even one you know to be a
          decoy. The cell may argue, but if the gate is met you cut.†

  - id: the-cut
    title: The cut
    blocks:
      - text: >-
          **First, the gate:** ${gate.clues|words|plural:revealed clue} on the suspect, including both kinds below. Money
          clues open in stage ${gate.money_from_stage}. Every hire can meet the gate: it makes a cut allowed, not right.
      - figure: gate
      - only: {mode: [company, both]}
        text: >-
          **Then, grounds:** any control that would plainly have stopped the suspect, or a human cost. For that, they name
          a person or group whom the hire would hurt, and you read out the fact that shows it, from the hire’s cards or
          the **file**, which is your case card. Decoys have no such facts. They get one try.†
      - text: >-
          **Last, Approve-cut.** Cutting the operator freezes Payoff, which picks the ending. Cutting a decoy is a
          **wrongful offboarding**: the hire leaves, and the stage ends. Take their cards away.† Before stage ${stages},
          the cell gains ${skipped_round_payoff} Payoff for each round skipped.†

  - id: the-room
    title: The room
    blocks:
      - text: |
          - **A name, an accent or a face?** Say: “That is not a record. What do the cards say?”
          - **A fact that is not printed?** Say: “That is not in the file.” Invent nothing.
          - **How is the fraud done?** Say: “We are here to learn what stops it.”
          - **A real colleague’s name?** Stop that talk. Real concerns go to the usual channel.

  - id: welcome
    title: Open the case
    steps:
      - id: hello
        only: {mode: [company, both]}
        do: &dagger † marks a proposed rule, which you play as written. Do not read the mark out.
        say: >-
          This is ${game.title}, and I am the Incident Master. One of your ${hires|words} new hires is not who they
          claim to be. To win, cut them and nobody else, by the end of the round in which Payoff reaches ${payoff.max}.†
      - id: hello
        only: {mode: [comrades]}
        do: *dagger
        say: >-
          This is ${game.title}, and I am the Incident Master. I play a Company with ${hires|words} new hires. One of
          them is yours.
      - id: briefing
        do: Have the briefing and each hire card read out.
        show: [briefing, hire-cards]
      - id: cell
        only: {mode: [comrades, both]}
        say: >-
          Cell, to win, get Payoff to ${payoff.max} and end that round with your operator uncut.† Read your rules now.
          Read your brief in private, and keep it face down.
      - id: rules
        only: {mode: [company, both]}
        do: Have the Company read its reference aloud, a section each.
        show: [player-reference, controls-menu]
      - id: ground-rule
        say: Everyone will look suspicious. A name, an accent or a face is never evidence.
        then: Ask each player to read out their role.
      - id: practice
        cue: A practice call†
        say: We practise a call, for free. One of you, say “stop the line”.
        then: Wait until someone does. Move no marker.
      - id: practice-look
        say: Study the hire cards. Tell me when you are ready.
        show: hire-cards
      - id: practice-count
        say: On three, point at a hire, or fold your arms to abstain. One, two, three.
      - id: practised
        say: >-
          Most fingers names the suspect, who would now answer ${meeting.questions|words|plural:question}. A cut needs
          clues too. After the first clue, a call is real: Payoff ${call.payoff|signed}, Exposure ${call.exposure|signed}.
        go: round-transitions#open-a-stage
