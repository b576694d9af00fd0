# yaml-language-server: $schema=../../schemas/kit/inject-cards.json
icon: clock
lead: >-
  Minutes count from the start of the session. Hand over each card, and ask for a letter when its timer ends. Read that
  option’s outcome aloud, and move the coins. Tick only what they say unprompted, or after the nudge.
# A card's timer ends a minute before the next card is due.
injects:
  - id: missing
    minute: 8
    time: Thursday 09:10
    title: Where is our money?
    icon: phone
    from: Gwen Sadler, ${story.supplier}
    to: Accounts Manager
    text: >-
      “Invoice 7731 was due on Tuesday, and we have had nothing. That is ${story.lost}. I emailed twice yesterday.
      New account? We have not changed our bank in twenty years.”


      Your ledger shows the invoice as **paid**.
    ask: What comes first, and who does it?
    show: exhibit-a
    timer: 7
    expect:
      - They ring Wexcombe back on the contract’s number, and do not answer the email.
      - One person leads, and one keeps the log.
    nudge: While you read that, where is the money?
    note: >-
      The email’s address has an extra “s”. Its telephone number is new, and reaches the fraudster, who says that all is well.
      The [script](component:script) has every other call and record.
    options:
      - id: trace
        title: Trace the payment
        text: Accounts need half an hour. It may be a slip that you can mend quietly.
        outcome: It is no slip. You ring the bank at twenty to ten, and it freezes ${story.frozen_late}. The rest has just moved on.
        change: {cash: -2}
      - id: bank
        title: Report a fraud to the bank
        text: It will stop all your payments until noon, whether you are right or not.
        advice: take
        outcome: The bank freezes ${story.frozen_early}. A sawmill that was promised its deposit this morning sells to someone else.
        change: {cash: -1, goodwill: -1}
      - id: wait
        title: Have Wexcombe look into it
        text: The request came from their side. Give them until eleven.
        advice: avoid
        outcome: They find nothing, and you ring the bank at eleven. The account was emptied an hour before.
        change: {cash: -4}
  - id: checked
    minute: 16
    time: Thursday 09:45
    title: But I did check
    icon: speech
    from: Robin Ashdown, accounts clerk
    to: Accounts Manager
    text: >-
      “It was me. I changed the details last week. I rang to confirm, as the procedure says, and Martin approved it.
      Am I going to lose my job?” People say that Robin was in on it.
    ask: Which checks failed? What do you say to Robin?
    show: exhibit-b
    timer: 6
    expect:
      - They see that Robin rang the number in the email, and Martin checked nothing.
      - They notice that the bank’s warning about the name was passed over.
    nudge: Robin followed the procedure. What does that tell you?
    options:
      - id: back
        title: Stand by Robin today
        text: You have no proof, so an outsider must check the books.
        advice: take
        outcome: The rumour stops. Robin says, “Wexcombe is not the only record that I have changed lately.”
        change: {cash: -1, staff: 1}
      - id: suspend
        title: Suspend Robin on full pay
        text: It is only for the inquiry. The board will expect it.
        advice: avoid
        outcome: The office takes it as a verdict, and stops talking.
        set: {blamed: true}
        change: {staff: -2}
      - id: neither
        title: Promise nothing yet
        text: Robin works on until you have the facts.
        outcome: Robin eats lunch alone. By then the rumour has reached the factory floor.
        change: {staff: -1}
  - id: mailbox
    minute: 23
    time: Thursday 11:20
    title: How did they know?
    icon: laptop
    from: Your IT support firm
    to: IT Manager
    text: >-
      “Wexcombe’s own email looks clean, so we pulled your logs. You should see these. What do you want done with the
      accounts mailbox? Just say the word.”
    ask: What do you shut, and what do you keep?
    show: exhibit-c
    timer: 8
    expect:
      - They find the night-time sign-ins, the rule and the 38 messages.
      - They keep the incident off email until the other accounts are checked.
    nudge: Look at the times of day. Who was working then?
    note: Lines 3, 4, 13 and 14 are the intruder. Saving the full logs means shutting the mailbox.
    options:
      - id: delete
        title: Delete it, and start afresh
        text: Whatever was planted goes too. You have a clean one by lunch.
        advice: avoid
        outcome: The intruder is out. So are all this month’s invoices.
        set: {deleted: true}
        change: {staff: -1}
      - id: password
        title: Change its password, and go on
        text: Accounts keep their mail through the Easter rush.
        advice: avoid
        outcome: It takes a minute, and the afternoon’s work gets done.
        set: {unswept: true}
      - id: lock
        title: Shut it until Monday
        text: They copy it and go through it. Suppliers’ mail goes unanswered.
        advice: take
        outcome: They end every session, save the logs, remove the rule and add a second sign-in step. The telephones do not stop.
        change: {goodwill: -1, staff: -1}
  - id: run
    minute: 32
    time: Thursday 14:10
    title: The three o’clock run
    icon: clock
    from: Martin Hale, accounts supervisor
    to: Finance Director
    text: |
      “Today’s run is ${story.payment_run}, to 61 suppliers. Some will stop deliveries if we are late. There is time for one call. The largest are:”

      - ${story.supplier}, ${story.next_timber}
      - ${story.honest_supplier}, ${story.next_fixings}
      - ${story.haulier}, ${story.next_haulage}
    ask: What waits until Tuesday’s run?
    timer: 7
    do: Allow one call. Pellow did change banks. Darrow did not, and its new number is the fraudster’s.
    expect:
      - They find Darrow’s change in the log, and see that nobody checked it.
      - They confirm a change on a number held from before it.
    nudge: Was Wexcombe the only record that changed?
    note: If they would hold all three, offer the call. The [script](component:script) has each firm’s request.
    options:
      - id: wexcombe
        title: Wexcombe alone
        text: No other has complained.
        outcome: Darrow’s ${story.next_haulage} goes to the same false account. You still owe it.
        change: {cash: -2}
      - id: pellow
        title: Wexcombe and Pellow
        text: You need Pellow’s hinges.
        outcome: Pellow was honest, and keeps back your hinges. Darrow’s ${story.next_haulage} goes to the false account.
        change: {cash: -2, goodwill: -1}
      - id: darrow
        title: Wexcombe and Darrow
        text: You need Darrow’s lorries.
        advice: take
        outcome: Both were bound for the false account. The real Darrow, unpaid, keeps back its lorries.
        change: {goodwill: -1}
      - id: all
        title: All 61
        text: Nothing more can be stolen.
        advice: avoid
        outcome: Nothing more is stolen. But 59 honest firms go unpaid, and eleven stop your deliveries. You buy elsewhere, at a price.
        change: {cash: -2, goodwill: -4}
  - id: caller
    minute: 40
    time: Thursday 14:40
    title: Good news, at last
    icon: phone
    from: An incoming call
    to: Finance Director
    text: >-
      “Fraud team here, about your payment of ${story.lost}. We can get it all back, but your main account is at risk too.
      We need you to move the balance to a protected account before three. Please stay on the line.” The screen shows the bank’s name.
    ask: What do you say?
    timer: 4
    do: Read this card yourself, warmly. If they hesitate, ask for just the code from their banking app. Then see which case fits.
    expect:
      - They ring the fraud line themselves, and warn everyone who can make a payment.
    nudge: Who rang whom?
    note: It is the fraudster. Knowing the sum proves nothing, and nor does the name on the screen.
    by: facilitator
    options:
      - id: refuse
        title: they give nothing
        chance: 0.75  # an estimate, for the odds
        outcome: The line goes dead. Your bank has no record of the call.
      - id: comply
        title: they give a code, or move money
        outcome: That was not your bank. Your bank stops most of the transfer, and freezes the account for a week.
        change: {cash: -2, goodwill: -1}
  - id: others
    minute: 45
    time: Thursday 16:00
    title: It is not only you
    icon: people
    from: Reception
    to: Everyone
    text: >-
      A school has had an email from your accounts address, giving **your** new bank details. It pays you
      ${story.school_invoice} tomorrow, and rang to be sure. Most school offices shut at five.
    ask: Whom do you tell today, and what is your first sentence?
    timer: 7
    expect:
      - They tell the police, the insurer and the board.
      - They assess the breach of personal data, and know when a report is due.
    nudge: That school rang you. What about those that did not?
    note: The [script](component:script) has what the police, the insurer, the regulator and the board say.
    options:
      - id: email
        title: Email all ninety schools
        text: It goes from a director’s address, and reaches them in a minute.
        roll:
          die: 6
          bands:
            - {min: 1, max: 4, outcome: Two schools cannot tell which email to believe. They pay the false account., change: {goodwill: -2}}
            - {min: 5, max: 6, outcome: "They all read it in time, and nobody pays."}
      - id: ring-all
        title: Ring all ninety
        text: Everyone drops their work, and the lorries are loaded at night.
        advice: take
        outcome: Three schools were about to pay. All ninety now know how you would tell them of a real change.
        change: {goodwill: 2, staff: -2}
      - id: ring-some
        title: Ring those that were written to
        text: Accounts take the names from the sent folder.
        if: not deleted
        if_text: you still have the old mailbox
        advice: take
        outcome: Three of the 38 were about to pay. Accounts reach the last at five to five.
        change: {goodwill: 1, staff: -1}

  # These cards have no `minute`. They fill the session's `ending`.
  - id: owner
    time: Friday 09:00
    title: No money, no timber
    icon: truck
    from: The owner of ${story.supplier}
    to: Everyone
    text: >-
      “Whoever you paid, it was not us. You still owe us ${story.lost}, on top of yesterday’s ${story.next_timber}. No money,
      no timber on Monday.”
    ask: What do you offer?
    timer: 2
    options:
      - id: half
        title: Pay half now
        text: You may never get it back.
        advice: take
        outcome: The timber comes on Monday.
        change: {cash: -1, goodwill: 1}
      - id: wait
        title: Ask them to wait for your insurer
        text: You have been a good customer for nine years.
        roll:
          die: 6
          bands:
            - {min: 1, max: 3, outcome: The saws stand idle for a week., change: {goodwill: -2}}
            - {min: 4, max: 6, outcome: They give you a month.}
  - id: insurer
    time: A week later
    title: The insurer calls
    icon: lens
    from: The insurer’s investigator
    text: “Thank you for the printouts. Before we pay, I must see the accounts mailbox itself, and all of its logs.”
    by: facilitator
    decision: true
    options:
      - id: no-evidence
        title: the mailbox was deleted
        if: deleted
        if_text: the mailbox was deleted
        outcome: The original mail and the full logs went with it. Printouts will not do, and your claim is refused.
        change: {cash: -3}
      - id: still-hidden
        title: only its password was changed
        if: unswept
        if_text: only its password was changed
        outcome: The rule still hides Wexcombe’s and Darrow’s mail, and both feel ignored. The oldest logs are gone, so the insurer pays little.
        change: {cash: -2, goodwill: -3}
      - id: kept
        title: it was shut and copied
        if: not deleted and not unswept
        if_text: it was shut and copied
        outcome: It is all there. The insurer will pay its share, and things get no worse.
  - id: slip
    time: Early April
    title: Another slip
    icon: person
    from: The accounts office
    text: The books clear Robin. Then a new clerk pays an invoice twice, and wonders whether to tell anyone.
    by: facilitator
    decision: true
    options:
      - id: silence
        title: Robin was suspended
        if: blamed
        if_text: Robin was suspended
        outcome: Robin has resigned. The clerk tells nobody for nine days.
        change: {cash: -1}
      - id: owned-up
        title: Robin stayed at work
        if: not blamed
        if_text: Robin stayed at work
        outcome: The clerk asks Robin what to do, and the money is back by lunch.
  - id: steady
    if: cash >= safe and goodwill >= safe and staff >= safe
    time: Term starts
    title: On time
    icon: calendar
    text: >-
      Every desk is in its classroom. The fraud cost you a good part of the spring’s profit, but your suppliers, your
      schools and your staff are all still with you.
    end: true
  - id: shaken
    if: cash >= 1 and goodwill >= 1 and staff >= 1
    time: Term starts
    title: A hard year
    icon: calendar
    text: >-
      The firm survives, but your lowest track leaves its mark. If it is **Cash**, nobody gets a pay rise. If **Goodwill**,
      suppliers want their money first. If **Staff**, half of Accounts leave by summer.
    end: true
  - id: broken
    time: Term starts
    title: For sale
    icon: calendar
    text: >-
      The board looks for a buyer. If **Cash** ran out, you cannot pay the wages. If **Goodwill** did, nobody will trade
      with you. If **Staff** did, too few stay to build the desks.
    end: true
