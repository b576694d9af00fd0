# Everyone and everywhere is fictional. Only the facilitator sees `truth` and `answers`, and `take_care` is said in the welcome.
# Play starts at the card whose `id` is `first`. The run sheet allows for six decisions on any line.
# game.yaml lists the names that `exhibits` may have. A card hands one over with `show`.
title: No Appointments
summary: Ransomware locks a clinic’s records, with seventy patients on their way.
cover_picture: no-appointments.svg

# An edition changes a sum or a repeated number here, and the law in law.yaml.
sums:
  ransom: £18,000
  second_key: £9,000
  bank: £48,000
  false_scan: £900
counts:
  patients: 3,100
  letters: 410

truth: >-
  That was ransomware: criminals lock an organisation’s files, and sell it the key. A leaver’s account for working from home
  was never closed, and its password had leaked from another website. The criminals looked around for twelve days,
  copied ${story.counts.letters} referral letters, and then locked the server and its backup. Nobody at the clinic clicked on anything.
take_care: If you have been through an attack like this, you may just listen.

tracks:
  - {id: care, title: Care, icon: heart, text: How well your patients are being treated., start: 6, max: 8}
  - {id: trust, title: Trust, icon: people, text: What the town thinks of you., start: 6, max: 8}
  - {id: money, title: Money, icon: coins, text: What is left in the bank., start: 8, max: 8}

briefing:
  cover: true
  subtitle: Ottermere Clinic
  icon: heart
  lead: >-
    You run Ottermere Clinic, which looks after the town’s backs, knees and feet. Patients pay by the visit, and every booking
    and note is kept on one computer, the server, under the stairs. It is Tuesday, and the doors open at half past eight.
  blocks:
    - figures:
        - {value: "14", label: staff}
        - {value: "${story.counts.patients}", label: patients on the books}
        - {value: "70", label: appointments a day}
        - {value: "${story.sums.bank}", label: in the bank}
    - id: facts
      heading: Good to know
      points:
        - {icon: wrench, title: Sam does your IT, text: "Sam works alone, for six firms, and charges by the hour."}
        - {icon: phone, title: The phones need the network, text: So does the card machine. You keep no card numbers.}
        - {icon: server, title: There is a backup, text: The server is copied to a drive every night.}
        - {icon: shield, title: You are insured, text: "The policy covers fire, flood and mistakes in treatment."}
    - id: parts
      heading: Speak for
      points:
        - {icon: heart, title: The patients, text: Who could be hurt by this?}
        - {icon: coins, title: The money, text: Can we still pay the wages?}
        - {icon: people, title: The staff, text: "Who has to do it, and can they?"}
        - {icon: megaphone, title: The town, text: How will this look next week?}

objectives:
  - {text: Act in the first minutes without an expert., moment: first}
  - {text: Keep the most important work going without computers., moment: waiting-room}
  - {text: Weigh the ways of recovering., moment: ways-back}
  - {text: "Decide whom to tell, and when.", moment: letters}

at_home:
  - text: One backup is kept unplugged or elsewhere, and we have restored from it this year.
  - text: Anyone here may cut the network without asking, and knows how.
  - text: Signing in from outside needs a code or a key as well as a password.
  - text: We close a leaver’s accounts on their last day.
  - text: We could do tomorrow’s most urgent work from paper.

answers:
  - {ask: The police, answer: "They take a report, and advise against paying. They know of no free key for this lock."}
  - {ask: The insurer, answer: "It was worth a call, but the policy does not cover attacks on computers."}
  - {ask: Sam, answer: "Sam is driving until ten on Tuesday. After that, Sam knows only what the cards say."}
  - {ask: The regulator, answer: "${law.stages} A card will ask what you decide."}
  - {ask: Reaching patients, answer: "Their addresses and numbers are on an old spare drive, which Sam can read from Tuesday afternoon."}

exhibits:
  ransom-note:
    lead: On the screen at reception.
    file: READ_ME_FIRST.txt
    from: Greylatch Recovery Desk
    headline: Your files are locked
    text: |
      Good morning, Ottermere Clinic. Your bookings, your notes and your backup are encrypted. Only we have the key.

      This is business, and we keep our word. We have read your accounts, and have set a price that you can afford.
    amount: ${story.sums.ransom}
    deadline: Thursday, then it doubles
    steps:
      - Do not switch anything off, or your files may be damaged.
      - Do not call the police. They cannot open them.
      - Write to us, and we will explain how to pay.
    contact: [desk@greylatch.example, "Your case number: OTT-4471"]
  network:
    lead: Sam drew this on Tuesday afternoon. A heavy frame marks what was locked first.
    zones:
      - title: Outside
        nodes:
          - {id: home, title: Working from home, icon: laptop, text: "15 accounts, password only"}
          - {id: spare, title: Spare drive, icon: folder, text: "In a locked cupboard, three weeks old"}
      - title: Under the stairs
        nodes:
          - {id: router, title: Router and wifi, icon: network}
          - {id: server, title: Server, text: Bookings and notes, highlight: true}
          - {id: backup, title: Nightly backup, icon: folder, text: Always plugged in, highlight: true}
      - title: In the clinic
        nodes:
          - {id: phones, title: Phones and card machine, icon: phone}
          - {id: laptops, title: Six laptops, icon: laptop}
          - {id: reception, title: Reception, icon: laptop, highlight: true}
    links:
      - {from: home, to: router, text: Internet, arrow: true}
      - {from: router, to: server}
      - {from: server, to: backup}
      - {from: router, to: phones}
      - {from: server, to: laptops}
      - {from: server, to: reception}
  newspaper:
    paper: The Ottermere Lantern
    date: Saturday
    headline: Patients’ secrets stolen in clinic raid
    standfirst: Thousands may be at risk, as staff fall back on pen and paper
    by: Our health reporter
    picture: no-appointments.svg
    caption: The clinic in Weir Street, on Tuesday morning
    text: |
      Criminals have broken into the computers at Ottermere Clinic, and claim to hold the medical records of everyone that it has treated.

      Patients arrived on Tuesday to find dark screens. “They had to ask me which knee,” said one.

      It is feared that bank card numbers were also taken. A person close to the clinic said that the attack probably began when a receptionist opened an email.

      The clinic could not be reached for comment last night.
    quote: They had to ask me which knee
    also: [Weir footbridge to stay shut, Giant marrow disqualified]

incident:
  icon: heart
  lead: A card that opens with “If” may not be theirs. Check that line before you hand the card over.
  injects:
    - id: first
      time: Tuesday 07:50
      title: Nothing will open
      icon: lock
      from: Reception
      text: >-
        Reception’s screen demands money, and no record will open. One laptop still shows today’s list, but its other
        files are changing names as you watch. Sam is not answering.
      show: ransom-note
      timer: ${talk}
      note: For an idea of their own, ask which letter is nearest. The [Script](component:script) has answers about the police, the insurer and Sam.
      options:
        - id: print
          title: Print the list, then unplug
          text: It takes ten minutes, and then you know who is coming today.
          advice: avoid
          outcome: You get the list. Meanwhile the lock reaches all the laptops, and the unpaid bills.
          change: {care: 1, money: -2}
        - id: power
          title: Switch every computer off
          text: The phones stay up. The note warns you not to.
          outcome: It stops spreading. Clues in the computers’ memory are lost, and Sam’s bill grows.
          change: {money: -1}
        - id: unplug
          title: Unplug the network and wifi
          text: The computers stay on for Sam to see. The phones go dead.
          advice: take
          outcome: It stops spreading, and the clues are kept. No patient can ring you until noon.
          change: {care: -1}
      debrief: Cut the network first, and switch off only what you cannot unplug. Who here knows which cable to pull?

    - id: waiting-room
      time: Tuesday 08:30
      title: Seventy patients
      icon: people
      from: The senior nurse
      text: >-
        The waiting room is filling, and you have nobody’s notes: no allergies, no medicines, no scans. A dozen of today’s
        patients have wounds that must be dressed. The rest are in pain, but could wait.
      timer: ${talk}
      options:
        - id: urgent
          title: See the urgent ones only
          text: You have time to question each. The rest go home, and pay nothing.
          advice: take
          outcome: Nobody comes to harm. Fifty-eight people have had a wasted journey, and say so.
          change: {care: 1, trust: -1, money: -1}
        - id: everyone
          title: See everyone, on paper
          text: You keep every promise, but must rely on what patients tell you.
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: A man forgets his allergy. He spends a night in hospital., change: {care: -2, trust: -1}}
              - {min: 5, max: 6, outcome: It goes smoothly., change: {trust: 1}}
        - id: agency
          title: Hire agency staff for the week
          text: Everyone is seen, slowly, at three times the usual cost.
          outcome: They come by ten, and the last patient leaves at eight.
          change: {care: 1, money: -2}
      debrief: Choose beforehand what must go on without computers, and keep what it needs on paper. What is ours?

    - id: ways-back
      time: Tuesday 14:00
      title: Three ways back
      icon: server
      from: "Sam, who does your IT"
      text: >-
        Sam has drawn you a picture. “The nightly backup is locked too. The spare drive is fine, but it lacks the last three
        weeks. I do not yet know how they got in.”
      show: network
      timer: ${talk}
      note: If they ask, the police advise against paying and know of no free key, and the insurer covers none of this.
      options:
        - id: pay
          title: Pay the ${story.sums.ransom}
          text: It is a lot, but nothing else brings back those three weeks of notes.
          advice: avoid
          outcome: ${law.paying}
          change: {money: -3}
          go: key
        - id: rebuild
          title: Wipe everything, then restore
          text: You start clean, with hired help. It means paper until Friday.
          advice: take
          outcome: They copy the evidence, and work late. Appointments slip.
          change: {care: -1, money: -1}
          go: way-in
        - id: restore
          title: Restore the spare drive tonight
          text: Sam works until dawn, and tomorrow’s patients have their notes.
          advice: avoid
          roll:
            die: 6
            bands:
              - {min: 1, max: 5, outcome: Wednesday is almost normal., change: {care: 1}, go: again}
              - {min: 6, max: 6, outcome: "Sam sees a stranger signed in, stops, and wipes everything.", change: {care: -1}, go: way-in}
      debrief: Paying buys only a criminal’s promise. Restore onto clean computers, once the way in is shut. When did we last try our backup?

    - id: key
      time: Wednesday 17:00
      title: A message from Greylatch
      icon: key
      from: The criminals
      text: >-
        A key arrives. It opens the bookings, but not the notes. The criminals are sorry for the confusion: the notes need a
        second key, which costs ${story.sums.second_key}.
      timer: ${talk}
      options:
        - id: stop
          title: Fall back on the spare drive
          text: You pay them no more, but lose three weeks of notes after all.
          advice: take
          outcome: Sam wipes everything, shuts the way in, and restores it by Monday.
          change: {care: -1, money: -1}
        - id: pay
          title: Buy the second key
          text: The first one did work, and the notes are what matter.
          advice: avoid
          change: {money: -2}
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: No key comes. Sam starts on the spare drive., change: {care: -2}}
              - {min: 5, max: 6, outcome: Most notes open. Sam must still clean every computer.}
      go: letters
      debrief: Whoever pays once may be asked again, and the computers are still unsafe. Who here would decide, and on whose advice?

    - id: again
      time: Thursday 07:40
      title: Before the doors open
      icon: key
      from: Reception
      text: >-
        The demand is back on every screen, and Wednesday’s notes and bills are gone. The criminals still had their way in. Sam had
        unplugged the spare drive, so you have that.
      timer: ${talk}
      change: {care: -1, trust: -1, money: -1}
      options:
        - id: online
          title: Move to an online service
          text: It can be ready on Monday, if you sign today for three years.
          outcome: The server goes, and the way in with it. Staff learn the new screens with patients watching.
          change: {care: -1, money: -2}
        - id: rebuild
          title: Wipe everything, and start again
          text: Sam hires an expert. You work from paper for another week.
          outcome: They find a leaver’s account that was never closed. The waiting list grows.
          change: {care: -2, money: -1}
      go: letters
      debrief: A backup brings back the files, but does not put the intruder out. Who would we trust to say that it is safe?

    - id: way-in
      time: Wednesday 11:00
      title: The fifteenth account
      icon: key
      from: "Sam, who does your IT"
      text: >-
        A physiotherapist left in the spring, and her account for working from home was never closed. Someone has used it for
        twelve days. “I have closed it,” says Sam. “I cannot tell what other passwords they saw.”
      timer: ${talk}
      options:
        - id: reopen
          title: Restore now, add codes next week
          text: The hole is shut, and no other account looks odd. Patients have their notes a day early.
          advice: avoid
          change: {care: 1}
          roll:
            die: 6
            bands:
              - {min: 1, max: 4, outcome: They had another password. Sam must start again., change: {care: -2, money: -2}}
              - {min: 5, max: 6, outcome: They had no other password.}
        - id: no-remote
          title: End working from home
          text: That shuts Sam out too, so every repair is a paid visit.
          outcome: Nobody gets in. Sam changes the passwords too, and charges for the drive.
          change: {money: -1}
        - id: codes
          title: First add a code at sign-in
          text: Everyone gets a new password too. Patients wait, perhaps all day.
          advice: take
          roll:
            die: 6
            bands:
              - {min: 1, max: 2, outcome: "It takes all day, but it holds.", change: {care: -1}}
              - {min: 3, max: 6, outcome: "It is done over lunch, and it holds."}
      debrief: A second step at sign-in makes a stolen password far less useful. Whose accounts have we not closed?

    - id: letters
      time: Thursday 15:00
      title: Three letters
      icon: email
      from: The criminals
      text: >-
        The criminals send you three patients’ referral letters, and say that they have all ${story.counts.patients} records. Sam needs time to check.
        ${law.duty}
      timer: ${talk}
      options:
        - id: all
          title: Report it, and write to all ${story.counts.patients}
          text: Nobody is missed. You pay for the letters, and may frighten most for nothing.
          advice: take
          outcome: You say what you know, what you do not, and to beware of callers.
          change: {money: -1}
          go: calls
        - id: three
          title: Report it, and ring those three
          text: You alarm only those that you are sure of. The rest must wait.
          outcome: The regulator notes it. The three are grateful, and one tells a friend.
          go: daughter
        - id: monday
          title: Have Sam check their claim first
          text: It may be a bluff, and you cannot take back a false alarm.
          advice: avoid
          outcome: ${law.missed} The regulator rebukes you in public.
          change: {trust: -3}
          go: daughter
      debrief: Report on time. ${law.stages} ${law.people} Who would do that here?

    - id: calls
      time: Saturday 09:00
      title: Four hundred calls
      icon: news
      from: The answering machine
      text: >-
        The local paper has the story. Your letter came this morning too, and four hundred patients want to know which to believe.
        Your receptionist has read it too, and is in tears.
      show: newspaper
      timer: ${talk}
      change: {trust: -1}
      options:
        - id: interview
          title: Give the reporter an interview
          text: It is free, and reaches everyone. You do not choose the headline.
          roll:
            die: 6
            bands:
              - {min: 1, max: 3, outcome: "It reads “Clinic admits blunder”.", change: {trust: -1}}
              - {min: 4, max: 6, outcome: "It reads “No cards taken, and nobody clicked”.", change: {trust: 1}}
        - id: ring
          title: Ring each of them back
          text: Your own staff make the calls, so Monday’s patients must wait.
          advice: take
          outcome: A known voice settles them, and clears your receptionist’s name.
          change: {care: -1, trust: 2}
        - id: helpline
          title: Hire a helpline
          text: Strangers answer at once, from a script that you write.
          advice: take
          outcome: The queue is gone by Sunday, and so is the rumour about cards.
          change: {money: -1, trust: 1}
      go: full-diary
      debrief: The paper was wrong about the cards and the receptionist. Rumour fills a silence. Who speaks for us?

    - id: daughter
      time: Saturday 09:00
      title: A daughter rings
      icon: news
      from: The telephone
      text: >-
        The local paper has the story, and that is how your patients find out. A woman rings. A caller who knew all about her
        father’s hip has taken ${story.sums.false_scan} from him, for a scan. “When did you know?”
      show: newspaper
      timer: ${talk}
      change: {trust: -2}
      options:
        - id: solicitor
          title: Have a solicitor answer
          text: It costs, but the paper has errors, and a careless word could bring a claim.
          advice: avoid
          outcome: You win a small correction. She posts the solicitor’s letter online.
          change: {money: -1, trust: -1}
        - id: overtime
          title: Have Sam work the weekend
          text: At double rates, you would know by Sunday just whom to warn.
          outcome: Sam finds ${story.counts.letters} names. Two more have been cheated before you reach them.
          change: {money: -1}
        - id: warn
          title: Tell her, and warn everyone
          text: You admit that you knew on Thursday, and repay him.
          advice: take
          outcome: She is still angry. But the next patient that the caller tries puts the phone down.
          change: {money: -1, trust: 1}
      debrief: Stolen records help criminals to sound genuine, so an early warning protects people. How would we reach everyone?

    - id: full-diary
      if: care >= safe and trust >= safe and money >= safe
      time: Three months later
      title: A full diary
      icon: calendar
      text: >-
        The waiting room is full again. The criminals had ${story.counts.letters} letters, and the regulator closes its file with some stern advice.
        The practice across the road rings, to ask how you got through it.
      end: true
    - id: long-winter
      if: care >= 1 and trust >= 1 and money >= 1
      time: Three months later
      title: A long winter
      icon: calendar
      text: >-
        The clinic is open, but your lowest track has left its mark. If it is **Care**, a man who waited too long now needs
        surgery. If **Trust**, local doctors send people elsewhere. If **Money**, you let two of the staff go.
      end: true
    - id: new-owners
      time: Three months later
      title: New owners
      icon: calendar
      text: >-
        The computers are mended, but the clinic never gets over that week. A chain buys it for the price of its lease, and
        keeps half of the staff. Its first change is a second backup.
      end: true
