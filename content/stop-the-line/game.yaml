# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Stop the Line
category: Security exercises
playtested: false
summary: >-
  A hidden-role game about hiring fraud. One of your new remote hires is not who they claim to be. Find the records that
  prove it before the cell is paid, and without sacking an innocent person.
extension: stop-the-line
generation: 2
stylesheet: stop-the-line/style.css
accessible: true
palette:
  main: "#22303a"
  accent: "#b92d1c"
  amber: "#f4b41a"
  cell: "#58285f"
  money: "#1c6b4a"
  record: "#1b5a8c"

data:
  rules: {file: rules.yaml, schema: stop-the-line/rules.json}
  questions: {file: questions.yaml, schema: stop-the-line/questions.json}
  controls: {file: controls.yaml, schema: stop-the-line/controls.json}
  endings: {file: endings.yaml, schema: stop-the-line/endings.json}
  cases: {folder: cases, schema: stop-the-line/case.json}
  roles: {file: roles.yaml, schema: stop-the-line/roles.json}
  players_text: {file: players.yaml, schema: stop-the-line/players.json}
  cell_text: {file: cell.yaml, schema: stop-the-line/cell.json, audiences: [facilitator, cell]}
  facilitator_text: {file: facilitator.yaml, schema: stop-the-line/facilitator.json, audiences: [facilitator]}
  guide: {file: guide.yaml, schema: stop-the-line/guide.json, audiences: [facilitator]}
  rounds_script: {file: round-transitions.yaml, schema: stop-the-line/script.json, audiences: [facilitator]}
  vote_script: {file: vote-script.yaml, schema: stop-the-line/script.json, audiences: [facilitator]}
  cell_debrief: {file: cell-debrief.yaml, schema: stop-the-line/script.json}
  quick_reference: {file: quick-reference.yaml, schema: stop-the-line/quick-reference.json, audiences: [facilitator]}

axes:
  case: {from: cases}
  mode:
    values: [company, comrades, both]
    labels: {company: Company mode, comrades: Comrades mode, both: Both sides}
    first_game: company
    summaries:
      company: Everyone plays the Company and hunts the operator. You speak for the hires.
      comrades: A short second game, for people who have played the Company. They hide the operator, and you hunt.
      both: The Company and the cell play against each other, at two tables.

audiences:
  cell: {title: The cell}

players:
  - {min: "${players.min}", max: "${players.max}"}

start_here:
  intro: >-
    You are the Incident Master. Begin with the [guide](component:guide), which covers set-up.
  bring:
    - Two d${die}s and a timer
    - Pencils and scissors
    - A folder to hide your pages
    - {text: A second table, only: {mode: [both]}}
  run_sheet:
    - {minutes: 20, what: "Welcome, briefing, hires and rules", only: {mode: [company, both]}}
    - {minutes: 15, what: "Welcome, briefing, hires and rules", only: {mode: [comrades]}}
    - {minutes: "${play_minutes}", what: "Play up to ${stages|plural:stage}", only: {mode: [company, both]}}
    - {minutes: "${comrades_minutes.play}", what: "Play up to ${stages|plural:stage}", only: {mode: [comrades]}}
    - {minutes: 15, what: "Votes and meetings, off the clock"}
    - {minutes: 30, what: "Ending, replay and actions", only: {mode: [company, both]}}
    - {minutes: 20, what: "Ending, change of sides and actions", only: {mode: [comrades]}}

components:
  - id: guide
    title: Stop-the-line and the cut
    kind: sheet
    audience: facilitator
    template: stop-the-line/guide.html
    pages: 3
    sides: 2
    read_first: true
    hand_out: The guide, with set-up and the welcome.
  - id: vote-script
    title: Vote Script
    kind: sheet
    audience: facilitator
    template: stop-the-line/vote-script.html
    pages: 5
    sides: 2
    read_first: true
    hand_out: Read out on every call.
  - id: endings
    title: Endings
    kind: sheet
    audience: facilitator
    template: stop-the-line/endings.html
    pages: 2
    sides: 2
    hand_out: When the case closes.
  - id: cell-debrief
    title: Change sides
    kind: sheet
    audience: facilitator
    template: stop-the-line/cell-debrief.html
    pages: 1
    overleaf: true
    only: {mode: [comrades]}
  - id: round-transitions
    title: Round transitions
    kind: sheet
    audience: facilitator
    template: stop-the-line/round-transitions.html
    pages: 2
    sides: 2
    versions: ${case.versions}
    read_first: 1
    hand_out: Run every round from it.
  # A page is typeset once for each thing that it depends on: the front for each mode, the back for each solution.
  - id: scenes-and-checks
    title: Scenes and checks
    kind: sheet
    audience: facilitator
    template: stop-the-line/scenes-and-checks.html
    pages: 3
    overleaf: true
    versions: ${case.versions}
  - id: case-card
    title: Case card
    kind: sheet
    audience: facilitator
    template: stop-the-line/case-card.html
    pages: 6
    sides: 2
    versions: ${case.versions}
    hand_out: Beside the Vote Script, covered.
  - id: debrief-replay
    title: Debrief replay
    kind: sheet
    audience: facilitator
    template: stop-the-line/debrief-replay.html
    pages: 4
    sides: 2
    versions: ${case.versions}
    hand_out: After the ending.
  - id: rule-register
    title: Every rule
    kind: sheet
    audience: facilitator
    template: stop-the-line/rule-register.html
    pages: 4
    sides: 2
    reference: true
    hand_out: To settle a dispute.
  - id: briefing
    title: Briefing
    kind: sheet
    audience: table
    template: stop-the-line/briefing.html
    pages: 1
    hand_out: Everyone, at the start.
  - id: player-reference
    title: Player reference
    kind: sheet
    audience: table
    template: stop-the-line/player-reference.html
    pages: 1
    copies: 2
    read_first: true
    only: {mode: [company, both]}
    hand_out: The Company shares them.
  - id: case-notes
    title: Case notes
    kind: sheet
    audience: table
    template: stop-the-line/case-notes.html
    pages: 2
    only: {mode: [company, both]}
    hand_out: The Company’s People Lead.
  - id: controls-menu
    title: Controls menu
    kind: sheet
    audience: table
    template: stop-the-line/controls-menu.html
    pages: 2
    hand_out: Mid-table.
  - id: track-board
    title: Track board
    kind: sheet
    audience: table
    template: stop-the-line/track-board.html
    pages: 2
    hand_out: Mid-table.
  - id: action-sheet
    title: Action sheet
    kind: sheet
    audience: table
    template: stop-the-line/action-sheet.html
    pages: 1
    hand_out: In the debrief.
  - id: hire-cards
    title: Hire cards
    kind: deck
    audience: table
    singly: true
    template: stop-the-line/hire-card.html
    each: case.hires
    preview: front
    size: {width: 95, height: 132}
    shared_back: true
    hand_out: Face up, mid-table.
  - id: clue-cards
    title: Clue cards
    kind: deck
    audience: table
    singly: true
    template: stop-the-line/clue-card.html
    each: clue_cards
    preview: false
    revealed: in-play
    size: poker
    hand_out: Face down, in a row beside their hire.
  - id: role-cards
    title: Role cards
    kind: deck
    audience: table
    singly: true
    template: stop-the-line/role-card.html
    each: role_cards
    preview: front
    size: poker
    hand_out: One each, in seat order.
  - id: call-tokens
    title: Call tokens
    kind: deck
    audience: table
    template: stop-the-line/call-token.html
    each: call_tokens
    size: {width: 63, height: 63}
    hand_out: Give out as each stage opens.
  - id: markers
    title: Markers
    kind: deck
    audience: table
    template: stop-the-line/marker.html
    each: board_markers
    size: {width: 32, height: 14}
    hand_out: On the track board.
  - id: cell-brief
    title: Cell brief
    kind: sheet
    audience: cell
    template: stop-the-line/cell-brief.html
    pages: 5
    sides: 2
    versions: ${case.versions}
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.
  - id: cell-rules
    title: How the cell plays
    kind: sheet
    audience: cell
    template: stop-the-line/cell-rules.html
    pages: 2
    overleaf: true
    versions: ${case.versions}
    only: {mode: [comrades, both]}
  - id: move-cards
    title: Move cards
    kind: deck
    audience: cell
    singly: true
    template: stop-the-line/move-card.html
    each: rules.moves
    size: poker
    shared_back: true
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.

  - id: call
    title: Over a call
    layout: handout
    source: call.yaml
    audience: facilitator
    reference: true
    pages: 1
    hand_out: If you play by video call.
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: after-action-report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
