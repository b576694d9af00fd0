# yaml-language-server: $schema=../../schemas/stop-the-line/script.json
intro: >-
  This is the debrief for Comrades mode. The players have hidden an operator, and now they take the defenders’ seats.
  Keep the [controls menu](component:controls-menu) mid-table.

sections:
  - id: who-paid
    number: 1
    title: Who paid for it
    steps:
      - cue: Leave the cell
        say: The game is over, and you are no longer the cell. Here is what it did to other people.
        then: >-
          Read parts 1 and 2 of the [debrief replay](component:debrief-replay), with no show of hands. Then come back
          here.
      - cue: The decoys
        id: decoys
        say: My Company accused whoever had most clues. How did you turn that against an innocent person?

  - id: the-controls
    number: 2
    title: What would have stopped you
    steps:
      - cue: Look back
        do: >-
          Have the controls that they ringed read out. If there are none, they ring one for each of the operator’s
          face-up clues now.
      - cue: The controls
        id: controls
        say: Which control did you most fear, and which story would it have broken?
      - cue: The checks
        id: checks
        say: My Company checked one answer in ${meeting.questions|words}. What if it had checked them all?
        then: Read the operator’s failed checks, from the back of the [round transitions](component:round-transitions).

  - id: change-sides
    number: 3
    title: Now defend
    steps:
      - cue: Bring it home
        id: home
        say: Which of the ringed controls does your own organisation lack, or skip when it is busy?
      - cue: Agree actions
        do: >-
          Add to the [action sheet](component:action-sheet) together, starting with those controls. Do not finish until
          every action has an owner and a date. Afterwards, fill in the after-action report and send out the feedback form.
