# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Canteen
summary: One or two sentences for the download site.
palette: {main: "#17384d", accent: "#a8401c"}

# One pack for each table size, from `seats` in rules.yaml.
axes:
  seats: {range: seats}
players:
  - {min: "${variant.seats}", max: "${variant.seats}"}

# Worked out for each pack. Any text can say ${majority}.
computed:
  majority: variant.seats // 2 + 1

start_here:
  intro: Read the [Script](component:script) first.
  bring: [A timer, Pens]
  run_sheet:
    - {minutes: 5, what: Welcome}
    - {minutes: "${play_minutes}", what: The incident}
    - {minutes: 10, what: Debrief}

# What is printed. The other layouts are cards, tokens, name-tents, email, chat and log.
components:
  - {id: suppliers, layout: cards, source: suppliers.xlsx, audience: table}
  - {id: menu, layout: cards, source: menu.csv, audience: table}
  - {id: script, layout: script, source: script.yaml, audience: facilitator}
  - {id: timeline, layout: inject-timeline, source: injects.yaml, audience: facilitator}
  - {id: briefing, layout: handout, source: briefing.yaml, audience: table}
  - {id: roles, layout: role-cards, source: roles.yaml, audience: table, deal: true}
  - {id: injects, layout: inject-cards, source: injects.yaml, audience: table}

# Your own rules. A build stops if one is broken at any table size.
checks:
  - id: inject-in-time
    says: Every inject arrives before play ends.
    each: injects
    expect: item.minute < rules.play_minutes
