# yaml-language-server: $schema=../../schemas/kit/script.json
icon: calendar
subtitle: ${story.title}
sections:
  - title: Before they arrive
    blocks:
      - text: >-
          You read aloud, keep time and take no side. Lay out the [Briefing](component:briefing) and the
          [Board](component:board), and keep the rest by you, face down. What really happened is in the debrief.
      - heading: How to run a card
        points:
          - title: Find it on the Timeline
            text: If it opens with “If”, check that first. Hand it over, and do what any boxes under its text say.
          - title: Let them choose
            text: Start the timer, and give no advice. For an idea of their own, ask which letter is nearest.
          - title: Read what follows
            text: It is beside their letter. For “Roll a d6”, a player rolls the die. Read no other option’s outcome.
          - title: Move on
            text: Circle their letter, and move the coins as its boxes say. Follow the arrow.
        note: The story is set in ${law.country}, and is not legal advice. Your own country’s deadlines may differ.

  - title: Welcome
    minutes: ${session.welcome}
    steps:
      - id: open
        say: >-
          For ${length} minutes we are going to practise a bad week, while it costs nothing. Nobody is being marked, and you need
          not know about computers. If it reminds you of something real, say so, and we will stop. ${story.take_care}
      - id: scene
        say: ${story.briefing.lead}
        then: Have a player read out “Good to know”. Share out the parts under “Speak for”, doubling up if need be. On a screen, scroll down to these, and later to the last track.
        show: briefing
      - id: begin
        say: >-
          Each card is a decision. Read it aloud, and take ${talk|words|plural:minute} to pick a letter. I tell you what follows.
          Every choice has a price, on these three tracks. Try to end with each at ${safe} or more.
        then: >-
          Have a player read out what each track on the [Board](component:board) means. In play, answer questions from “The story”
          in the [Script](component:script). Let a player read each card, even where the play page says “Say”.
        show: board
        go: timeline#first

  - title: The story
    minutes: ${session.story}
    page_break: true
    lead: Keep this beside the [Timeline](component:timeline). For any other question, say “nobody knows yet”.
    blocks:
      - table:
          from: story.answers
          columns:
            - {field: ask, title: If they ask about…, width: 36}
            - {field: answer, title: Tell them}

  - id: debrief
    title: Debrief
    minutes: ${session.debrief}
    after_play: true
    lead: Take ${session.debrief} minutes, and keep half for the actions.
    steps:
      - {cue: What really happened, say: "${story.truth}"}
      - cue: Look back
        say: You are yourselves again. Which choice was hardest, and what did you wish you knew?
        then: Pick two or three cards that they played. Read out each one’s note for the debrief, and let them answer.
      - when: a wise choice went badly
        say: That was luck, and no mistake of yours. A wise choice only improves the odds.
      - cue: Look at home
        do: Hand over the [Action plan](component:action-plan), and have someone read out its first table.
        say: Suppose that this began here tomorrow. Which of these are true of us?
      - cue: Choose
        say: Pick ${actions|words|plural:thing} to change. Each needs someone in this room, and a date.
      - when: an action is “be more careful”
        say: What would we change, so that a tired person on a busy day still gets it right?
      - cue: Close
        say: Who will fill in the telephone numbers this week, and when shall we meet to check? Thank you.
        then: Collect the exhibits, so that none is taken for real. The [After-action report](component:after-action-report) is there if you need a record.
