# yaml-language-server: $schema=../../schemas/stop-the-line/facilitator.json
case_card:
  lead: Keep this covered.
  meeting:
    - only: {mode: [company]}
      text: Find the question under the suspect. Read its code, then it and its answer. If it is not there, try the banks overleaf.
    - only: {mode: [both]}
      text: >-
        Ask one question from each bank, with its clue’s code. Take the first not yet asked, unchecked if you can. Read out
        no answer: the cell must give the yes or no shown, or drop its lie.
    - only: {mode: [comrades]}
      text: Ask one question from each bank. Take the first not yet asked. Leave the answers to the cell.
  costs: Read one out only when a script says so. Decoys have none.
  control:
    - {text: "Read it out on any cut. It names no hire.", only: {mode: [comrades]}}
  banks:
    - only: {mode: [company]}
      text: >-
        For a question here that is not under the suspect overleaf, give the stock answer. Anything else is “not in the
        file”.
    - only: {mode: [comrades, both]}
      text: Use these only if the suspect has no question overleaf in some bank. The true answer is then yes.

follow_ups:
  - only: {mode: [company, both]}
    text: On a Verify, read the verdict and then the line. Video cannot be verified.
  - only: {mode: [comrades]}
    text: Your Company never verifies. In the debrief, these show what a check would have found.

register:
  lead: >-
    For looking up, not for preparing. RULED is settled. DEFAULT can be tuned. PROPOSED rules fill gaps: they are
    model-written, and have not been playtested with people.

endings:
  lead: >-
    Read one ending, then one grade. If Payoff touched ${payoff.max} and the operator was not cut in that round, count it as
    ${payoff.max}. Then run the [debrief replay](component:debrief-replay).
  grades:
    - {text: "First take ${call.exposure} off Exposure for each call that the cell made: count its spent tokens.", only: {mode: [comrades, both]}}

debrief:
  lead: The game is over, so nothing here is secret any longer. Work down the page.
  reveal:
    title: Name the operator
    do:
      - {text: "If the operator was not cut, take a last show of hands first.", only: {mode: [company, both]}}
  replay:
    title: Replay what happened
    do:
      - {text: "Read the timeline, who would have been hurt, and the control."}
  clues:
    title: Explain the clues
    do:
      - {text: "Explain the clues that the table argued over. Skip the rest unless someone asks."}
      - text: Read the operator’s [follow-ups](component:round-transitions), which your Company never asked for.
        only: {mode: [comrades]}
  talk:
    title: Talk it over
    do:
      - {text: "Ask these in order, and let the quietest player answer first."}
  questions:
    - {text: "When did you first feel sure, and what had you checked by then?", only: {mode: [company, both]}}
    - {text: "Cell: which record or question worried you most?", only: {mode: [comrades, both]}}
    - {text: "This Company counted clues and never checked one. Whom did that put at risk?", only: {mode: [comrades]}}
  act:
    title: Turn it into action
    do:
      - text: >-
          Have the players tick the controls that they really have on the [controls menu](component:controls-menu). Then fill
          in the [action sheet](component:action-sheet) together. Do not finish until every action has an owner and a date.
