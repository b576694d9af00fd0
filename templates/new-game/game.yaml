# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: __TITLE__
summary: Two laptops go in a break-in. Keep the firm's money and its good name.
palette: {main: "#17384d", accent: "#a8401c"}

# One pack for each table size, from `seats` in rules.yaml.
axes:
  seats: {range: seats}
players:
  - {min: "${variant.seats}", max: "${variant.seats}"}

# What the story keeps count of. A track with no numbers is a tick box.
tracks:
  - {id: cash, title: Cash, icon: coins, text: What you can spend., start: 3, max: 3}
  - {id: trust, title: Trust, icon: people, text: What your customers think of you., start: 2, max: 3}
play: script  # play starts at its first row

# Worked out for each pack. Any text can say ${majority}.
computed:
  majority: variant.seats // 2 + 1

start_here:
  intro: Read the [Script](component:script) first.
  bring: [A timer, A six-sided die, Two coins for the board]
  run_sheet:
    - {minutes: 5, what: Welcome}
    - {minutes: "${play_minutes}", what: The incident}
    - {minutes: 10, what: Debrief}

# What is printed. A map of the story is added for you. Other layouts print exhibits, decks, slides and forms.
components:
  - {id: script, layout: script, source: script.yaml, audience: facilitator}
  - {id: timeline, layout: inject-timeline, source: injects.yaml, audience: facilitator}
  - {id: briefing, layout: handout, source: briefing.yaml, audience: table}
  - {id: board, layout: board, audience: table}
  - {id: roles, layout: role-cards, source: roles.yaml, audience: table, deal: true}
  - {id: injects, layout: inject-cards, source: injects.yaml, audience: table}

# Your own rules. A build stops if one is broken at any table size.
checks:
  - id: time-to-speak
    says: Each player has a few minutes in which to speak.
    expect: rules.play_minutes >= 3 * variant.seats
