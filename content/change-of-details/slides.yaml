# yaml-language-server: $schema=../../schemas/kit/slides.json
slides:
  - cover: true
    kicker: A discussion exercise
    title: ${game.title}
    icon: swap
    text: Nobody is being marked. We are here to find the gaps on paper, where they cost nothing.
  - {kicker: Welcome, title: What we are here to practise, icon: target, points: {from: story.objectives}}
  - kicker: Briefing
    title: {from: story.firm}
    icon: factory
    text: {from: briefing.lead}
    points: {from: briefing.blocks.0.figures, title: value, text: label, icon: dot}
  - {kicker: Briefing, title: Who is who, icon: people, points: {from: briefing.blocks.who.points}}
  - {kicker: Rules, title: How it works, icon: book, points: {from: briefing.blocks.how.points}}
  - kicker: Rules
    title: Ground rules
    icon: flag
    text: {from: briefing.blocks.ground-rules.text}
    ask: ["If this reminds you of something real, say so. The exercise stops."]
  - each: events.injects
    label: Card
    kicker: {from: item.time}
    title: {from: item.title}
    byline: {from: item.from}
    text: {from: item.text}
    ask: {from: item.ask}
  - kicker: Debrief
    title: You are yourselves again
    icon: speech
    points:
      - What was the earliest moment at which this could have been stopped?
      - What made that hard?
      - Suppose that email came to us this afternoon. What would happen?
    ask: ["Pick ${actions|words|plural:gap} to close. Each needs an owner in this room, a date and a way to tell that it works."]
