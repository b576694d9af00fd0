# yaml-language-server: $schema=../../schemas/stop-the-line/guide.json
intro: >-
  You are the **Incident Master** (IM). You keep the secrets and move the game along. Read this once: in play, the
  scripts give you every line.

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
        text: Here every player is the Company. You move for the cell from a list, and speak for the hires.
      - only: {mode: [comrades]}
        text: >-
          This is a **short second game**, for people who have played the Company. Every player is in the cell, and you
          play the Company by fixed rules. They learn which controls a cover story cannot survive, and how counting
          clues wrongs the innocent.
      - only: {mode: [both]}
        text: Here the Company and the cell sit at separate tables, and you walk between them.

  - id: set-up
    title: Set up
    blocks:
      - figure: table
        text: Each hire is face up, with their clues face down beside them in letter order.
      - text: |
          1. On the [track board](component:track-board), put Payoff and Exposure on Start, Tier on ${tier.first} and Round
             on the top space. Keep the [call tokens](component:call-tokens).
          2. Deal the [role cards](component:role-cards) in seat order from seat 1, and put away the rest. Put out the
             players’ sheets.
          3. Keep your own sheets behind a folder. Any hire can be the operator: the version that you drew decides, and
             its [case card](component:case-card) names them.
      - only: {mode: [both]}
        text: Set up at the Company’s table. Seat the cell close by. It may listen and read face-up cards, but plans in whispers.
      - only: {mode: [both]}
        figure: seating
      - only: {mode: [comrades]}
        text: The Company’s call tokens are yours. Scenes and endings speak to the Company, and the cell listens in.

  - id: evidence
    title: The evidence
    blocks:
      - only: {mode: [company, both]}
        text: >-
          Every hire has ${clue_count.each|words} clues, and all of them look bad. A **Pull** turns one over and raises
          the **tier**, the state of the Company’s records: ${tiers}. A **Verify** spends the tier to hear whether a clue
          *checks out* or *fails the check*. The operator fails ${unconfirmed.operator|words} of
          ${clue_count.follow_ups|words} checks, and a decoy fails ${unconfirmed.decoy|words}. Video cannot be checked.
      - only: {mode: [company, both]}
        text: >-
          Checks are scarce, so **meetings** matter. Each clue but video carries a question, which asks whether it
          will check out. A decoy always answers truly. The operator’s story holds
          ${lies_per_meeting|words|plural:lie}: a Yes where the check fails. **Proof** is a lie caught, or
          ${proof|words} of one hire’s clues failed or answered No.
      - only: {mode: [comrades]}
        text: >-
          Every hire has ${clue_count.each|words} clues, and all of them look bad. One surfaces each round, and you
          roll to **Pull** another. Each success raises the **tier**, the state of your records: ${tiers}. Your
          Company goes by the count of clues, and checks only one answer in a meeting. The debrief shows what that
          cost.

  - id: stopping-the-line
    title: Stopping the line
    blocks:
      - text: >-
          On a factory floor, anyone who sees a fault may pull a cord. It costs output and saves worse. Here a call
          pauses play at once, and moves Payoff ${call.payoff|signed} and Exposure ${call.exposure|signed}. Everyone
          points together, so that nobody follows the loudest voice. The count only picks whom to meet. Exposure sets
          the Company’s grade, so a call in every stage costs it the best one.
      - only: {mode: [company]}
        text: >-
          In the meeting, match each written question to the suspect’s nearest on the case card, and be generous. Read its printed
          wording before the answer.
      - only: {mode: [both]}
        text: >-
          In the meeting the cell speaks for the suspect, even a decoy, from its cover stories. It may argue as it
          likes, and may drop its lie, but may add none. Only the Company decides on a cut.
      - only: {mode: [comrades]}
        text: >-
          You call once a stage, at tier ${tier.last}, and accuse the hire with most clues, even one you know to be a
          decoy. In the meeting the cell answers as it likes. With each Yes it names a control that would test its
          story, or the answer counts as No. You check one answer at random. A false Yes means a cut,
          and a false No means none. If it is true, cut on ${spot_check.doubts_to_cut|words|plural:No,Noes}. If the hire stays after any
          No or a false Yes caught, the cell loses ${spot_check.payoff|abs} Payoff.

  - id: the-cut
    title: The cut
    blocks:
      - text: >-
          **First, the gate:** ${gate.clues|words|plural:revealed clue} on the suspect, including both kinds below. Money
          clues open in stage ${gate.money_from_stage}. Every hire can meet the gate: it makes a cut allowed, not right.
      - figure: gate
      - only: {mode: [company, both]}
        text: >-
          **Then, grounds:** any control that fits a face-up clue, the stopping control, or a human cost: someone whom
          the hire would hurt. That counts once you read the fact from the case card. Look only if they have proof, or
          the claim would be a free test of a hire. If their grounds fail they
          get one more try, for Payoff ${second_grounds_payoff|signed}.
      - only: {mode: [comrades]}
        text: "**Then, grounds:** if the meeting left you wanting a cut, read out the stopping control on the case card, whoever you cut."
      - text: >-
          **Last, Approve-cut.** Cutting the operator freezes Payoff, which picks the ending. Cutting a decoy is a
          **wrongful offboarding**: the Company can no longer win, and the cell gains Payoff for each round that the
          stage loses. Suppose the Company cuts in stage ${example.stage}, round ${example.round}:
      - text: |
          | | Payoff | Exposure | What follows |
          |---|---|---|---|
          | Before the call | ${example.before.payoff} | ${example.before.exposure} | The price is paid |
          | It was the operator | ${example.cut.payoff} | ${example.cut.exposure} | The case closes |
          | It was a decoy | ${example.wrongful.payoff} | ${example.wrongful.exposure} | The stage is over |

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
    blocks:
      - only: {mode: [company, both]}
        say: >-
          This is ${game.title}, and I am the Incident Master. One of your ${hires|words} new hires is not who they
          claim to be.
      - only: {mode: [comrades]}
        say: >-
          This is ${game.title}, and I am the Incident Master. I play a Company with ${hires|words} new hires. One of
          them is yours.
      - do: If you have a screen, follow the slides. Have the briefing and each hire card read out.
      - only: {mode: [company, both]}
        say: >-
          Company, cut the operator before Payoff reaches ${payoff.max}. Sack an innocent person and you cannot win.
      - only: {mode: [comrades, both]}
        say: Cell, get Payoff to ${payoff.max} before your operator is cut. Read both sides of your brief now, in private.
      - say: >-
          Everyone will look suspicious. A name, an accent or a face is never evidence. Say “stop the line” at any moment
          to call a vote.
      - only: {mode: [company, both]}
        do: Have the Company read its [reference](component:player-reference) aloud, a section each. Take questions.
      - only: {mode: [comrades]}
        say: Keep the controls menu by you. Each time you say yes to me, name a control that would test your story.
      - do: >-
          Ask each player to read out their role and its job. Then pick up the
          [round transitions](component:round-transitions).
