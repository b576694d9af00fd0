# yaml-language-server: $schema=../../schemas/stop-the-line/roles.json
# Each side that a mode seats is seated from the top of its list.
roles:
  - id: finance-and-legal
    side: company
    only: {mode: [company, both]}
    name: Finance and Legal
    approves_cut: true
    icon: scales
    brief: You sign off pay and you answer for dismissals. Paying a fraud and sacking an innocent both end on your desk.
    asks: Would this record stand up in a hearing?
    duty:
      name: Approve-cut
      text: When the Company wants a cut and has grounds, say “Approve-cut”. It is never rolled.
  - id: people
    side: company
    only: {mode: [company, both]}
    name: People Lead
    icon: people
    brief: You ran the hiring checks, in a hurry. You know how often honest people have messy paperwork.
    asks: What is the innocent explanation?
    duty:
      name: Keep the notes
      text: Tick every answer and check on the case notes. Before a vote, sum up each hire.
  - id: security
    side: company
    only: {mode: [company, both]}
    name: IT and Security
    icon: shield
    brief: You sent out the laptops and opened the accounts. The logs are yours, and so is any breach.
    asks: Who is really at the keyboard?
    duty:
      name: Keep the controls
      text: Hold the controls menu. Before each Verify, say which controls might test that clue.
  - id: manager
    side: company
    only: {mode: [company, both]}
    name: Hiring Manager
    icon: clock
    brief: You fought for these posts and the work is late. You want it settled, and you cannot spare a good worker.
    asks: What does waiting another round cost us?
    duty:
      name: Keep up the pace
      text: Watch Payoff. Warn the table when it nears ${payoff.max}, and when a stage is in its last round.
  - id: audit
    side: company
    only: {mode: [company, both]}
    name: Internal Audit
    icon: lens
    brief: You trust a record once a second source agrees with it. A pile of unchecked clues does not impress you.
    asks: Have we checked that, or only read it?
    duty:
      name: Keep the gate
      text: Before a call, say which hires meet the gate and which clues are still unchecked.
  - id: staff
    side: company
    only: {mode: [company, both]}
    name: Staff Representative
    icon: speech
    brief: You speak for the people who work here, new starters included. They will all hear how this was handled.
    asks: Who gets hurt if we are wrong?
    duty:
      name: Keep it fair
      text: Object when anyone argues from looks, accent or a hunch. Ask for the record.
  - id: handler
    side: cell
    only: {mode: [comrades, both]}
    name: Handler
    icon: mask
    brief: You answer to people who want results. A quiet round is safer, and they do not pay you to be safe.
    asks: Can we afford to push now?
    duty:
      name: Make the move
      text: Each round, show the Incident Master a move card. You settle disputes.†
  - id: voice
    side: cell
    only: {mode: [comrades, both]}
    name: Voice
    icon: speech
    brief: In a meeting you speak for whoever is accused. The brief has a story for each hire, but the words are yours.
    asks: Do we keep to the story?
    duty:
      name: Give the answers
      text: In a meeting, argue from the brief. Say the final yes or no.†
  - id: lookout
    side: cell
    only: {mode: [comrades, both]}
    name: Lookout
    icon: lens
    brief: You watch what the Company knows. Its records worry you far more than its suspicions do.
    asks: How close are they to the gate?
    duty:
      name: Count the clues
      text: Listen to the Company. Before each move, tell the cell whom it suspects and who could be cut.
