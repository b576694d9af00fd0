# yaml-language-server: $schema=../../schemas/kit/script.json
icon: swap
lead: >-
  For ${variant.seats} players and ${length} minutes. You keep time, play everyone outside the room, and ask questions.
  Give no answers until the ending.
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
      - heading: Set the table
        ticks:
          - Put a name tent and its role card at each seat. Where you can, give people a role that is not their own.
          - Put the [Briefing](component:briefing) and the [Decision log](component:decision-log) in the middle.
          - Look over the three exhibits. The reference file has a key to each, to read on screen.
          - Keep the event cards, the exhibits, the [Action plan](component:action-plan) and the desk cards by you, face down.
          - Ask the sponsor whether anyone here has been caught by a fraud like this. If so, speak to them beforehand.
        note: >-
          The story is set in the United Kingdom, and is not legal advice. Find out how your client reports fraud to the
          police and a breach of personal data to its regulator. Under UK data protection law, a breach that is likely to put
          people at risk must be reported within 72 hours of its discovery.

  - title: Welcome
    minutes: ${session.welcome}
    page_break: true
    steps:
      - cue: Open
        do: Start your clock.
        say: >-
          For the next half hour you run ${story.firm}, and something has gone wrong with a payment. Nobody is being marked.
          We are here to find the gaps on paper, where they cost nothing. If this reminds you of something real, say so, and we will stop.
      - cue: Roles
        say: >-
          Read the Briefing, then turn over your role card. It holds facts that only you know. The table will need them,
          so speak up.
        then: Allow two minutes. Go round for names and roles, and ask for someone to keep the Decision log.
      - cue: Begin
        say: >-
          I will hand you cards as the day goes on. I also play everyone outside this room, so tell me whom you ring, and
          on what number. It is ten past nine on Thursday.
        next: Run the cards from the [Timeline](component:timeline). Keep this page beside it.

  - title: The incident
    minutes: ${session.incident}
    lead: Use these rows whenever they apply. If a question is not covered, say “nobody knows yet”, and have them log it.
    steps:
      - when: they ring the bank’s fraud line
        cue: The bank
        say: We will ask the other bank to freeze what is left. I can promise nothing. We will never ask you to move money.
      - when: they ring it about the caller on card 5
        say: That was not us. Your account is safe as long as you move nothing.
      - cue: Suppliers
        when: they use a number held from before
        do: Wexcombe and Darrow have not changed banks. Pellow has. All are glad to be asked.
      - when: they use the email’s number, or the ledger’s
        do: For Wexcombe and Darrow, both now reach the fraudster.
        say: Yes, the new account is quite right. The money is just slow to show. There is no need to trouble the bank.
      - cue: Officials
        when: they ring the police or the insurer
        say: Here is your reference. Have you rung your bank? Keep every message and log, and write down what you do.
      - cue: The table
        when: they hunt for a culprit
        say: Suppose that a careful stranger had sat in that chair, with that procedure. What would they have done?
      - when: one voice fills the room
        say: "[Quiet player], is there anything on your card that bears on this?"
      - when: they finish a card early
        say: It is Saturday, and the person who would do that is away. Who does it now?

  - title: The money
    minutes: ${session.ending}
    page_break: true
    lead: Read the rows that match your notes. The sums belong to the story, and are no forecast of a real recovery.
    steps:
      - cue: The bank
        when: rung on card 1
        say: It is two weeks later. Because you rang at once, the bank froze ${story.frozen_early} of the ${story.lost}.
      - when: rung on card 2 or 3
        say: It is two weeks later. Most of the money moved on that Thursday morning. The bank froze ${story.frozen_late}.
      - when: rung later, or never
        say: It is two weeks later. The account was emptied by lunchtime that Thursday. All ${story.lost} has gone.
      - cue: The run
        when: both were held
        say: You held the payments to Wexcombe and Darrow. Both would have gone to the fraudster.
      - when: either was sent
        say: Wexcombe’s ${story.next_timber} and Darrow’s ${story.next_haulage} were both bound for the fraudster. What you sent is lost.
      - cue: The caller
        when: they moved money
        say: The caller was the fraudster. The real bank stopped that transfer, with minutes to spare.
      - when: they did not
        say: The helpful caller was the fraudster, and got nothing.
      - cue: The schools
        when: all were warned
        say: Three schools were about to pay the false account. Your calls reached them first.
      - when: they were not
        say: Two schools paid the false account. They want to know when you first knew.

  - title: Points to draw out
    blocks:
      - table:
          from: lessons.lessons
          columns:
            - {field: moment, title: When, width: 24}
            - {field: gap, title: What went wrong}
            - {field: control, title: What would have stopped it}

  - title: Debrief
    minutes: ${session.debrief}
    page_break: true
    lead: Keep at least half of this time for the actions. If the session is running late, shorten the look back.
    steps:
      - cue: Look back
        do: Have them turn their name tents down. Tell them in a few words what really happened.
        say: You are yourselves again. What was the earliest moment at which this could have been stopped? What made that hard?
        then: Name two things that you ticked on the Timeline, and one that you did not.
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

  - title: Afterwards
    blocks:
      - ticks:
          - Collect the exhibits, so that none is mistaken for the real thing.
          - Send the Action plan to its owners and the sponsor today, with the date of the next meeting.
          - Keep the Decision log and your ticked Timeline as the record of the exercise. Name roles in it, and not people.
          - If anyone raised a real payment or email, make sure that the right person knows before you leave.
      - heading: With more time
        text: |
          - Take the last real change of bank details, and trace who checked it and how.
          - Ask a colleague to find the bank’s fraud line, and time them.
          - Draft the message that you would send to customers, and agree who may send it.
