# yaml-language-server: $schema=../../schemas/stop-the-line/guide.json
intro: >-
  You are the **Incident Master** (IM). You keep the secrets, read the scripts and move the game along. Read this
  guide once. In play you need not remember it: the scripts give you every line.

sections:
  - id: the-game
    title: The game in a minute
    blocks:
      - text: >-
          A company has ${hires|words} new remote hires. One is the **operator**, a false identity run by a **cell**, the
          Comrades. The other ${decoys|words} are **decoys**: real people with harmless oddities. Each round the cell
          gains **Payoff** and clues come to light. Any player may **stop the line** to force a vote and a meeting, which
          can end in a **cut**. Stops and wrong cuts raise **Exposure**, the harm to the Company.
      - only: {mode: [company]}
        text: >-
          **In this pack** every player is the Company. The cell’s moves come from a list that only you see, and you
          speak for the hires from prepared lines. The players win by cutting the operator before Payoff reaches
          ${payoff.max}.
      - only: {mode: [comrades]}
        text: >-
          **In this pack** every player is in the cell, and you play the Company by fixed rules. The cell wins when Payoff
          reaches ${payoff.max}. By trying to outlast a routine review, the players learn which records and controls a
          fraud cannot get past.
      - only: {mode: [both]}
        text: >-
          **In this pack** the Company and the cell sit at separate tables, and you walk between them. The Company wins
          by cutting the operator. The cell wins if Payoff reaches ${payoff.max} first.

  - id: set-up
    title: Set up
    blocks:
      - figure: table
        text: Each hire has a row. Clues start face down, in letter order, and are turned over where they lie.
      - text: |
          1. Lay out the [hire cards](component:hire-cards) face up, and the [clue cards](component:clue-cards) as above.
             If the backs are blank, the [follow-ups](component:follow-ups) sheet lists each letter’s type.
          2. On the [track board](component:track-board), put the Payoff and Exposure [markers](component:markers) on Start,
             Tier on ${tier.first} and Round on the top space. Keep the [call tokens](component:call-tokens) by you.
          3. Deal the [role cards](component:role-cards) in seat order, as below. Put out the
             [briefing](component:briefing) and the [controls menu](component:controls-menu).
          4. Read the [case card](component:case-card) and skim both scripts. Keep your pages behind a folder.
      - only: {mode: [company]}
        text: >-
          Share out the [player reference](component:player-reference) and keep the
          [question slips](component:question-slips) by you. Then open the [round transitions](component:round-transitions).
      - only: {mode: [both]}
        text: >-
          Give the Company the [player reference](component:player-reference). Seat the cell where it can whisper unheard,
          with its [brief](component:cell-brief), [move cards](component:move-cards) and
          [true answers](component:true-answers). Then open the [round transitions](component:round-transitions).
      - only: {mode: [comrades]}
        text: >-
          Give the cell its [brief](component:cell-brief), [move cards](component:move-cards) and
          [true answers](component:true-answers). You hold the Company’s call tokens. Then open the
          [round transitions](component:round-transitions).
      - figure: seating

  - id: evidence
    title: Clues and tiers
    blocks:
      - text: >-
          Every hire has ${clue_count.each|words} clues: ${clues.record|words} process or device, ${clues.money|words}
          money and ${clues.video|words} video. All of them look bad. One surfaces each round, and the harder the cell
          works, the likelier it is to be the operator’s.
      - only: {mode: [company, both]}
        text: >-
          The Company also gets one action a round, on a roll of ${action.target} or more. **Pull** turns over another
          clue. **Verify** gets a clue’s follow-up: *confirmed* means that the hire’s account checks out, and
          *unconfirmed* that it does not. The operator has ${unconfirmed.operator|words|plural:unconfirmed follow-up} and
          each decoy has ${unconfirmed.decoy|words}. So one oddity proves nothing, and ${proof|words} on the same hire settle it.
      - only: {mode: [company, both]}
        text: >-
          The **tier** is the state of the Company’s records: ${tiers}. Each successful action raises it a step. Verify is
          allowed from ${action.verify_from} and needs no roll at ${tier.last}.
      - only: {mode: [comrades]}
        text: >-
          As the Company you get one action a round. On a roll of ${action.target} or more you **Pull** a random hire’s
          next clue and raise the **tier**, the state of your records: ${tiers}. You never Verify, so the follow-ups wait
          for the debrief.

  - id: stopping-the-line
    title: Stopping the line
    blocks:
      - text: >-
          On a factory floor, anyone who sees a fault may pull a cord and halt the line. It costs output and saves worse.
          Here each table has ${call.per_stage|words|plural:call} in each stage. A call moves Payoff
          ${call.payoff|signed} and Exposure ${call.exposure|signed}, whatever comes of it. Everyone points at once, so
          that nobody follows the loudest voice. The count only picks whom to meet.
      - only: {mode: [company]}
        text: >-
          In the meeting, match each written question to the nearest one in the banks, and be generous. Read the bank’s
          wording aloud before the answer, because the players may have asked it the other way round. The operator’s
          lines can be false, so the meeting suggests what to Verify and proves nothing.
      - only: {mode: [comrades, both]}
        text: >-
          In the meeting the cell answers for the suspect, even a decoy. It has the true answers and may tell
          ${lies_per_meeting|words|plural:lie}: to shield the operator or to smear a decoy. Never say which answer it was.
      - only: {mode: [both]}
        text: >-
          The cell has reason to call too. It loses Payoff, but it votes in the same tally and may steer the room towards a
          decoy. Only the Company decides on a cut.
      - only: {mode: [comrades]}
        text: >-
          You call whenever the tier is ${tier.last}, you hold a token and one hire has most clues. Do so even before
          stage ${gate.money_from_stage}, and even if you know that the hire is a decoy. You cut whenever the gate is met,
          whatever was said in the meeting. The cell’s hope is to keep a decoy in the lead.

  - id: the-cut
    title: The cut
    blocks:
      - text: >-
          **First, the gate.** The suspect needs ${gate.clues|words|plural:revealed clue}, with a process record and a money
          record among them. Money clues open in stage ${gate.money_from_stage}, so nobody can be cut earlier. Every hire
          can meet the gate: it shows that a cut is allowed, not that it is right.
      - figure: gate
      - only: {mode: [company, both]}
        text: >-
          **Then, grounds.** The Company names a control from the menu, or shows a human cost. Accept any control that the
          [follow-ups](component:follow-ups) sheet lists for one of the suspect’s face-up clues. Accept a human cost if it
          names who would be hurt and points to a fact. Judge only its form: to say whether it is true before the cut would
          unmask the operator.
      - only: {mode: [company, both]}
        text: |
          | They say | Grounds? |
          |---|---|
          | “A payee check would have caught this bank account.” | Yes, if listed for that clue |
          | “Our customers would be hurt: this card shows their files being copied.” | Yes: a victim and a fact |
          | “It would be bad for the business.” | No: no victim, no fact |
          | “The camera was off, and something felt wrong.” | No: video and unease |
      - only: {mode: [comrades]}
        text: >-
          **Then, grounds.** Yours are always the stopping control on the [case card](component:case-card). It names no
          hire, so read it out whoever you cut.
      - text: >-
          **Last, Approve-cut.** It is never rolled and it is final. Cutting the operator freezes Payoff and closes the
          case. Cutting a decoy is a **wrongful offboarding**: Exposure rises by ${wrongful.exposure}, the tier drops to
          ${tier.first} and the rest of the stage is lost. In stage ${stages} it ends the case.

  - id: example
    title: A worked example
    blocks:
      - only: {mode: [company, both]}
        text: >-
          Someone calls in stage ${example.stage}. The count is ${example.count.first} for one hire and
          ${example.count.second} for another, with ${example.count.abstain} abstaining: a tie. After a sentence each, it
          is ${example.recount.first} to ${example.recount.second}. The meeting is held, the gate is met, the Company
          names a control, and Finance and Legal approves the cut.
      - only: {mode: [comrades]}
        text: >-
          In stage ${example.stage} one hire has the most clues, so you call and accuse them with no vote. The meeting is
          held and the gate is met. You read out the stopping control and cut.
      - text: |
          | | Payoff | Exposure | What follows |
          |---|---|---|---|
          | Before the call | ${example.before.payoff} | ${example.before.exposure} | The tier is ${example.before.tier} |
          | The price is paid | ${example.called.payoff} | ${example.called.exposure} | With no cut, play goes on from here |
          | If it was the operator | ${example.cut.payoff} | ${example.called.exposure} | Payoff freezes and picks the ending |
          | If it was a decoy | ${example.wrongful.payoff} | ${example.wrongful.exposure} | The tier drops to ${example.wrongful.tier} and the stage ends |

  - id: the-room
    title: Looking after the room
    blocks:
      - text: |
          - **If someone points to a name, an accent or a face,** say: “That is not a record. What do the cards say?”
          - **If someone asks for a fact that is not printed,** say: “That is not in the file.” Invent nothing.
          - **If someone asks how the fraud is done,** say: “We are here to learn what stops it.”
          - **If a real colleague’s name comes up,** stop that talk. Real concerns go to the usual channel, in private.

rulings:
  title: Fine print
  lead: >-
    For looking up, not for preparing. These PROPOSED rules fill gaps in the settled ones. They are model-written and have
    not been playtested with people.
  leave_out:
    - {rule: P13, only: {mode: [comrades, both]}}
    - {rule: P14, only: {mode: [company]}}
    - {rule: P15, only: {mode: [company, both]}}
    - {rule: P2, only: {mode: [company, both]}}
