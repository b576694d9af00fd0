# yaml-language-server: $schema=../../schemas/stop-the-line/facilitator.json
# The case card and the replay have the same words in every mode, so that modes can share their typesetting.
case_card:
  lead: Keep this flat and hidden. This side is for a Verify,† and the other for a call. († marks a proposed rule.)
  meeting: Read from this only when the [Vote Script](component:vote-script) says so. Never say which answer is the lie.†
  other_controls: or any that plainly fits
  costs: Only the operator has them. A fact on their cards will also do.
  control: When you play the Company, read it out as you cut.
  parts: {operator: the operator, decoy: a decoy}
  no_costs: none, as they are a decoy.
  no_line: Not in the file

banks: >-
  Every prepared line answers one of these. Offer them to players who are stuck for a question.† If the case card has
  none of the suspect’s in some bank, ask a cell the first one here.†

register:
  lead: >-
    For looking up, not for preparing. RULED is settled. DEFAULT can be tuned. PROPOSED rules carry † on the other
    pages. They fill gaps, are model-written, and have not been playtested with people.

debrief:
  lead: The game is over, so nothing here is secret any longer. Work down the page.
  reveal:
    title: Name the operator
    do:
      - text: Read each hire’s story, and then the lie in the operator’s prepared answers.
  replay:
    title: Replay what happened
    do:
      - {text: "Read the timeline, who would have been hurt, and the control."}
  clues:
    title: Explain the clues
    do:
      - text: Explain the clues that the table argued over. Their checks are on the case card.
  talk:
    title: Talk it over
    do:
      - {text: "Ask these in order, and let the quietest player answer first. If a cell played, first ask it which control it feared most."}
  act:
    title: Turn it into action
    do:
      - text: >-
          Have the players tick the controls that they really have on the [controls menu](component:controls-menu).
          Then fill in the [action sheet](component:action-sheet) together. Do not finish until every action has an
          owner and a date. Afterwards, fill in the after-action report and send out the feedback form.
