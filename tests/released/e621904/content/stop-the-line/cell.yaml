# yaml-language-server: $schema=../../schemas/stop-the-line/cell.json
aim: >-
  **You win when a round ends in which Payoff touched ${payoff.max}**, unless the operator was cut. If the last round ends
  short of that, nobody wins.
rules:
  - title: Each round
    icon: clock
    text: >-
      Show the Incident Master one move card, and point to a decoy above. Payoff rises, then a hidden roll turns over a
      clue: the operator’s or that decoy’s. You get the card back.
  - title: What gets a hire cut
    icon: cut
    text: >-
      A cut needs ${gate.clues|words|plural:revealed clue} on one hire, process (or device) and money. Every hire gets a money
      clue when stage ${gate.money_from_stage} opens. Nobody can be cut before that.
  - title: How the Company thinks
    icon: shield
    only: {mode: [comrades]}
    text: >-
      Each round it rolls ${action.target}+ to turn a random hire’s clue and raise the tier. At ${tier.last} it accuses the
      hire with most clues, and cuts if it can. If the lead is tied after ${tie_wait_rounds|words|plural:round} of a stage,
      it draws blind.
  - title: How the Company checks
    icon: shield
    only: {mode: [both]}
    text: >-
      Each round it may turn over a clue or verify one. Checks go badly for your operator, so draw its eye to a decoy.
      Face-up clues are public: go and read them.
  - title: Stopping the line
    icon: cord
    only: {mode: [comrades]}
    text: >-
      Each side has ${call.per_stage|words|plural:call} in each stage: Payoff ${call.payoff|signed}, Exposure
      ${call.exposure|signed}. On your call you vote alone, and the Company cuts only if you pick the hire with more clues
      than any other.
  - title: Stopping the line
    icon: cord
    only: {mode: [both]}
    text: >-
      Each table has ${call.per_stage|words|plural:call} in each stage: Payoff ${call.payoff|signed}, Exposure
      ${call.exposure|signed}. You vote on every call, and may point at a decoy. Only the Company can cut.
  - title: In a meeting
    icon: speech
    text: >-
      You answer ${meeting.questions|words|plural:question} for the suspect, whoever it is, from the true answers. Confer,
      argue and deflect, then say yes or no. You may tell ${lies_per_meeting|words|plural:lie}.
  - title: If a decoy is cut
    icon: warning
    text: >-
      Exposure goes up ${wrongful.exposure}, the tier drops to ${tier.first}, and the stage ends. Its unplayed rounds are
      lost to you too. In stage ${stages} the case ends.
moves:
  lie-low: Do the job, keep the hours and ask for nothing. Let them look at someone else.
  work: Draw the pay and settle in. Every ordinary day leaves a record somewhere.
  push: Take all you can while the door is open. Somebody is likely to notice.
move_use: Show this to the Incident Master alone, then take it back.
answers: >-
  Keep this covered. In a meeting, find the question and read across to the suspect. Yes is always the reassuring answer.
  You may tell **${lies_per_meeting|words|plural:lie}** in each meeting, and the other answers must be true.
