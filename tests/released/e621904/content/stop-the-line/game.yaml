# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Stop the Line
summary: >-
  A hidden-role game about hiring fraud. One of your new remote hires is not who they claim to be. Find the records that
  prove it before the cell is paid, and without sacking an innocent person.
extension: stop-the-line
stylesheet: stop-the-line/style.css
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
  quick_reference: {file: quick-reference.yaml, schema: stop-the-line/quick-reference.json, audiences: [facilitator]}

axes:
  case: {from: cases}
  mode:
    values: [company, comrades, both]
    labels: {company: Company mode, comrades: Comrades mode, both: Both sides}
    summaries:
      company: Everyone plays the Company and hunts the operator. You speak for the hires.
      comrades: Everyone plays the cell and hides the operator. You play the Company.
      both: The Company and the cell play against each other, at two tables.

audiences:
  cell: {title: The cell}

players:
  - {min: "${players.min}", max: "${players.max}"}

start_here:
  intro: >-
    You are the Incident Master. Allow twenty minutes: print and cut, then read
    [Stop-the-line and the cut](component:guide), which covers set-up.
  bring:
    - A d${die}
    - A timer
    - Pencils and scissors
    - A folder to hide your pages
    - {text: A second table, only: {mode: [both]}}
  run_sheet:
    - {minutes: 10, what: "Welcome, briefing and hires"}
    - {minutes: "${play_minutes}", what: "Play ${stages|plural:stage}"}
    - {minutes: 15, what: "Votes and meetings, off the clock"}
    - {minutes: 20, what: "Ending, replay and actions"}

components:
  - id: guide
    title: Stop-the-line and the cut
    kind: sheet
    audience: facilitator
    template: stop-the-line/guide.html
    pages: 4
    sides: 2
    accessible: true
    hand_out: Read it first. It covers set-up.
  - id: round-transitions
    title: Round transitions
    kind: sheet
    audience: facilitator
    template: stop-the-line/round-transitions.html
    pages: 4
    sides: 2
    accessible: true
    hand_out: Run the whole session from it.
  - id: vote-script
    title: Vote Script
    kind: sheet
    audience: facilitator
    template: stop-the-line/vote-script.html
    pages: 7
    sides: 2
    accessible: true
    hand_out: Read out on every call.
  - id: case-card
    title: Case card
    kind: sheet
    audience: facilitator
    template: stop-the-line/case-card.html
    pages: 2
    sides: 2
    accessible: true
    hand_out: Read before play, then keep it covered.
  - id: follow-ups
    title: Follow-ups
    kind: sheet
    audience: facilitator
    template: stop-the-line/follow-ups.html
    pages: 3
    sides: 2
    accessible: true
    hand_out: Look up a clue when a script says so.
  - id: question-banks
    title: Question banks
    kind: sheet
    audience: facilitator
    template: stop-the-line/question-banks.html
    pages: 2
    sides: 2
    accessible: true
    hand_out: For meetings.
  - id: answer-lines
    title: Answer lines
    kind: sheet
    audience: facilitator
    template: stop-the-line/answer-lines.html
    pages: 3
    sides: 2
    accessible: true
    only: {mode: [company]}
    hand_out: For meetings.
  - id: endings
    title: Endings
    kind: sheet
    audience: facilitator
    template: stop-the-line/endings.html
    pages: 2
    sides: 2
    accessible: true
    hand_out: When the case closes.
  - id: debrief-replay
    title: Debrief replay
    kind: sheet
    audience: facilitator
    template: stop-the-line/debrief-replay.html
    pages: 4
    sides: 2
    accessible: true
    hand_out: After the ending.
  - id: briefing
    title: Briefing
    kind: sheet
    audience: table
    template: stop-the-line/briefing.html
    pages: 1
    accessible: true
    hand_out: Everyone, at the start.
  - id: player-reference
    title: Player reference
    kind: sheet
    audience: table
    template: stop-the-line/player-reference.html
    pages: 1
    copies: 2
    accessible: true
    only: {mode: [company, both]}
    hand_out: The Company shares them.
  - id: controls-menu
    title: Controls menu
    kind: sheet
    audience: table
    template: stop-the-line/controls-menu.html
    pages: 2
    accessible: true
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
  - id: question-slips
    title: Question slips
    kind: deck
    audience: table
    template: stop-the-line/question-slip.html
    each: question_slips
    size: {width: 190, height: 88}
    stock: paper
    only: {mode: [company]}
    hand_out: One for each meeting.
  - id: hire-cards
    title: Hire cards
    kind: deck
    audience: table
    template: stop-the-line/hire-card.html
    each: case.hires
    size: {width: 95, height: 132}
    shared_back: true
    hand_out: Face up, mid-table.
  - id: clue-cards
    title: Clue cards
    kind: deck
    audience: table
    template: stop-the-line/clue-card.html
    each: clue_cards
    preview: false
    size: poker
    hand_out: Face down, in a row beside their hire.
  - id: role-cards
    title: Role cards
    kind: deck
    audience: table
    template: stop-the-line/role-card.html
    each: role_cards
    size: poker
    hand_out: One each; the guide says which to leave out.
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
    each: markers
    size: {width: 32, height: 14}
    hand_out: On the track board; spares beside it.
  - id: cell-brief
    title: Cell brief
    kind: sheet
    audience: cell
    template: stop-the-line/cell-brief.html
    pages: 1
    accessible: true
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.
  - id: true-answers
    title: True answers
    kind: sheet
    audience: cell
    template: stop-the-line/true-answers.html
    pages: 2
    accessible: true
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.
  - id: move-cards
    title: Move cards
    kind: deck
    audience: cell
    template: stop-the-line/move-card.html
    each: rules.moves
    size: poker
    shared_back: true
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.
