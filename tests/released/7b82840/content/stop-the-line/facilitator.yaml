# yaml-language-server: $schema=../../schemas/stop-the-line/facilitator.json
# The case card, the checks and the replay read the same in every mode, so each is typeset once for a solution.
case_card:
  lead: Keep this covered, beside the [Vote Script](component:vote-script).
  meeting:
    - text: Read out nothing until it says so.
  costs: Only the operator has them.
  control:
    - text: It is grounds against any suspect.
  banks:
    - text: >-
        The questions overleaf come from these. You need this side only if a cell plays and the suspect has no question in
        some bank. Ask the first, and count this answer as true:

follow_ups:
  - text: If players Verify, read the verdict and then the line. Otherwise these wait for the debrief.

register:
  lead: >-
    For looking up, not for preparing. RULED is settled. DEFAULT can be tuned. PROPOSED rules fill gaps: they are
    model-written, and have not been playtested with people.

endings:
  lead: >-
    Read one ending, then one grade. If Payoff touched ${payoff.max} and the operator was not cut in that round, count
    it as ${payoff.max}.
  grades:
    - {text: "First take ${call.exposure} off Exposure for each call that the cell made: count its spent tokens.", only: {mode: [comrades, both]}}
    - {text: "After the grade, run the [debrief replay](component:debrief-replay).", only: {mode: [company, both]}}
    - {text: "After the grade, turn over for the debrief, **Change sides**.", only: {mode: [comrades]}}

debrief:
  lead: The game is over, so nothing here is secret any longer. Work down the page.
  reveal:
    title: Name the operator
    do:
      - text: If any player does not yet know the operator, take a last show of hands first. The case card marks their lie.
  replay:
    title: Replay what happened
    do:
      - {text: "Read the timeline, who would have been hurt, and the control."}
  clues:
    title: Explain the clues
    do:
      - text: Explain the clues that the table argued over. Their checks are on the back of the round transitions.
  talk:
    title: Talk it over
    do:
      - {text: "Ask these in order, and let the quietest player answer first. If a cell played, first ask it which control it feared most."}
  questions:
    - text: ${players_text.debrief.0}
    - text: ${players_text.debrief.1}
  act:
    title: Turn it into action
    do:
      - text: >-
          Have the players tick the controls that they really have on the [controls menu](component:controls-menu).
          Then fill in the [action sheet](component:action-sheet) together. Do not finish until every action has an
          owner and a date. Afterwards, fill in the after-action report and send out the feedback form.
