# The public surface of the release whose workspace is in format-1/. Later releases may only add to it.
commands:
  init: {}
  check:
    --strict: []
    --format: [text, json, github]
  build:
    --only: []
    --paper: [a4, letter]
    --out: []
    --jobs: []
    --format: [text, json, github]
    --sides: [long-edge, short-edge, fold, fronts]
    --back-offset: []
    --ink: [colour, saver]
  serve:
    --port: []
    --out: []
  diff:
    --only: []
    --paper: [a4, letter]
    --out: []
    --jobs: []
    --format: [text, markdown]
  balance:
    --paper: [a4, letter]
    --out: []
  site:
    --only: []
    --out: []
    --jobs: []
  event:
    --paper: [a4, letter]
    --out: []
    --jobs: []
    --sides: [long-edge, short-edge, fold, fronts]
    --back-offset: []
    --ink: [colour, saver]
  export:
    --only: []
    --out: []
    --jobs: []
  calibrate:
    --out: []
    --back-offset: []
codes: [unreadable, encoding, empty-file, merge-conflict, tab-indent, unquoted-colon, cut-by-comment, duplicate-key,
  yaml-syntax, limit, missing-file, unread-file, newer-format, unknown-key, missing-key, wrong-type, wrong-choice,
  bad-value, bad-schema, bad-axis, bad-component, extension, bad-event, duplicate-id, unknown-variant, unresolved-reference,
  broken-link, typed-number, wrong-number, spoiler, marked-card, overflow, page-budget, does-not-fit, missing-glyph,
  missing-font, bad-asset, markdown, template, bad-css, typesetting, no-pango, bug, seat-range, ladder-rows, ladder-majority,
  ladder-contradicted, ladder-typed, triangle-start, triangle-thresholds, triangle-pairs, target-on-die, spread-rule,
  role-count, role-grades, role-commitments, role-stand-in, decision-count, option-names, option-target, option-outcomes,
  timeout-option, timeout-shortcut, specialty-known, holder-seated, holder-spread, chip-order, chip-unused, ending-reachable,
  mark-fragile, stalling-wins, option-dominated, source-missing, off-the-die, unknown-tier, move-schedule, gate-rule,
  no-deduction, blind-draw, cell-outvotes, role-shortage, clean-unreachable, payoff-unreachable, payoff-too-soon,
  ending-coverage, grade-coverage, hire-count, duplicate-hire, operator-count, gate-unreachable, human-costs, scene-count,
  missing-reason, missing-follow-up, video-evidence, missing-control, early-money, clue-mix, follow-up-mix, empty-bank,
  meeting-length, open-question, missing-answer, unasked-answer, decoy-lies, unknown-rule, unknown-section, tell-length,
  tell-clues, tell-position, tell-appearance]
packs: [malware-management/malware-management-bad-update-4-seats-a4.zip, malware-management/malware-management-bad-update-4-seats-letter.zip,
  malware-management/malware-management-bad-update-5-seats-a4.zip, malware-management/malware-management-bad-update-5-seats-letter.zip,
  malware-management/malware-management-bad-update-6-seats-a4.zip, malware-management/malware-management-bad-update-6-seats-letter.zip,
  malware-management/malware-management-bad-update-7-seats-a4.zip, malware-management/malware-management-bad-update-7-seats-letter.zip,
  malware-management/malware-management-bad-update-8-seats-a4.zip, malware-management/malware-management-bad-update-8-seats-letter.zip,
  malware-management/malware-management-cold-chain-4-seats-a4.zip, malware-management/malware-management-cold-chain-4-seats-letter.zip,
  malware-management/malware-management-cold-chain-5-seats-a4.zip, malware-management/malware-management-cold-chain-5-seats-letter.zip,
  malware-management/malware-management-cold-chain-6-seats-a4.zip, malware-management/malware-management-cold-chain-6-seats-letter.zip,
  malware-management/malware-management-cold-chain-7-seats-a4.zip, malware-management/malware-management-cold-chain-7-seats-letter.zip,
  malware-management/malware-management-cold-chain-8-seats-a4.zip, malware-management/malware-management-cold-chain-8-seats-letter.zip,
  night-watch/night-watch-a4.zip, night-watch/night-watch-letter.zip, stop-the-line/stop-the-line-dry-dock-company-a4.zip,
  stop-the-line/stop-the-line-dry-dock-company-letter.zip, stop-the-line/stop-the-line-dry-dock-comrades-a4.zip,
  stop-the-line/stop-the-line-dry-dock-comrades-letter.zip, stop-the-line/stop-the-line-dry-dock-both-a4.zip, stop-the-line/stop-the-line-dry-dock-both-letter.zip,
  stop-the-line/stop-the-line-night-release-company-a4.zip, stop-the-line/stop-the-line-night-release-company-letter.zip,
  stop-the-line/stop-the-line-night-release-comrades-a4.zip, stop-the-line/stop-the-line-night-release-comrades-letter.zip,
  stop-the-line/stop-the-line-night-release-both-a4.zip, stop-the-line/stop-the-line-night-release-both-letter.zip,
  stop-the-line/stop-the-line-winter-appeal-company-a4.zip, stop-the-line/stop-the-line-winter-appeal-company-letter.zip,
  stop-the-line/stop-the-line-winter-appeal-comrades-a4.zip, stop-the-line/stop-the-line-winter-appeal-comrades-letter.zip,
  stop-the-line/stop-the-line-winter-appeal-both-a4.zip, stop-the-line/stop-the-line-winter-appeal-both-letter.zip]
template_variables:
  malware-management:
    table: [arm_of, ballots, bands, chips, colours, earned_by, example, game, ink, kit, marks, odds, risks, roles,
      rules, rules_card, scenario, scenarios, schedule, seated, seating, spreading, table, ticked_by, tokens, track,
      used_by, variant]
    facilitator: [arm_of, ballots, bands, chips, colours, earned_by, example, game, guide, ink, kit, marks, odds,
      risks, roles, rules, rules_card, scenario, scenarios, schedule, seated, seating, spreading, table, ticked_by,
      tokens, track, used_by, variant]
  night-watch:
    table: [colours, game, ink, rules, variant]
    facilitator: [colours, game, ink, rules, variant]
  stop-the-line:
    table: [action_percent, call_tokens, case, cases, clue_cards, clue_count, colours, controls, decoys, endings,
      example, game, headcount, ink, markers, move, play_minutes, players, players_text, proof, question_slips,
      questions, role_cards, roles, rounds, rules, seatings, tier, variant]
    facilitator: [action_percent, badges, call_tokens, case, cases, cell_text, clue_cards, clue_count, colours,
      control_names, controls, decoys, draws, endings, example, facilitator_text, game, guide, headcount, ink, markers,
      move, play_minutes, players, players_text, proof, question_slips, questions, quick_reference, role_cards,
      roles, rounds, rounds_script, rules, seatings, tier, variant, vote_script]
extension:
  Balance: [endings, odds, strategies, method, left_out]
  Check: [code, severity, reason, needs, after, run]
  Content: []
  DataPath: []
  Extension: [checks, references, context, balance]
  Finding: [path, message, hint]
  Odds: [story, table, strategy, chances, error]
  Variant: []
  check: [code, needs, after, severity]
