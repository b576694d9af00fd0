# yaml-language-server: $schema=../../schemas/event.json
# Simulated: this event never took place, and its organisation and people are made up.
name: Resilience morning
date: 4 March 2027
game: one-bad-week
variant: {story: no-appointments}
tables:
  - {label: Directors, players: 4}
  - {label: Front desk, players: 4}
  - {label: Care teams, players: 4}
