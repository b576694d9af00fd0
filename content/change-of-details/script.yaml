# yaml-language-server: $schema=../../schemas/kit/script.json
icon: swap
lead: >-
  For ${variant.seats} players and ${length} minutes. You keep time, play everyone outside the room, and read out what follows
  from each choice. Give no advice until the debrief.
sections:
  - title: Before they arrive
    blocks:
      - heading: What the table should learn
        points:
          - {icon: bank, title: Ring the bank first, text: The chance of getting money back falls by the hour.}
          - {icon: phone, title: Check by another route, text: A request cannot vouch for itself. Use a number that you already had.}
          - {icon: lens, title: Look for the rest, text: "One false payment may mean an open mailbox, and other victims."}
          - {icon: people, title: Mend the process, text: People who fear blame report late.}
      - heading: What really happened
        text: >-
          On 2 March someone in Accounts typed the shared mailbox’s password into a false page. A fraudster read the mail for
          nine days, then wrote as ${story.supplier} to ask for a change of bank details. Robin rang to confirm, but on the
          number in that email. Martin approved it in a hurry, and ${story.lost} left on Tuesday.


          Yesterday the same trick changed the record for ${story.haulier}. Both firms are in today’s payment run. Last night
          the fraudster wrote to 38 customers from the real mailbox. Nobody at Tollerby or Wexcombe is dishonest.

  - title: Set the table
    page_break: true
    blocks:
      - ticks:
          - Put a name tent and its role card at each seat. Where you can, give people a role that is not their own.
          - >-
            Put the [Briefing](component:briefing), the [Decision log](component:decision-log) and the
            [Board](component:board) in the middle, with a coin on the start of each track.
          - Look over the three exhibits. The reference file has a key to each, to read on screen.
          - Keep the event cards, the exhibits, the [Action plan](component:action-plan) and the desk cards by you, face down.
          - Ask the sponsor whether anyone here has been caught by a fraud like this. If so, speak to them beforehand.
        note: >-
          The story is set in ${story.country}, and is not legal advice. Find out how your client reports fraud to the
          police and a breach of personal data to its regulator. ${story.law}

  - title: Welcome
    minutes: ${session.welcome}
    steps:
      - cue: Open
        do: Note the time. The session takes ${length} minutes, and each decision has its own timer.
        say: >-
          Today you run ${story.firm}, and something has gone wrong with a payment. Nobody is being marked.
          If this reminds you of something real, say so, and we will stop.
      - cue: Roles
        do: See that each player has a role card. On a call, send each their own, which the play page can save.
        say: >-
          Read the Briefing, then turn over your role card. It holds facts that only you know. The table will need them,
          so speak up.
        then: Allow three minutes. Go round for names and roles, and ask for someone to keep the Decision log.
        show: briefing
      - cue: Begin
        say: >-
          Whoever a card is addressed to reads it aloud. Every choice has a price.
          Try to end with each track on the Board at ${safe} or more. I play everyone outside
          this room, so tell me whom you ring, and on what number. It is Thursday morning.
        then: >-
          Let them read, even where the play page says “Say”. For each call and record, see “The incident” in the
          [script](component:script).
        show: board
        go: timeline#missing

  - id: incident
    title: The incident
    minutes: ${session.incident}
    page_break: true
    lead: >-
      Keep this beside the [Timeline](component:timeline). If one voice fills the room, ask a quiet player what they know.
    blocks:
      - table:
          from: answers.answers
          columns:
            - {field: ask, title: If they…, width: 42}
            - {field: answer, title: Tell them}

  - id: money
    title: The money
    minutes: ${session.ending}
    lead: Stay on the [Timeline](component:timeline), from Wexcombe’s last call to an ending. Its sums are no forecast.

  - id: debrief
    title: Debrief
    page_break: true
    minutes: ${session.debrief}
    after_play: true
    lead: Take ${session.debrief} minutes, and keep at least half for the actions. If you are late, shorten the look back.
    steps:
      - cue: What happened
        say: >-
          A false page took the mailbox’s password. A fraudster read your mail, wrote as two suppliers, and answered when
          Robin rang to check. Then they wrote as you, to 38 schools. Nobody here was dishonest.
      - cue: Look back
        say: You are yourselves again. What was the earliest moment at which this could have been stopped? What made that hard?
        then: Say which choices were wise. If you kept ticks, name two things that you heard.
      - cue: Look at home
        do: Hand over the [Action plan](component:action-plan), and have someone read out its list.
        say: Suppose that email came to us this afternoon. Which of these have you seen happen here?
      - cue: Choose
        say: >-
          Pick ${actions|words|plural:gap} to close. Each needs an owner who is in this room, a date, and a way to tell
          that it works.
      - when: an action is “be more careful”
        say: What would we change, so that a tired person on a busy day still gets it right?
      - cue: Close
        do: Give out the desk cards.
        say: Before you go home, find our bank’s fraud line and write it on this card. Thank you.

  - title: Points to draw out
    after_play: true
    blocks:
      - table:
          from: lessons.lessons
          columns:
            - {field: moment, title: When, width: 24}
            - {field: gap, title: What went wrong}
            - {field: control, title: What would have stopped it}

  - title: Afterwards
    after_play: true
    blocks:
      - ticks:
          - Collect the exhibits, so that none is mistaken for the real thing.
          - Send the Action plan to its owners and the sponsor today, with the date of the next meeting.
          - Keep the Decision log and your notes as the record. Name roles in it, and not people.
          - Suggest that they take their last real change of bank details, and trace who checked it and how.
          - If anyone raised a real payment or email, make sure that the right person knows before you leave.
