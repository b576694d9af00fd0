# yaml-language-server: $schema=../../schemas/kit/script.json
lead: >-
  This is the debrief for Comrades mode. The players have hidden an operator, and now they take the defenders’ seats.
  Keep the [controls menu](component:controls-menu) mid-table.

sections:
  - id: who-paid
    number: 1
    title: Who paid for it
    after_play: true
    steps:
      - cue: Leave the cell
        say: The game is over, and you are no longer the cell. Here is what it did to other people.
        then: Read parts 1 and 2 of the [debrief replay](component:debrief-replay). Then come back here.
      - cue: The decoys
        id: decoys
        say: My Company accused whoever had most clues. How did you turn that against an innocent person?

  - id: the-controls
    number: 2
    title: What would have stopped you
    after_play: true
    steps:
      - cue: Look back
        do: For each of the operator’s face-up clues, have them ring the control that would break the cover story.
      - cue: The controls
        id: controls
        say: Which control would you most have feared, and why?
      - cue: The checks
        id: checks
        say: My Company counted clues, and checked none of your answers. What if it had?
        then: Read the operator’s failed checks, from the [case card](component:case-card).

  - id: change-sides
    number: 3
    title: Now defend
    after_play: true
    steps:
      - cue: Bring it home
        id: home
        say: Which of the ringed controls does your own organisation lack, or skip when it is busy?
      - cue: Agree actions
        do: >-
          Add to the [action sheet](component:action-sheet) together, starting with those controls. Do not finish until
          every action has an owner and a date. Afterwards, fill in the after-action report and send out the feedback form.
