# yaml-language-server: $schema=../../schemas/kit/inject-cards.json
icon: clock
lead: >-
  Minutes count from the start of the session. Hand over each card on time, even if the talk has not finished. Tick only
  what the table says unprompted, or after the one nudge.
injects:
  - id: missing
    minute: 5
    time: Thursday 09:10
    title: Where is our money?
    icon: phone
    from: Gwen Sadler, ${story.supplier}
    to: Accounts Manager
    text: >-
      “Invoice 7731 was due on Tuesday, and we have had nothing. That is ${story.lost}. I emailed twice yesterday.
      New account? We have not changed our bank in twenty years.”


      Your ledger shows the invoice as **paid**.
    ask: What happens in the next ten minutes, and who does it?
    do: Hand over [Exhibit A](component:exhibit-a). Note the card on which they first **ring the bank**.
    expect:
      - They ring the bank’s fraud line now, and ask it to recall the payment.
      - They ring Wexcombe back on the contract’s number, and do not answer the email.
      - One person leads, and one keeps the log.
    nudge: While you read that, where is the money?
    note: The email’s address has an extra “s”, and its telephone number is new.
  - id: checked
    minute: 10
    time: Thursday 09:45
    title: But I did check
    icon: speech
    from: Robin Ashdown, accounts clerk
    to: Accounts Manager
    text: >-
      “It was me. I changed the details last week. I rang to confirm, as the procedure says, and Martin approved it.
      Here is our chat. Am I going to lose my job?”


      Word is going round the office that Robin was in on it.
    ask:
      - Which checks failed, and why?
      - What do you say to Robin?
    do: Hand over [Exhibit B](component:exhibit-b). Have two players read it aloud.
    expect:
      - They see that Robin rang the number in the email, and Martin checked nothing.
      - They notice that the bank’s warning about the name was passed over.
      - They thank Robin, stop the rumour, and ask what else has changed lately.
    nudge: Robin followed the procedure. What does that tell you?
    note: Nobody at the firm was in on it.
  - id: mailbox
    minute: 15
    time: Thursday 11:20
    title: How did they know?
    icon: laptop
    from: Your IT support firm
    to: IT Manager
    text: >-
      “Wexcombe’s own email looks clean, so we pulled your logs. You should see these. We can delete the accounts
      mailbox and give you a fresh one in five minutes. Just say the word.”
    ask:
      - What do you shut, and what do you keep?
      - How will you talk to each other now?
    do: Hand over [Exhibit C](component:exhibit-c).
    expect:
      - They change the password, end every session and add a second sign-in step.
      - They save the logs and the mailbox first, then remove the rule. They refuse to delete it.
      - They keep the incident off email until the other accounts are checked.
    nudge: Look at the times of day. Who was working then?
    note: Lines 3, 4, 13 and 14 are the intruder. If they spot line 14, let them warn customers now.
  - id: run
    minute: 20
    time: Thursday 14:10
    title: The three o’clock run
    icon: clock
    from: Martin Hale, accounts supervisor
    to: Finance Director
    text: |
      “Today’s run is ${story.payment_run}, to 61 suppliers. Some will stop deliveries if we are late. Shall I send it? The largest are:”

      - ${story.supplier}, ${story.next_timber}
      - ${story.honest_supplier}, £19,200
      - ${story.haulier}, ${story.next_haulage}
    ask: Which payments go, which wait, and what would release them?
    do: Note whether they **hold Wexcombe and Darrow**.
    expect:
      - They hold Wexcombe, and find Darrow’s change in the log and hold that too.
      - They confirm every recent change on a number held from before it.
      - They pay the rest, or warn the suppliers who must wait.
    nudge: Was Wexcombe the only record that changed?
    note: If they ring, Pellow did change banks and Darrow did not.
  - id: caller
    minute: 24
    time: Thursday 14:40
    title: Good news, at last
    icon: phone
    from: An incoming call
    to: Finance Director
    text: >-
      “Fraud team here, about your payment of ${story.lost}. We can get it all back, but your main account is at risk too.
      We need you to move the balance to a protected account before three. Please stay on the line.”


      The screen shows the bank’s name.
    ask: What do you say?
    do: Read this card yourself, warmly, and wait for the answer. Note whether they **hang up**.
    expect:
      - They hang up, move nothing and give no codes.
      - They ring the fraud line themselves, and warn everyone who can make a payment.
    nudge: Who rang whom?
    note: It is the fraudster. Knowing the sum proves nothing, and nor does the name on the screen.
  - id: others
    minute: 27
    time: Thursday 16:00
    title: It is not only you
    icon: people
    from: Reception
    to: Everyone
    text: >-
      Two calls are waiting. A school has had an email from your accounts address, giving **your** new bank details.
      It pays you ${story.school_invoice} tomorrow.


      Wexcombe’s owner is on the other line: “You still owe us. No money, no timber on Monday.”
    ask:
      - Whom do you tell today, and how?
      - What do you offer Wexcombe?
    do: Ask for their first sentence to the schools. Note whether they **warn every customer today**.
    expect:
      - They warn customers and suppliers today, by telephone and not from that mailbox.
      - They tell the police, the insurer and the board, and assess the breach of personal data.
      - They take advice, and agree a date with Wexcombe without blaming it.
    nudge: That school rang you. What about those that did not?
    note: Paying a fraudster does not usually settle the debt. At minute ${incident_ends}, go back to the [script](component:script).
blocks:
  - heading: Your notes for the ending
    ticks:
      - They first rang the bank on card number ……
      - They held the payments to both Wexcombe and Darrow.
      - They moved nothing for the caller.
      - They warned every customer that day.
