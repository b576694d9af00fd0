# yaml-language-server: $schema=../../schemas/kit/slides.json
slides:
  - cover: true
    kicker: Stop the Line
    title: {from: case.title}
    icon: id-card
    text: {from: case.summary}
  - kicker: Welcome
    title: What we are here to practise
    icon: target
    points: {from: case.objectives}
    ask: {from: players_text.briefing.ground_rule.text}
  - {kicker: Briefing, title: {from: case.organisation}, icon: briefcase, text: {from: case.briefing}}
  - kicker: Briefing
    title: "The hires, and the two sides"
    icon: swap
    text: {from: players_text.briefing.premise}
    points: {from: players_text.briefing.aims, title: title, text: text}
  - each: case.hires
    label: Hire
    kicker: {from: item.role}
    title: {from: item.name}
    icon: person
    text: {from: item.profile}
    points: {from: item.facts, title: label, text: value, icon: dot}
  - kicker: Rules
    title: {from: players_text.reference.round.title}
    icon: clock
    text: {from: players_text.reference.round.lead}
    points: {from: players_text.reference.round.steps}
    only: {mode: [company, both]}
  - kicker: Rules
    title: {from: players_text.reference.actions.title}
    icon: die
    text: {from: players_text.reference.actions.lead}
    points: {from: players_text.reference.actions.steps}
    only: {mode: [company, both]}
  - kicker: Rules
    title: {from: players_text.reference.finding.title}
    icon: lens
    points: {from: players_text.reference.finding.steps}
    only: {mode: [company, both]}
  - kicker: Rules
    title: {from: players_text.reference.call.title}
    icon: megaphone
    text: {from: players_text.reference.call.lead}
    points: {from: players_text.reference.call.steps}
    only: {mode: [company, both]}
  - kicker: Rules
    title: {from: players_text.reference.gate.title}
    icon: scales
    text: A cut needs ${gate.clues|words|plural:revealed clue} on the suspect. The Player reference says which kinds.
    ask: {from: players_text.reference.gate.note}
    only: {mode: [company, both]}
  - kicker: Rules
    title: Your move
    icon: mask
    points:
      - {title: Choose, text: "Each round, agree on one move card and show it to the Incident Master."}
      - {title: Gain, text: "Payoff goes up by ${move.payoffs|or}."}
      - {title: Leave a trace, text: "A clue surfaces. The bigger the move, the likelier it is your operator’s."}
    ask: [Your Cell brief has the rest.]
    only: {mode: [comrades]}
  - kicker: Stage 1
    title: The first records
    icon: calendar
    points:
      - "${rounds_per_stage|words|capital|plural:round}, in about ${stage_minutes|plural:minute}."
      - "Money clues open in stage ${gate.money_from_stage}."
      - "A record that looks odd may have an honest reason."
    ask: ["Say “stop the line” at any moment. Each table has ${call.per_stage|words|plural:call} in this stage."]
  - kicker: Stage 2
    title: The picture builds
    icon: calendar
    points:
      - "${rounds_per_stage|words|capital|plural:round}, in about ${stage_minutes|plural:minute}."
      - "What has been checked, and what is only suspected?"
      - "The cell wins if Payoff reaches ${payoff.max}."
    ask: ["Say “stop the line” at any moment. Each table has ${call.per_stage|words|plural:call} in this stage."]
  - kicker: Stage 3
    title: Time runs short
    icon: calendar
    points:
      - "${rounds_per_stage|words|capital|plural:round}, in about ${stage_minutes|plural:minute}."
      - "A cut needs ${gate.clues|words|plural:revealed clue} on the suspect."
      - "Sack an innocent person and the Company cannot win."
    ask: ["Say “stop the line” at any moment. Each table has ${call.per_stage|words|plural:call} in this stage."]
  - {cover: true, kicker: The case closes, title: Who was it?, icon: mask}
  - kicker: Debrief
    title: You are yourselves again
    icon: speech
    points:
      - Which record mattered most, and which looked worse than it was?
      - When did a hunch stand in for evidence?
      - Which of the controls do we really have?
    ask: ["Who can stop the line here, and how do they do it?"]
