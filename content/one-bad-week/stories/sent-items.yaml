# Everyone and everywhere is fictional. Play starts at the card whose `id` is `first`.
title: Sent Items
summary: A stranger is writing to parents from a school’s own mailbox.
cover_picture: sent-items.svg

# An edition changes a sum or a repeated number here, and the law in law.yaml. The invoice's three lines add up to `trip`.
sums: {currency: GBP, sign: £, trip: 185, centre: 142, coach: 28, activities: 15, false_refund: 40}
counts: {contacts: 340}

truth: >-
  Ten days before it began, Chris typed the mailbox’s password into a false page. A fraudster signed in, and added a rule that
  copied every new message to them. A new password does not remove such a rule. They sent the same false page to ${story.counts.contacts} contacts, and
  then sent every family a false bill. They wanted only money, but the school had no way to know that.
take_care: Part of the story is about a child who may be at risk, and anyone may sit that out.

tracks:
  - {id: safety, title: Safety, icon: shield, text: How well children and families are protected., start: 6, max: 8}
  - {id: trust, title: Trust, icon: people, text: What parents think of the school., start: 5, max: 8}
  - {id: staff, title: Staff, icon: heart, text: How much more your people can take., start: 8, max: 8}
  - {id: rule-left, title: Rule left in, secret: true}
  - {id: deleted, title: Mailbox deleted, secret: true}

briefing:
  cover: true
  subtitle: Quillbeck Primary School
  icon: bell
  lead: >-
    You run Quillbeck Primary School. Everything passes through the office’s one mailbox: absences, allergies, bills and letters
    from social workers. Year 6 goes on its big trip next week. It is Monday, and the gate has just opened.
  blocks:
    - figures:
        - {value: "210", label: pupils}
        - {value: "24", label: staff}
        - {value: "1", label: person in the office}
        - {value: "${story.sums.sign}${story.sums.trip}", label: for a place on the trip}
    - id: facts
      heading: Good to know
      points:
        - {icon: person, title: Chris runs the office, text: "Chris has been here for nineteen years, and knows every family."}
        - {icon: wrench, title: Jo is your technician, text: "You share Jo with five schools, and your day is Thursday."}
        - {icon: phone, title: You can text families, text: "That is a separate system, with its own password."}
        - {icon: speech, title: Parents have a chat group, text: "The school is not in it, but hears about it."}
    - id: parts
      heading: Speak for
      points:
        - {icon: shield, title: The children, text: Who could be hurt by this?}
        - {icon: people, title: The parents, text: What would we want to be told?}
        - {icon: heart, title: The staff, text: "Who has to do it, and can they?"}
        - {icon: scales, title: The governors, text: Could we defend this next month?}

objectives:
  - {text: Get a warning out quickly., moment: first}
  - {text: Decide what to do about an account that a stranger has used., moment: mailbox}
  - {text: Respond to a colleague’s mistake., moment: group}
  - {text: "Decide whom to tell, and when.", moment: address}

at_home:
  - text: Every mailbox needs a code or a key as well as a password.
  - text: We can reach everyone in an hour, without email.
  - text: People know how we ask for money, and that our bank details never change by email.
  - text: The most sensitive letters are filed elsewhere, and not left in a mailbox.
  - text: Someone who owned up to a mistake here was thanked for it.

answers:
  - {ask: The bank, answer: "The account on the bill is not the school’s. Anyone who paid should ring their own bank at once."}
  - {ask: The police, answer: "They take a report, and ask you to keep the messages and the log."}
  - {ask: Jo, answer: "Jo is out of reach until eleven on Monday. After that, Jo knows only what the cards say."}
  - {ask: The regulator, answer: "${law.stages} A card will ask what you decide."}
  - {ask: The rule, answer: "Chris cannot see it in the settings. Jo needs a computer to remove it, and on Monday has only a phone."}
  - {ask: The log, answer: "Chris signs in only at school, and only by day. Listing the ${story.counts.contacts} contacts will take until Wednesday."}

exhibits:
  invoice:
    lead: It came from office@quillbeck.example, on Sunday at 21:14.
    from: |
      Quillbeck Primary School
      Church Lane, Quillbeck
    to: |
      The parent or carer of Ada Whitlow
      Year 6, Heron class
    number: Y6-0219
    date: Sunday 7 June
    due: Monday 8 June, at noon
    currency: ${story.sums.currency}
    lines:
      - {text: "Outdoor centre, two nights", price: "${story.sums.centre}"}
      - {text: "Coach, there and back", price: "${story.sums.coach}"}
      - {text: Canoeing and climbing, price: "${story.sums.activities}"}
    total: ${story.sums.trip}
    payment: |
      Our usual payment website is closed for maintenance. Please pay by bank transfer to **QPS Trips**, sort code 00-00-00, account 00417732.

      Places that are not paid for by noon will be offered to other children. The office is very busy, so please do not telephone.
    stamp: Last reminder
  log:
    lead: Jo sent this. It lists what was done in the office mailbox, leaving out the everyday mail.
    file: office-mailbox.log
    entries:
      - {time: "Fri 29 May 08:02", text: Signed in at school}
      - {time: "Fri 29 May 15:21", text: "Link opened: A file has been shared with you"}
      - {time: "Sat 30 May 02:47", text: Signed in from a new place (203.0.113.58)}
      - {time: "Sat 30 May 02:53", text: "Rule added: copy new mail to qps@postbin.example"}
      - {time: "Mon 01 Jun 07:58", text: Signed in at school}
      - {time: "Tue 02 Jun 03:10", text: "Searched for: trip, invoice, parents"}
      - {time: "Thu 04 Jun 04:31", text: "${story.counts.contacts} sent: A file has been shared with you"}
      - {time: "Fri 05 Jun 08:05", text: Signed in at school}
      - {time: "Sun 07 Jun 21:14", text: "168 sent: Payment due by noon"}
      - {time: "Sun 07 Jun 21:40", text: Sent folder emptied}
      - {time: "Mon 08 Jun 08:01", text: Signed in at school}
    blocks:
      - heading: Which lines were not Chris?
        lines: 3
  posts:
    lead: A parent sent these to Chris last night.
    site: Quillbeck Parents (unofficial)
    posts:
      - from: Dan Whitlow
        time: Monday 19:02
        text: ${story.sums.sign}${story.sums.trip} gone. It had Ada’s name and her class on it. How did they know that?
      - from: Marta Ellery
        time: Monday 19:10
        reply: true
        text: I heard that they have everything. Photos, medical forms, the lot.
      - from: Owen Pryce
        time: Monday 19:26
        reply: true
        text: Only one person uses that mailbox. I am just saying.
      - from: Leila Marsh
        time: Monday 19:31
        reply: true
        text: Chris drove my son to hospital once. Can we wait for the facts?
      - from: Quillbeck Refund Line
        time: Monday 22:48
        text: Scammed? We get your money back for a ${story.sums.sign}${story.sums.false_refund} fee. Send us your card details.

incident:
  icon: bell
  lead: A card that opens with “If” may not be theirs. Check that line before you hand the card over. Keep what you tick to yourself.
  injects:
    - id: first
      time: Monday 08:35
      title: Did you get my money?
      icon: banknote
      from: The school gate
      text: >-
        A father at the gate paid for the Year 6 trip last night, as the office’s email asked. The office sent no such
        email. Yet it came from the school’s real address, and it gives families until noon.
      show: invoice
      timer: ${talk}
      note: For an idea of their own, ask which letter is nearest. The [Script](component:script) has answers about the bank, the police and Jo.
      options:
        - id: email
          title: Email every family now
          text: It takes a minute, and lessons start on time. Some will not look.
          advice: avoid
          outcome: The same address soon writes again, “Please ignore our last message.” More families pay.
          change: {safety: -1, trust: -1}
        - id: text
          title: Text them, and stand at the gate
          text: Most will hear by nine. Lessons start late, and the office is swamped.
          advice: take
          outcome: Those who paid ring their banks at once. The register is taken at eleven.
          change: {staff: -1}
        - id: ring
          title: Ring the Year 6 families
          text: Only they are going. It is slow, but nobody else is alarmed.
          outcome: You reach most of them. But the other years had a bill too, for swimming, and some pay it.
          change: {safety: -1}
      debrief: Warn people by a route that the intruder cannot read or use. What is ours, if email is out?

    - id: mailbox
      time: Monday 11:00
      title: Signed in from elsewhere
      icon: laptop
      from: "Jo, your technician"
      text: >-
        Jo rings between lessons at another school. “A stranger has been in the office mailbox for over a week. From my phone
        I can do one of three things. I cannot go through it properly until Thursday.”
      show: log
      timer: ${talk}
      note: If they ask about the rule, Chris cannot see it, and Jo cannot remove it from a phone.
      options:
        - id: password
          title: Change its password
          text: The stranger is signed out, and so is Chris, for an hour.
          outcome: The strange sign-ins stop. Chris has caught up by lunchtime.
          set: {rule-left: true}
        - id: delete
          title: Delete it, and make a new one
          text: Whatever they planted goes with it. So does the old mail.
          advice: avoid
          outcome: The new mailbox is clean, and very quiet.
          set: {deleted: true}
        - id: shut
          title: Shut it until Thursday
          text: It stays just as it is, for Jo. Every absence and order comes by phone.
          advice: take
          outcome: Nothing more gets out, and the evidence is safe. The phone rings for three days.
          change: {staff: -1}
      debrief: >-
        Lines 3, 4, 6, 7, 9 and 10 were the stranger. A new password is only a start. Keep the evidence, sign everyone out,
        remove strange rules and add a second step. Who could do that for us today?

    - id: group
      time: Tuesday 08:00
      title: The parents’ group
      icon: speech
      from: "Chris, in the office"
      text: >-
        Chris shows you last night’s posts, and shuts the door. “It was me. I typed the password into a page about a shared file.
        I thought it had just failed.” The chair of governors wants to see something done.
      show: posts
      timer: ${talk}
      options:
        - id: letter
          title: Write home, and take the blame
          text: It draws the fire from Chris. The head’s admission will be quoted.
          advice: take
          outcome: Two parents complain. A teacher owns up to using the same page, just in time to save her account.
          change: {trust: -1, staff: 1}
        - id: leave
          title: Give Chris the week off
          text: It shields Chris, and shows that you are acting. Teachers cover the office.
          advice: avoid
          outcome: Everyone takes it as a verdict. A teacher who used the same page keeps quiet.
          change: {safety: -2, trust: 1, staff: -3}
        - id: reply
          title: Join the group, and reply
          text: You meet each rumour where it is read, however late it gets.
          change: {staff: -1}
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: One tired reply is shared all over town., change: {trust: -1}}
              - {min: 5, max: 6, outcome: The mood turns., change: {trust: 1}}
      debrief: Anyone can be fooled, and people who fear blame report late. Did you spot the second scam, in the last post?

    - id: reply
      if: rule_left
      time: Wednesday 09:00
      title: A question of medicine
      icon: phone
      from: A parent
      text: >-
        A father emailed yesterday about his son’s inhaler. A stranger replied, quoting him and asking for a fee. Jo borrows
        a laptop: a hidden rule is still copying every new message out of the school.
      timer: ${talk}
      change: {safety: -1, trust: -1}
      options:
        - id: remove
          title: Have Jo remove the rule
          text: The office stays open. Jo has the laptop for only five minutes.
          roll:
            die: 6
            bands:
              - {min: 1, max: 3, outcome: A second rule runs until Thursday., change: {safety: -2}}
              - {min: 4, max: 6, outcome: It was the only one.}
        - id: shut
          title: Shut the mailbox after all
          text: You also ring everyone who has written since Monday.
          advice: take
          outcome: There are sixty of them. Teachers make the calls in their lunch hour.
          change: {safety: 1, staff: -2}
      go: address
      debrief: A new password does not undo what an intruder set up. When did anyone last look at our mailboxes’ rules?

    - id: forms
      if: deleted
      time: Wednesday 09:00
      title: A question from the kitchen
      icon: phone
      from: The cook
      text: >-
        The cook wants this term’s allergy forms. They were in the old mailbox, with the consent forms for the trip. And now
        nobody can say whose details the stranger could read.
      timer: ${talk}
      change: {safety: -1, trust: -1}
      options:
        - id: resend
          title: Ask every family again
          text: You would have most by tomorrow, but must say how you lost them.
          outcome: The forms come back, some with remarks. Teachers sort them after school.
          change: {trust: -1, staff: -1}
        - id: recover
          title: Ask the email firm for a copy
          text: It often takes only hours, and no parent need know. Meanwhile the cook goes by memory.
          roll:
            die: 6
            bands:
              - {min: 1, max: 3, outcome: "It takes a week, and a child is given the wrong lunch.", change: {safety: -1, trust: -1}}
              - {min: 4, max: 6, outcome: It comes that afternoon. Teachers stay late to sort it., change: {staff: -1}}
      go: address
      debrief: Deleting destroys evidence, and takes back nothing that was read. What do we keep only in a mailbox?

    - id: neighbours
      time: Wednesday 09:00
      title: A question from a neighbour
      icon: phone
      from: Another school
      text: >-
        Another head rings. Her bursar had a “shared file” from your office last week, and typed in his password. The same
        message went to ${story.counts.contacts} of your contacts: schools, suppliers and social workers.
      timer: ${talk}
      options:
        - id: schools
          title: Ring the twelve schools
          text: They hold children’s records, and it takes an hour. The rest must wait.
          outcome: The schools act at once. Your caterer, who has the pupils’ names, is caught that night.
          change: {safety: -1, trust: -1}
        - id: all
          title: Write to all ${story.counts.contacts} today
          text: It goes from the head’s address, and each of them will want an answer.
          advice: take
          outcome: Nine had typed in a password, and now change it. The replies take two long days.
          change: {safety: 1, staff: -2}
        - id: council
          title: Ask the council to warn them
          text: People believe its bulletin, though you cannot say when it will go.
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: "It goes on Friday, too late for a social worker’s mailbox.", change: {safety: -2}}
              - {min: 5, max: 6, outcome: It goes that afternoon.}
      debrief: A stolen mailbox is used to steal the next. Whom would ours put at risk?

    - id: address
      time: Wednesday 14:00
      title: One letter
      icon: document
      from: Your safeguarding lead
      text: >-
        The old mail held a pupil’s new address, which a court has kept from her father. Nothing shows whether the stranger
        opened it. ${law.duty}
      timer: ${talk}
      options:
        - id: wait
          title: Find out before you frighten them
          text: Jo may know by Monday. They have moved twice, and might again, for nothing.
          advice: avoid
          outcome: ${law.missed} Jo can prove nothing either way.
          change: {safety: -1}
          go: mother
        - id: worker
          title: Report it, and tell their social worker
          text: He knows the risks, and how to break it. He is out, so you leave a message.
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: "He is off sick, and nobody hears it.", go: mother}
              - {min: 5, max: 6, outcome: He visits them that evening., go: trip}
        - id: visit
          title: Report it, and see the mother today
          text: She can act at once, but you have few facts. She may take her child away.
          advice: take
          change: {safety: 1}
          roll:
            die: 6
            bands:
              - {min: 1, max: 2, outcome: "She rings the police, and changes schools.", change: {trust: -1}}
              - {min: 3, max: 6, outcome: You ring the police and her social worker together.}
          go: trip
      debrief: Judge a breach by the worst harm to one person, and make sure that they hear. ${law.stages}

    - id: mother
      time: Friday 09:00
      title: A visitor in reception
      icon: person
      from: The front desk
      text: >-
        The pupil’s mother has read in the group that all the office’s mail was stolen. She has kept her daughter at home.
        “Was our address in there? How long have you known?”
      timer: ${talk}
      change: {trust: -1}
      options:
        - id: now
          title: Answer her now
          text: You have had no advice, and she may use your words in a complaint.
          advice: take
          outcome: She does complain, and it takes weeks. But by noon the police have a plan.
          change: {trust: -1, staff: -1}
        - id: later
          title: Ask her to come back at three
          text: By then you can have a social worker and a police officer there.
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: "She leaves town, and tells nobody where.", change: {safety: -4, trust: -1}}
              - {min: 5, max: 6, outcome: "She comes, and leaves with a plan."}
      go: sports-day
      debrief: A message left is not a warning given. Whose details, among ours, could put them in danger?

    - id: trip
      time: Friday 09:00
      title: The real bill
      icon: person
      from: The Year 6 teacher
      text: >-
        The outdoor centre must be paid today. The families who were cheated will probably get refunds from their banks, but not
        this week. Several cannot find ${story.sums.sign}${story.sums.trip} twice.
      timer: ${talk}
      options:
        - id: postpone
          title: Put the trip back a month
          text: Nobody pays twice, and staff get a rest. Some children will miss it.
          outcome: Four children will be on holiday by then. The staffroom is grateful.
          change: {trust: -1, staff: 1}
        - id: lend
          title: Lend it from the school fund
          text: The trip goes ahead. Teachers lose their classroom money until the banks pay.
          advice: take
          outcome: The teachers buy their own glue.
          change: {staff: -1}
          roll:
            die: 6
            bands:
              - {min: 1, max: 2, outcome: Few parents ever hear of it.}
              - {min: 3, max: 6, outcome: "The families are relieved, and say so.", change: {trust: 1}}
        - id: appeal
          title: Ask other parents to chip in
          text: It costs the school nothing. People may guess who needs it.
          roll:
            die: 6
            bands:
              - {min: 1, max: 3, outcome: Half take it for another scam., change: {trust: -1}}
              - {min: 4, max: 6, outcome: It is raised by teatime., change: {trust: 1}}
      debrief: An incident is not over when the computers are mended. What would we owe to people who were cheated in our name?

    - id: sports-day
      if: safety >= safe and trust >= safe and staff >= safe
      time: The end of term
      title: Sports day
      icon: calendar
      text: >-
        The banks have paid, and nobody came to lasting harm. Signing in now takes a code. In July a new false bill goes
        round, and eleven parents ring the office before anyone pays. Chris takes the calls.
      end: true
    - id: long-term
      if: safety >= 1 and trust >= 1 and staff >= 1
      time: The end of term
      title: A long term
      icon: calendar
      text: >-
        The school limps to the holidays, and your lowest track leaves its mark. If it is **Safety**, strangers still ring
        families and name their children. If **Trust**, six places stay empty in September. If **Staff**, two teachers resign.
      end: true
    - id: inquiry
      time: The end of term
      title: The inquiry
      icon: calendar
      text: >-
        The council sends in an investigator. The head has resigned, and so has Chris. The report says that the
        stolen password did less harm than the week that followed.
      end: true
