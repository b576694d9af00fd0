# yaml-language-server: $schema=../../schemas/kit/slides.json
slides:
  - cover: true
    kicker: ${game.title}
    title: {from: story.title}
    icon: calendar
    text: Nobody is being marked, and you need not know about computers.
  - kicker: Briefing
    title: {from: story.briefing.subtitle}
    icon: pin
    text: {from: story.briefing.lead}
  - {kicker: Briefing, title: Good to know, icon: book, points: {from: story.briefing.blocks.facts.points}}
  - {kicker: Briefing, title: Speak for, icon: people, points: {from: story.briefing.blocks.parts.points}}
  - {kicker: Rules, title: On each card, icon: cards, points: {from: board.blocks.how.points}, ask: {from: board.lead}}
  - each: story.incident.injects
    label: Card
    kicker: {from: item.time}
    title: {from: item.title}
    byline: {from: item.from}
    text: {from: item.text}
  - kicker: Debrief
    title: You are yourselves again
    icon: speech
    points:
      - Which choice was hardest, and what did you wish you knew?
      - Suppose that this began here tomorrow. What would happen?
    ask: ["Pick ${actions|words|plural:thing} to change. Each needs someone in this room, and a date."]
