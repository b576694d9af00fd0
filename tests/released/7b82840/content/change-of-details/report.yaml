# yaml-language-server: $schema=../../schemas/kit/after-action-report.json
scope: >-
  A discussion exercise on payment fraud. The players ran a fictional firm through one day, sharing what each knew,
  reading the evidence and deciding what to do.
roles: {from: cast.roles, title: title}
objectives: {from: story.objectives}
moments: {from: events.injects, label: Card}
