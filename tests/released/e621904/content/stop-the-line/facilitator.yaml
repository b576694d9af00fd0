# yaml-language-server: $schema=../../schemas/stop-the-line/facilitator.json
case_card:
  lead: Keep this page covered. Speak of every hire in the same voice.
  costs: Read one out only after the operator is cut. Decoys have none.
  control:
    - {text: "Read it out on any cut. It names no hire.", only: {mode: [comrades]}}
    - {text: "Keep it for the debrief. The Company may cut on any control that fits a face-up clue.", only: {mode: [company, both]}}
  draws:
    - {among: decoys, title: "Which decoy?", text: "Use your second roll. If that hire has left, roll again.", only: {mode: [company]}}
    - {among: hires, title: "Which hire do you Pull?", text: "Roll again on any other number, or if that hire has left.", only: {mode: [comrades]}}

follow_ups:
  - only: {mode: [company, both]}
    text: >-
      On a successful Verify, read the verdict and then the line. **Confirmed** bears the hire out; **unconfirmed** does
      not. At a cut, accept any control listed for one of the suspect’s face-up clues.
  - only: {mode: [comrades]}
    text: >-
      Your Company never verifies, so keep these for the debrief: they show what one more check would have found.
      **Confirmed** bears the hire out; **unconfirmed** does not.

control_key:
  title: What each control means
  text: The players have the same list on the [controls menu](component:controls-menu). They need not use its exact words.

banks:
  lead:
    - only: {mode: [company]}
      text: >-
        The players write their own questions. Find the nearest one here, then look up its number in the
        [answer lines](component:answer-lines). If none is close, it is “not in the file”.
    - only: {mode: [comrades, both]}
      text: >-
        Ask one question from each bank, and tick it. Choose one that touches a face-up clue on the suspect, or else the
        first unticked. The columns give the true answers, so that you can count the cell’s lies. Never read them out.

answer_lines: >-
  Read the question, then the suspect’s line, exactly as printed. Use the same voice for every hire, and add nothing.

log:
  title: Round log
  lead: Fill in a row as you play each round. You will read it back in the debrief.

endings:
  lead: >-
    Read one ending, then one grade. If Payoff touched ${payoff.max} and the operator was not cut in that round, count it as
    ${payoff.max}. Then go to the [debrief replay](component:debrief-replay).

debrief:
  lead: The game is over, so nothing here is secret any longer. Work down the page.
  reveal:
    title: Name the operator
    do:
      - {text: "If the operator was not cut, take a last show of hands first.", only: {mode: [company, both]}}
      - {text: Read out who each hire really was.}
  replay:
    title: Replay what happened
    do:
      - {text: "Read the timeline, and finish on the control."}
  clues:
    title: Explain the clues
    do:
      - {text: "Go through the face-up clues in the order of your round log. Skip the rest unless someone asks."}
      - text: For the hire with most clues, also read the [follow-ups](component:follow-ups) that you never asked for.
        only: {mode: [comrades]}
  talk:
    title: Talk it over
    do:
      - {text: "Ask these in order, and let the quietest player answer first. Note any gap that they name."}
  questions:
    - {text: "When did you first feel sure, and what had you checked by then?", only: {mode: [company, both]}}
    - {text: "Cell: which record or control worried you most, and which answer did you lie about?", only: {mode: [comrades, both]}}
    - {text: "This Company counted clues and never checked one. Whom did that put at risk?", only: {mode: [comrades]}}
  act:
    title: Turn it into action
    do:
      - text: >-
          Have the players tick the controls that they really have on the [controls menu](component:controls-menu). Then fill
          in the [action sheet](component:action-sheet) together. Do not finish until every action has an owner and a date.
