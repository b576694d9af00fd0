# yaml-language-server: $schema=../../schemas/kit/slides.json
slides:
  - cover: true
    kicker: ${game.title}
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
    title: Your move†
    icon: mask
    points:
      - {title: Choose, text: "Each round, show the Incident Master a move card, and point to a decoy."}
      - {title: Gain, text: "Payoff goes up by ${move.payoffs|or}."}
      - {title: Leave a trace, text: "A clue surfaces. The bigger the move, the likelier it is your operator’s."}
      - {title: Answer for them, text: "At tier ${tier.last}, the Company accuses the hire with most clues."}
    only: {mode: [comrades]}
  - kicker: Rules
    title: {from: players_text.reference.gate.title}
    icon: scales
    text: >-
      A cut needs ${gate.clues|words|plural:revealed clue} on the suspect, including both of these. Video never
      counts.
    points:
      - {icon: clipboard, title: Process or device, text: Open from the start.}
      - {icon: banknote, title: Money, text: "Open from stage ${gate.money_from_stage}."}
    ask: ["Cut the operator, and Payoff freezes. The Company wins only if it cuts nobody else.†"]
  - each: case.scenes
    label: Stage
    title: {from: item.title}
    icon: calendar
    text: {from: item.text}
    ask: ["Say “stop the line” at any moment. Each table has ${call.per_stage|words|plural:call} in this stage."]
  - kicker: Debrief
    title: What happened at the table?
    icon: mask
    points: {from: players_text.debrief}
    only: {mode: [company, both]}
  - kicker: Debrief
    title: Change sides
    icon: swap
    points:
      - ${cell_debrief.sections.who-paid.steps.decoys.say}
      - ${cell_debrief.sections.the-controls.steps.controls.say}
      - ${cell_debrief.sections.the-controls.steps.checks.say}
      - ${cell_debrief.sections.change-sides.steps.home.say}
    only: {mode: [comrades]}
  - kicker: Debrief
    title: And in your own organisation?
    icon: speech
    points: {from: case.talking_points}
    ask: ["Who can stop the line here, and how do they do it?"]
    only: {mode: [company, both]}
