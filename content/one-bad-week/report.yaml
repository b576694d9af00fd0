# yaml-language-server: $schema=../../schemas/kit/after-action-report.json
scope: >-
  A discussion exercise. The players ran a fictional organisation through a security incident, reading the evidence and
  choosing what to do at each turn.
roles: {from: story.briefing.blocks.parts.points, title: title}
objectives: {from: story.objectives}
moments: {from: story.incident.injects, label: Card}
