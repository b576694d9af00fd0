# The public surface of release 7b82840, which holds all that e621904 had. Later releases may only add to it.
commands:
  init: {}
  new:
    --extends: []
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
    --language: []
  serve:
    --port: []
    --out: []
    --language: []
  diff:
    --only: []
    --paper: [a4, letter]
    --out: []
    --jobs: []
    --format: [text, markdown]
    --language: []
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
    --language: []
  export:
    --only: []
    --out: []
    --jobs: []
    --language: []
  calibrate:
    --out: []
    --back-offset: []
    --language: []
  translate: {}
  upgrade: {}
codes: [unreadable, encoding, empty-file, merge-conflict, tab-indent, unquoted-colon, cut-by-comment, duplicate-key,
  yaml-syntax, bad-spreadsheet, limit, missing-file, idle-waiver, unread-file, newer-format, unknown-key, missing-key,
  wrong-type, wrong-choice, bad-value, bad-schema, bad-axis, bad-component, extension, bad-secret, bad-edition,
  stale-override, bad-expression, bad-translation, untranslated, bad-event, spoiler, marked-card, overflow, contrast,
  missing-style, text-order, page-budget, does-not-fit, missing-glyph, missing-font, bad-asset, markdown, broken-link,
  unresolved-reference, template, bad-css, typesetting, no-pango, bug, duplicate-id, unknown-variant, near-reference,
  typed-number, wrong-number, empty-deck, deal, untested-objective, seat-range, ladder-rows, ladder-majority, ladder-contradicted,
  ladder-typed, triangle-start, triangle-thresholds, triangle-pairs, target-on-die, spread-rule, role-count, role-grades,
  role-commitments, role-stand-in, decision-count, option-names, option-target, option-outcomes, timeout-option,
  timeout-shortcut, amount-steps, specialty-known, holder-seated, holder-spread, seat-idle, chip-order, chip-unused,
  ending-reachable, mark-fragile, stalling-wins, option-dominated, source-missing, off-the-die, move-risk, unknown-tier,
  move-schedule, gate-rule, no-deduction, blind-draw, cell-outvotes, role-shortage, clean-unreachable, payoff-unreachable,
  payoff-too-soon, ending-coverage, grade-coverage, wrongful-win, hire-count, duplicate-hire, operator-count, version-count,
  solution-clues, gate-unreachable, human-costs, scene-count, missing-reason, missing-follow-up, video-evidence,
  missing-control, early-money, clue-mix, follow-up-mix, empty-bank, meeting-length, open-question, open-answer,
  unknown-question, missing-question, missing-answer, unasked-answer, decoy-lies, cover-story, unknown-rule, unknown-section,
  tell-length, tell-clues, tell-position, tell-appearance]
packs: [change-of-details/change-of-details-3-seats-a4.zip, change-of-details/change-of-details-3-seats-letter.zip,
  change-of-details/change-of-details-4-seats-a4.zip, change-of-details/change-of-details-4-seats-letter.zip, change-of-details/change-of-details-5-seats-a4.zip,
  change-of-details/change-of-details-5-seats-letter.zip, change-of-details/change-of-details-6-seats-a4.zip, change-of-details/change-of-details-6-seats-letter.zip,
  change-of-details/change-of-details-7-seats-a4.zip, change-of-details/change-of-details-7-seats-letter.zip, change-of-details/change-of-details-8-seats-a4.zip,
  change-of-details/change-of-details-8-seats-letter.zip, malware-management/malware-management-bad-update-4-seats-a4.zip,
  malware-management/malware-management-bad-update-4-seats-letter.zip, malware-management/malware-management-bad-update-5-seats-a4.zip,
  malware-management/malware-management-bad-update-5-seats-letter.zip, malware-management/malware-management-bad-update-6-seats-a4.zip,
  malware-management/malware-management-bad-update-6-seats-letter.zip, malware-management/malware-management-bad-update-7-seats-a4.zip,
  malware-management/malware-management-bad-update-7-seats-letter.zip, malware-management/malware-management-bad-update-8-seats-a4.zip,
  malware-management/malware-management-bad-update-8-seats-letter.zip, malware-management/malware-management-cold-chain-4-seats-a4.zip,
  malware-management/malware-management-cold-chain-4-seats-letter.zip, malware-management/malware-management-cold-chain-5-seats-a4.zip,
  malware-management/malware-management-cold-chain-5-seats-letter.zip, malware-management/malware-management-cold-chain-6-seats-a4.zip,
  malware-management/malware-management-cold-chain-6-seats-letter.zip, malware-management/malware-management-cold-chain-7-seats-a4.zip,
  malware-management/malware-management-cold-chain-7-seats-letter.zip, malware-management/malware-management-cold-chain-8-seats-a4.zip,
  malware-management/malware-management-cold-chain-8-seats-letter.zip, malware-management-hour/malware-management-hour-cold-chain-4-seats-a4.zip,
  malware-management-hour/malware-management-hour-cold-chain-4-seats-letter.zip, malware-management-hour/malware-management-hour-cold-chain-5-seats-a4.zip,
  malware-management-hour/malware-management-hour-cold-chain-5-seats-letter.zip, night-watch/night-watch-a4.zip,
  night-watch/night-watch-letter.zip, stop-the-line/stop-the-line-dry-dock-company-a4.zip, stop-the-line/stop-the-line-dry-dock-company-letter.zip,
  stop-the-line/stop-the-line-dry-dock-comrades-a4.zip, stop-the-line/stop-the-line-dry-dock-comrades-letter.zip,
  stop-the-line/stop-the-line-dry-dock-both-a4.zip, stop-the-line/stop-the-line-dry-dock-both-letter.zip, stop-the-line/stop-the-line-night-release-company-a4.zip,
  stop-the-line/stop-the-line-night-release-company-letter.zip, stop-the-line/stop-the-line-night-release-comrades-a4.zip,
  stop-the-line/stop-the-line-night-release-comrades-letter.zip, stop-the-line/stop-the-line-night-release-both-a4.zip,
  stop-the-line/stop-the-line-night-release-both-letter.zip, stop-the-line/stop-the-line-winter-appeal-company-a4.zip,
  stop-the-line/stop-the-line-winter-appeal-company-letter.zip, stop-the-line/stop-the-line-winter-appeal-comrades-a4.zip,
  stop-the-line/stop-the-line-winter-appeal-comrades-letter.zip, stop-the-line/stop-the-line-winter-appeal-both-a4.zip,
  stop-the-line/stop-the-line-winter-appeal-both-letter.zip]
extension:
  NUMBER_WORDS: []
  Balance: [endings, odds, strategies, method, left_out, measures]
  Check: [code, severity, reason, needs, after, run, needs_sound_game, reads_english]
  Content: []
  DataPath: []
  Extension: [checks, references, context, balance]
  Finding: [path, message, hint, quoting]
  Measure: [name, value, target]
  Odds: [story, table, strategy, chances, error]
  Variant: []
  check: [code, needs, after, severity, needs_sound_game, reads_english]
  listed: [items, last]
  suggest: [wrong, choices]
  walk: [data]
# What the templates saved in e621904/ can use.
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
