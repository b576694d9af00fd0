format: 1
title: Night Watch
listed: false
components:
  - id: roles
    kind: deck
    audience: table
    size: poker
    source: cards.yaml
    shared_back: true
  - id: guide
    kind: sheet
    audience: facilitator
    source: guide.md
