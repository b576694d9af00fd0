# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Change of Details
category: Security exercises
playtested: false
summary: >-
  A discussion exercise on payment fraud. A supplier's bank details were changed, the money has gone, and today's payments
  leave at three. Share what you know, read the evidence, and decide what to stop and whom to tell.
accessible: true
palette:
  main: "#12474f"
  accent: "#a8431a"

data:
  rules: {file: rules.yaml}
  story: {file: story.yaml}
  facts: {file: facts.yaml}
  briefing: {file: briefing.yaml}
  cast: {file: roles.yaml}
  events: {file: injects.yaml}
  answers: {file: answers.yaml, audiences: [facilitator]}
  lessons: {file: lessons.yaml, audiences: [facilitator]}

axes:
  seats: {title: Table size, range: seats, label: "${variant.seats} seats"}

players:
  - {min: "${variant.seats}", max: "${variant.seats}"}

tracks:
  - {id: cash, title: Cash, icon: banknote, text: What the firm can still afford to lose., start: 8, max: 8}
  - {id: goodwill, title: Goodwill, icon: truck, text: How far suppliers and schools will go for you., start: 6, max: 8}
  - {id: staff, title: Staff, icon: people, text: How ready your people are to help and to speak up., start: 6, max: 8}
  - {id: blamed, title: Robin suspended, secret: true}
  - {id: deleted, title: Mailbox deleted, secret: true}
  - {id: unswept, title: Rule left in, secret: true}
play: script

computed:
  incident_ends: rules.session.welcome + rules.session.incident

checks:
  - id: fills-the-slot
    says: The parts of the session add up to its length.
    expect: total(rules.session) == rules.length
  - id: first-card
    says: The first card comes as the welcome ends.
    expect: min(injects, "minute") == rules.session.welcome
  - id: card-in-time
    says: Every card leaves time to talk before the ending.
    each: injects.minute
    expect: item + rules.least_talk <= incident_ends
  - id: one-card-at-a-time
    says: No two cards come in the same minute.
    expect: unique(injects, "minute")
  - id: card-has-a-reader
    says: Every card is addressed to everyone, or to a role that is at this table.
    each: injects.to
    expect: item == "Everyone" or count(roles, title=item) == 1

start_here:
  intro: >-
    You are the facilitator, and need no knowledge of finance or IT. Read the [Facilitator’s script](component:script),
    then the [Timeline](component:timeline).
  bring:
    - A clock or a timer
    - A pen for each seat, and a pencil for you
    - A six-sided die, and three coins for the Board
  run_sheet:
    - {minutes: "${session.welcome}", what: "Welcome, briefing and roles"}
    - {minutes: "${session.incident}", what: The incident}
    - {minutes: "${session.ending}", what: What became of the money}
    - {minutes: "${session.debrief}", what: Debrief and actions}

components:
  - id: script
    title: Facilitator’s script
    layout: script
    source: script.yaml
    audience: facilitator
    pages: 6
    sides: 2
    read_first: true
    hand_out: Yours. Open and close the session from it.
  - id: timeline
    layout: inject-timeline
    source: injects.yaml
    audience: facilitator
    pages: 8
    sides: 2
    read_first: true
    hand_out: Yours. Run the incident from it, and tick what you hear.
  - {id: story-map, layout: story-map, audience: facilitator, reference: true}
  - {id: key-a, title: Key to Exhibit A, layout: email, source: exhibits/email.yaml, audience: facilitator, reference: true}
  - {id: key-b, title: Key to Exhibit B, layout: chat, source: exhibits/chat.yaml, audience: facilitator, reference: true}
  - {id: key-c, title: Key to Exhibit C, layout: log, source: exhibits/log.yaml, audience: facilitator, reference: true}

  - id: briefing
    layout: handout
    source: briefing.yaml
    audience: table
    pages: 1
    hand_out: In the middle of the table, before anyone arrives.
  - id: board
    layout: board
    source: board.yaml
    audience: table
    pages: 1
    hand_out: Beside the Briefing, with a coin on the start of each track.
  - id: decision-log
    layout: handout
    source: decision-log.yaml
    audience: table
    pages: 1
    hand_out: To whoever takes notes.
  - id: exhibit-a
    title: Exhibit A
    layout: email
    source: exhibits/email.yaml
    audience: table
    pages: 1
    preview: false
    revealed: in-play
    hand_out: Keep it hidden until card 1.
  - id: exhibit-b
    title: Exhibit B
    layout: chat
    source: exhibits/chat.yaml
    audience: table
    pages: 1
    preview: false
    revealed: in-play
    hand_out: Keep it hidden until card 2.
  - id: exhibit-c
    title: Exhibit C
    layout: log
    source: exhibits/log.yaml
    audience: table
    pages: 1
    preview: false
    revealed: in-play
    hand_out: Keep it hidden until card 3.
  - id: action-plan
    layout: handout
    source: action-plan.yaml
    audience: table
    pages: 1
    preview: false
    revealed: in-play
    hand_out: Keep it hidden until the debrief.

  - id: roles
    title: Role cards
    layout: role-cards
    source: roles.yaml
    audience: table
    deal: true
    singly: true
    hand_out: One at each seat, face down.
  - id: name-tents
    layout: name-tents
    source: roles.yaml
    audience: table
    deal: true
    hand_out: Fold on the dotted line. One with each role card.
  - id: injects
    title: Event cards
    layout: inject-cards
    source: injects.yaml
    audience: table
    singly: true
    hand_out: Keep them face down, with card 1 on top. Only one ending is played.
  - id: desk-cards
    layout: cards
    source: desk-cards.yaml
    audience: table
    size: {width: 95, height: 66}
    copies: "${variant.seats}"
    deal: true
    hand_out: One for each player to take away.

  - {id: call, title: Over a call, layout: handout, source: call.yaml, audience: facilitator, reference: true, pages: 1}
  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: after-action-report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
