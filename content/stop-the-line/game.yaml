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
  endings: {file: endings.yaml, schema: kit/script.json, audiences: [facilitator]}
  cases: {folder: cases, schema: stop-the-line/case.json}
  roles: {file: roles.yaml, schema: stop-the-line/roles.json}
  players_text: {file: players.yaml, schema: stop-the-line/players.json}
  cell_text: {file: cell.yaml, schema: stop-the-line/cell.json, audiences: [facilitator, cell]}
  facilitator_text: {file: facilitator.yaml, schema: stop-the-line/facilitator.json, audiences: [facilitator]}
  cell_debrief: {file: cell-debrief.yaml, schema: kit/script.json}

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

play: guide
tracks:
  - {id: stage, title: Stage, levels: {from: stage_list}, place: heading}
  - {id: round, title: Round, max: "${rounds_per_stage}", place: heading}
  - {id: payoff, title: Payoff, min: "${payoff.min}", max: "${payoff.max}", icon: banknote}
  - {id: exposure, title: Exposure, max: "${exposure.max}", icon: warning}
  - {id: tier, title: Tier, levels: {from: rules.tiers}, icon: clipboard}
  - {id: company-calls, title: Company calls, start: "${call.per_stage}", max: "${call.per_stage}"}
  - {id: cell-calls, title: Cell calls, start: "${call.per_stage}", max: "${call.per_stage}", only: {mode: [comrades, both]}}
  - {id: operator-cut, title: Operator cut}
  - {id: decoy-cut, title: Decoy cut}
  # The Incident Master has the rest in mind, or reads them off the case card.
  - {id: cell-calls, title: Cell calls, start: 1, min: 1, max: 1, place: none, only: {mode: [company]}}
  - {id: topped, title: Payoff has reached the top, place: none}
  - {id: between-rounds, title: The round is over, start: true, place: none}
  - {id: own-call, title: The IM called, place: none}
  - {id: question, title: Question, min: 1, max: "${meeting.questions}", place: none}
  - {id: may-repeat, title: Any move is open, start: true, place: none, secret: true}
  - {id: move, title: Move, levels: {from: ranked_moves, title: name}, place: none, secret: true}
  - {id: clue, title: Clue, levels: {from: clue_cards, title: label}, place: none}
  - {id: record, title: Clue, levels: {from: "case_cards[version].records", title: label}, place: none, secret: true}
  # It is secret, since a report that gave the suspect and then the cut would name the operator.
  - {id: suspect, title: Suspect, levels: {from: "case_cards[version].lineup", title: name}, place: none, secret: true}
  # Conditions read this and not the suspect, which would give the proof more states.
  - {id: is-operator, title: The suspect is the operator, place: none, secret: true}
  - {id: whose, title: Whose clue, levels: {from: "case_cards[version].sources"}, place: none, secret: true}
  - {id: reply, title: Question, levels: {from: "case_cards[version].replies"}, place: none, secret: true}
  - {id: operator, title: Operator, levels: {from: "case_cards[version].operators"}, place: none, secret: true}

start_here:
  intro: >-
    You are the Incident Master. Begin with the [guide](component:guide), which covers set-up.
  bring:
    - A timer
    - {text: "A d${die}", only: {mode: [comrades, both]}}
    - Pencils and scissors
    - A folder to hide your pages
    - {text: A second table, only: {mode: [both]}}
  run_sheet:
    - {minutes: 20, what: "Welcome, rules and a practice call", only: {mode: [company, both]}}
    - {minutes: 15, what: "Welcome, rules and a practice call", only: {mode: [comrades]}}
    - {minutes: "${play_minutes}", what: "Play up to ${stages|plural:stage}", only: {mode: [company, both]}}
    - {minutes: "${comrades_minutes.play}", what: "Play up to ${stages|plural:stage}", only: {mode: [comrades]}}
    - {minutes: 15, what: "Votes and meetings, off the clock"}
    - {minutes: 30, what: "Ending, replay and actions", only: {mode: [company, both]}}
    - {minutes: 20, what: "Ending, change of sides and actions", only: {mode: [comrades]}}

components:
  - id: guide
    title: Stop-the-line and the cut
    layout: script
    source: guide.yaml
    schema: stop-the-line/guide.json
    audience: facilitator
    template: stop-the-line/guide.html
    pages: 3
    sides: 2
    read_first: true
    hand_out: The guide, with set-up and the welcome.
  - id: vote-script
    title: Vote Script
    layout: script
    source: vote-script.yaml
    audience: facilitator
    template: stop-the-line/script.html
    pages: 4
    sides: 2
    read_first: true
    hand_out: Read out on every call.
  - id: round-transitions
    title: Round transitions
    layout: script
    source: round-transitions.yaml
    audience: facilitator
    template: stop-the-line/script.html
    pages: 2
    sides: 2
    read_first: 1
    hand_out: Run every round from it.
  - id: scenes-and-checks
    title: Scenes and question banks
    kind: sheet
    audience: facilitator
    template: stop-the-line/scenes.html
    pages: 3
    overleaf: true
  - id: endings
    title: Endings
    layout: script
    source: {from: endings}
    audience: facilitator
    template: stop-the-line/script.html
    pages: 2
    sides: 2
    hand_out: When the case closes.
  - id: cell-debrief
    title: Change sides
    layout: script
    source: {from: cell_debrief}
    audience: facilitator
    template: stop-the-line/script.html
    pages: 1
    overleaf: true
    only: {mode: [comrades]}
  - id: case-card
    title: Case card
    kind: sheet
    audience: facilitator
    template: stop-the-line/case-card.html
    pages: 6
    sides: 2
    versions: ${case.versions}
    hand_out: Flat, behind your folder.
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
    hand_out: The cell, face down. Use the one with the version number drawn.
  - id: cell-rules
    title: How the cell plays
    kind: sheet
    audience: cell
    template: stop-the-line/cell-rules.html
    pages: 2
    sides: 2
    only: {mode: [comrades, both]}
    hand_out: The cell, at the start.
  - id: move-cards
    title: Move cards
    kind: deck
    audience: cell
    singly: true
    template: stop-the-line/move-card.html
    each: ranked_moves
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
  - {id: story-map, layout: story-map, audience: facilitator, copies: 0}
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: after-action-report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
