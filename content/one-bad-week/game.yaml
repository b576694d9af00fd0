# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: One Bad Week
category: Security exercises
playtested: false
summary: >-
  A first exercise for a small organisation. Something has gone wrong with the computers, and the story follows your six
  decisions, each with a price. Nobody needs to know anything about IT, not even the person who runs it.
accessible: true
palette:
  main: "#33305f"
  accent: "#a63d24"

# A story is one file in stories/. `tablepack new one-bad-week story NAME` starts another.
data:
  rules: {file: rules.yaml}
  law: {file: law.yaml}
  stories: {folder: stories, secret: [truth, answers]}
  board: {file: board.yaml}
  contacts: {file: contacts.yaml}

axes:
  story: {from: stories}

players:
  - {min: "${seats.min}", max: "${seats.max}"}

tracks: {from: story.tracks}
play: script

computed:
  length: total(rules.session)

start_here:
  intro: >-
    You are the facilitator: you read aloud and keep time, and need no knowledge of IT. Read the
    [Script](component:script) beforehand. You can read the [Timeline](component:timeline) as you play.
  bring:
    - A timer, such as a phone’s
    - An ordinary six-sided die
    - Three coins, a pencil and a pen
  run_sheet:
    - {minutes: "${session.welcome}", what: Welcome and briefing}
    - {minutes: "${session.story}", what: "The story: six decisions and an ending"}
    - {minutes: "${session.debrief}", what: Debrief and actions}

components:
  - id: script
    layout: script
    source: script.yaml
    audience: facilitator
    sides: 2
    read_first: true
    hand_out: Yours. Open and close the session from it.
  - id: timeline
    layout: inject-timeline
    source: {from: story.incident}
    audience: facilitator
    sides: 2
    hand_out: Yours. It says what follows from each choice.
  - {id: story-map, layout: story-map, audience: facilitator, reference: true}
  - {id: call, title: Over a call, layout: handout, source: call.yaml, audience: facilitator, reference: true, pages: 1}

  - id: briefing
    layout: handout
    source: {from: story.briefing}
    audience: table
    pages: 1
    hand_out: In the middle of the table.
  - id: board
    layout: board
    source: board.yaml
    audience: table
    pages: 1
    hand_out: Beside it, with a coin on the start of each track.

  # A story prints the exhibits that it has, and a card's `show` says when each is handed over.
  - &exhibit
    id: ransom-note
    layout: ransom-note
    source: {from: story.exhibits.ransom-note, optional: true}
    audience: table
    pages: 1
    preview: false
    hand_out: Face down, until its card is played.
  - {<<: *exhibit, id: invoice, layout: invoice, source: {from: story.exhibits.invoice, optional: true}}
  - {<<: *exhibit, id: email, layout: email, source: {from: story.exhibits.email, optional: true}}
  - {<<: *exhibit, id: chat, layout: chat, source: {from: story.exhibits.chat, optional: true}}
  - {<<: *exhibit, id: log, layout: log, source: {from: story.exhibits.log, optional: true}}
  - {<<: *exhibit, id: network, layout: network, source: {from: story.exhibits.network, optional: true}}
  - {<<: *exhibit, id: posts, layout: post, source: {from: story.exhibits.posts, optional: true}}
  - {<<: *exhibit, id: newspaper, layout: news, source: {from: story.exhibits.newspaper, optional: true}}

  - id: action-plan
    layout: handout
    source: action-plan.yaml
    audience: table
    pages: 1
    preview: false
    hand_out: Face down, until the debrief.
  - id: cards
    title: Story cards
    layout: inject-cards
    source: {from: story.incident}
    audience: table
    singly: true
    hand_out: Keep them in order, face down. Not all are played.

  - {id: slides, layout: slides, source: slides.yaml, audience: table}
  - {id: after-action-report, layout: after-action-report, source: report.yaml, audience: table}
  - {id: feedback-form, layout: feedback-form, source: feedback.yaml, audience: table}
