# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Winter Appeal
summary: A homelessness charity takes on remote staff for the six weeks in which it raises half its income.
organisation: Lantern Door
names:
  donor: Mrs Abbott
  payee: Ninth Wave Ltd
cover: winter-appeal.svg
briefing: >-
  ${case.organisation} runs eleven night shelters and two refuges whose addresses are secret. Half its income arrives
  in the six weeks before Christmas, mostly in small gifts from people who have given for years. This autumn it took
  on remote staff to cope. Now another charity has rung in confidence. It has just dismissed a worker who did not
  exist, and found one of your offer letters on the laptop, with the name deleted. Your trustees believe in second
  chances. They will want proof.
objectives:
  - {text: "See how records, and never a name or a face, expose a false hire.", moment: 1}
  - {text: Follow the money as well as the paperwork., moment: 2, only: {mode: [company, both]}}
  - {text: "See what it costs to act too late, or against an innocent person.", moment: 4}
  - {text: "As the cell, name the control that would break each cover story.", moment: 2, only: {mode: [comrades, both]}}
scenes:
  - title: The letters go out
    text: >-
      It is the first frost of November. Eighty thousand appeal letters are in the post and every shelter bed is
      taken. The director shuts her door and asks you to look into it without upsetting anyone.
  - title: The treasurer’s pencil
    text: >-
      The treasurer is a retired bank manager who reads every line of the payroll. He has come in on his day off, with
      a pencil mark against each new starter, and he will not take his coat off.
  - title: The radio appeal
    text: >-
      On Sunday a much-loved actor reads your appeal on national radio. Last year it brought nine thousand gifts in a
      day. Every new starter will be on duty, with the donor system wide open.

# Each hire is written here as a decoy. A solution says what differs when they are the operator.
hires:
  - number: "001"
    id: officer
    name: Owen Castellano
    role: Donor care officer
    portrait: {hair: parted, wears: headset}
    profile: >-
      ${case.hires.officer.name|first} answers the donor line so well that the older donors now ask for him by name.
      He came from a hotel reservations desk and remembers the name of every caller’s dog. He talks readily about
      anything except himself, and has asked to be left off the staff page.
    quote: ${case.names.donor} doesn’t want a receipt. She wants to be asked about her knee.
    facts:
      - {label: Works from, value: Swansea}
      - {label: Hours, value: "Full time, with Saturdays"}
      - {label: Started, value: 6 October}
      - {label: Can reach, value: Donor records and the phone line}
    clues:
      - type: process
        title: Three missing years
        source: Screening report
        form: record
        excerpt:
          - {label: CV, value: No gaps}
          - {label: Records, value: None for three years}
        text: >-
          The screening firm finds no address, job or credit record for three years. He then reappears in another
          city.
        question: history
        answer: Yes. I was living in a hostel. The manager will tell you.
        confirmed: true
        follow_up: >-
          A hostel manager, reached through the council’s switchboard, confirms the dates from her own records.
        reason: He was homeless, and called it “freelance” on his CV. He wanted the job on merit.
        controls: [source-check]
      - type: video
        title: Reading his answers
        source: Panel member’s note
        form: note
        text: >-
          He kept glancing at something below the camera. Word-perfect answers. When I interrupted, he began the whole
          sentence again.
        reason: He had rehearsed for a week and taped his notes under the screen.
      - type: device
        title: A shared connection
        source: Access log
        form: log
        excerpt:
          - {label: Network, value: "shared, 40 machines"}
          - {label: Flag, value: bulk applications}
        text: Most mornings his laptop joins this network. Our filter lists it as a source of mass job applications.
        question: location
        answer: Yes. I use a study room at the library. They have my bookings.
        confirmed: true
        follow_up: The network is a public library’s. Its bookings show a study room in his name each morning.
        reason: His bedsit has no broadband yet. The applications come from the library’s job club.
        controls: [sign-in-review]
      - type: process
        title: Looking up donors
        source: Donor system audit
        form: log
        excerpt:
          - {label: Opened, value: 60 donor records}
          - {label: Calls, value: none logged}
        text: >-
          He had no call or letter to deal with for any of them. All sixty donors are over seventy-five, and most live
          alone.
        question: files
        answer: No. Nobody asked me to. They had gone quiet, and I was worried.
        confirmed: false
        follow_up: His manager set no such task. Asked for his list, he said that he had thrown it away.
        reason: He was checking for deaths, so that no widow got a letter in her husband’s name.
        controls: [least-access]
      - type: money
        title: Pay sent onward
        source: Payroll file
        form: record
        excerpt:
          - {label: Deduct, value: £210 each month}
          - {label: Pay to, value: Ref. 00417733}
        text: He has asked for part of his pay to go to a separate account. It is not in his name.
        question: other-payee
        answer: Yes. It is a repayment plan for old rent. You can ring them.
        confirmed: true
        follow_up: The account is a regulated debt charity’s. It confirms a repayment plan in his name.
        reason: He is paying off old rent arrears, and wanted the money gone before he could miss it.
        controls: [approved-routes]
      - type: money
        title: A brand-new account
        source: Bank name check
        form: record
        excerpt:
          - {label: Opened, value: 27 September}
          - {label: Address, value: Care of a third party}
        text: His pay account was opened nine days before he started. He could not supply an earlier statement.
        question: own-name
        answer: No. They still have my hostel address, so it won’t match yours.
        confirmed: false
        follow_up: The bank cannot match the account to the address on his contract, and will say no more.
        reason: It is his first account in years. The hostel vouched for him.
        controls: [payee-check]
    story: >-
      ${case.hires.officer.name|first} slept in one of the charity’s shelters four winters ago and has told nobody
      here. Thin records are what homelessness leaves behind. Cut him, and he misses the rent in January, and the
      charity has sacked the best evidence that it works.

  - number: "002"
    id: developer
    name: Farida Lindqvist
    role: Web and payments developer
    portrait: {hair: long, wears: scarf}
    profile: >-
      ${case.hires.developer.name|first} freelanced for a decade, building ticket sites for festivals. She rebuilt the
      donation page in a fortnight and it now loads before you can change your mind. She is brisk, dislikes meetings
      and corrects the minutes. Her contract is for the winter, and she has not asked about spring.
    quote: Every extra box on that form costs you a bed for a night.
    facts:
      - {label: Works from, value: Hexham}
      - {label: Hours, value: Four days a week}
      - {label: Started, value: 29 September}
      - {label: Can reach, value: The website and its payment settings}
    clues:
      - type: process
        title: Somebody else’s portfolio
        source: Recruiter’s file
        form: record
        excerpt:
          - {label: Portfolio, value: Five sites}
          - {label: Seen before, value: "Three, word for word"}
        text: >-
          Another developer applied to us last year with three of the same sites, described in exactly the same words.
        question: own-work
        answer: No. I built them with a partner, and we no longer speak.
        confirmed: false
        follow_up: The festivals dealt only with a partnership, now dissolved. They cannot say who did the work.
        reason: She and her former business partner wrote the descriptions together, and each kept them.
        controls: [duplicate-search, source-check]
      - type: video
        title: Not like her photo
        source: Volunteer’s remark
        form: chat
        excerpt:
          - {label: Volunteer, value: "Is that really her?"}
          - {label: Volunteer, value: She’s not like the photo}
        text: On team calls ${case.hires.developer.name|first} keeps the room dim and sits well back from the camera.
        reason: The photo is twelve years old, and bright light gives her migraines.
      - type: device
        title: Signed in from abroad
        source: Access log
        form: log
        excerpt:
          - {label: 14–21 Oct, value: "abroad, masked"}
          - {label: Calendar, value: working from home}
        text: For eight days her account connected from another country, through a service that hides locations.
        question: location
        answer: No. I was clearing my late father’s flat. I should have said.
        confirmed: false
        follow_up: She has not produced a ticket. The service keeps no records, so IT cannot say where she was.
        reason: She went to clear her late father’s flat, and feared that asking would cost her the contract.
        controls: [sign-in-review]
      - type: process
        title: A change with no ticket
        source: Website history
        form: log
        excerpt:
          - {label: Fri 22:05, value: payee changed}
          - {label: Fri 22:55, value: change undone}
        text: She altered where the donation page sends card payments. She approved the change herself.
        question: files
        answer: Yes. The card processor was down. Finance saw the money arrive.
        confirmed: true
        follow_up: Finance confirms an outage at that hour. The gifts went to our own reserve account.
        reason: She spotted the outage, rescued £3,000 of gifts and thought it too obvious to write up.
        controls: [least-access]
      - type: money
        title: Paid through a company
        source: Supplier record
        form: record
        excerpt:
          - {label: Contract, value: In her own name}
          - {label: Pay to, value: "${case.names.payee}"}
        text: The company is not named in her contract. Its office is a mailbox shared with two thousand others.
        question: own-name
        answer: Yes. It is my own company. Your contract has it wrong.
        confirmed: true
        follow_up: The bank confirms a business account, with ${case.hires.developer.name|first} as the only signatory.
        reason: She has always billed through her own company. Our contract used the wrong template.
        controls: [payee-check]
      - type: money
        title: Asked about cryptocurrency
        source: Finance inbox
        form: email
        excerpt:
          - {label: To, value: Finance}
          - {label: Subject, value: "Chasing: wallet"}
        text: “Can you handle cryptocurrency? Try a small amount to this address.” She chased it twice in one week.
        question: other-payee
        answer: Yes. That wallet is the charity’s. Ask the head of fundraising.
        confirmed: true
        follow_up: The wallet is a test account in the charity’s name. The head of fundraising asked her to try it.
        reason: A donor had offered a gift in cryptocurrency. She forgot to tell Finance why she asked.
        controls: [approved-routes]
    story: >-
      ${case.hires.developer.name|first} is a real freelancer who cuts corners on paperwork and is grieving in
      private. She deserved a stern word about working abroad. Cut her, and the story follows her round a small trade,
      and the donation page meets its busiest day with nobody who understands it.

  - number: "003"
    id: analyst
    name: Nadia Whitlock
    role: Supporter data analyst
    portrait: {hair: bob, wears: glasses}
    profile: >-
      ${case.hires.analyst.name|first} ran the mailing lists for a garden centre chain until it went under. She has
      already removed four thousand duplicates and saved a small fortune in stamps. She is hopeless with forms and a
      soft touch for any friend in trouble. Her cat walks across most meetings.
    quote: A clean list is a kindness. Nobody wants the same letter twice.
    facts:
      - {label: Works from, value: Lincoln}
      - {label: Hours, value: "Full time, flexible"}
      - {label: Started, value: 13 October}
      - {label: Can reach, value: Donor records and the mailing lists}
    clues:
      - type: process
        title: A number seen before
        source: Applicant system
        form: log
        excerpt:
          - {label: "19:02", value: "application, hers"}
          - {label: "19:40", value: "application, a man’s"}
        text: Two applications for different jobs arrived on one evening. Both give the same mobile number.
        question: own-contacts
        answer: Yes. My lodger borrowed my phone for his job hunt. I have the bills.
        confirmed: true
        follow_up: The network confirms that the number has been in her name for eight years.
        reason: Her lodger had no phone, so she let him use her number.
        controls: [duplicate-search]
      - type: video
        title: A noisy room
        source: Manager’s note
        form: note
        text: >-
          Several voices behind her on calls, and phones ringing. She blames the radio. Lately she stays on mute and
          uses the chat.
        reason: It is the radio. She likes a phone-in.
      - type: device
        title: Never idle
        source: Activity report
        form: log
        excerpt:
          - {label: Active, value: "61 hours, no lock"}
          - {label: Messages, value: "2"}
        text: Her laptop once ran from Friday evening to Monday morning without a pause.
        question: hours
        answer: Yes. I left a long job running. My manager asked for it.
        confirmed: true
        follow_up: Her manager asked for a duplicate search that took all weekend, and has the results.
        reason: The job ran all weekend. She was at a wedding.
        controls: [device-lockdown, sign-in-review]
      - type: process
        title: An employer that closed
        source: Reference check
        form: record
        excerpt:
          - {label: Reference, value: Dated 3 July}
          - {label: Employer, value: Closed in March}
        text: Her reference is handwritten, and very fond, on the headed paper of a firm that had stopped trading.
        question: history
        answer: No. There is nobody left to ask. My old boss wrote it from home.
        confirmed: false
        follow_up: The liquidator has not answered. The referee’s home number rings out.
        reason: Her old manager kept a box of the paper. He is on a long cruise.
        controls: [source-check]
      - type: money
        title: A familiar account
        source: Treasurer’s query
        form: email
        excerpt:
          - {label: From, value: The treasurer}
          - {label: Subject, value: Seen this before}
        text: >-
          “Her pay account is the one on a volunteer’s travel claim from August. The volunteer had a different
          surname.”
        question: unshared
        answer: No. A friend used it once for her expenses. We have lost touch.
        confirmed: false
        follow_up: No shelter remembers the volunteer. The bank will not say who else has been paid into the account.
        reason: She let a friend with no bank card use it. The friend lasted one shift.
        controls: [account-search]
      - type: money
        title: Pension letter bounced
        source: Pension provider
        form: email
        excerpt:
          - {label: From, value: Pension provider}
          - {label: Subject, value: Unable to enrol}
        text: >-
          “This employee’s tax number and date of birth do not agree.” She apologised for the nuisance and opted out.
        question: tax
        answer: Yes. I mistyped my number. I have sent it in again.
        confirmed: true
        follow_up: The number that she sent again differs by one digit. The tax office confirms it.
        reason: She is hopeless with forms, and could not face another.
        controls: [payee-check, live-id]
    story: >-
      ${case.hires.analyst.name|first} is real, and so is the cat. She lends her phone, her bank account and her spare
      room to anyone who asks. Cut her, and she loses her second job in a year, and the radio appeal meets a list that
      nobody else understands.

# The IM draws one. They are out of hire order, so that a version’s number gives nothing away.
versions: 3
solutions:
  - operator: analyst
    cell_brief: >-
      Your persona does not exist. She is one of several applicants that you sent to ${case.organisation}, and the one it
      liked. You want her wages, and then the list of loyal, elderly donors, which is worth far more. A charity hates
      to doubt anyone: let it.
    story: >-
      ${case.hires.analyst.name} never existed, though the cat did. Three people took turns at being her. She was easy
      to like, because being liked was part of the work. The donor list was already promised to a buyer.
    clues:
      A:
        answer: No. It is pay-as-you-go. My lodger borrowed it for his job hunt.
        confirmed: false
        follow_up: The number is pay-as-you-go, and registered to nobody. The other applicant has not replied.
        reason: The cell sent several invented applicants and was careless with its phones.
      B: {reason: It proved nothing. A radio or a thin wall would sound the same.}
      C: {reason: The job was real and well done. Good work kept the questions away.}
      D: {reason: The cell picked a firm with nobody left to ask.}
      E: {reason: One account collected for several of the cell’s invented people.}
      F:
        confirmed: false
        follow_up: The tax office cannot match the number that she sent again. It suggests another typing slip.
        reason: The number belonged to a stranger. Opting out was meant to end the questions.
    human_costs:
      - victim: Elderly donors
        fact: >-
          She has built a list of 6,200 donors over seventy-five, sorted by how readily they give. No mailing uses it.
      - victim: Women in the refuges
        fact: The lists that she can export include the addresses of both refuges.
    stopping_control:
      control: duplicate-search
      text: >-
        One search of the applicant system for repeated phone numbers would have raised the question before any
        interview.
    replay:
      - when: September
        text: Several applications arrive with one phone number. Different managers read them, so nobody notices.
      - when: October
        text: >-
          A letter is accepted in place of a call. She does excellent work, and is given every list that the charity
          has.
      - when: November
        text: The pension provider and the treasurer each spot something. Each is filed as a clerical slip.

  - operator: officer
    cell_brief: >-
      Your persona is a real man, deep in debt, who sold you his papers. Your best talker answers the phone in his
      name. You want the wages, and the trust of sixty lonely donors. They will take a call from him long after he has
      left.
    story: >-
      The real ${case.hires.officer.name} sold his papers to pay his rent arrears. The voice on the donor line
      belonged to a cell. It learned the name of every caller’s dog because it meant to ring them all again, on its
      own account.
    clues:
      A:
        answer: No. I was living in a hostel, and it has since closed.
        confirmed: false
        follow_up: The hostel that he names has closed. The council cannot find its records.
        reason: The cell knew little about those years, and guessed.
      B: {reason: He read from notes. So do many honest candidates.}
      C:
        confirmed: false
        follow_up: >-
          The library cannot find his bookings, but it keeps them only for a week. IT cannot place the network.
        reason: The network was the cell’s own office, busy with other applications.
      D: {reason: He was choosing whom to ring after Christmas.}
      E: {reason: The debt was real. Paying it was the price of the papers.}
      F: {reason: "The account was opened for this job, and the cell held the card."}
    human_costs:
      - victim: Elderly donors
        fact: His notes on sixty donors record who lives alone, who is forgetful and who has savings.
      - victim: ${case.names.donor}
        fact: She has read him her card number twice this month. Neither gift reached the charity.
    stopping_control:
      control: live-id
      text: >-
        Original ID, checked with the person present on day one, would have shown that the worker was not the owner of
        the papers.
    replay:
      - when: September
        text: Screening finds three blank years. The panel guesses at hard times and is too kind to ask.
      - when: October
        text: His ID check is put off until things are quieter. He is given every donor’s record on his first day.
      - when: November
        text: The audit log shows sixty records opened for no reason. Nobody’s job is to read it.

  - operator: developer
    cell_brief: >-
      Your persona wears a real freelancer’s name and another’s portfolio. You rebuilt the donation page, and built it
      well, because you need it busy. You want the day rate, and then one evening of the radio appeal’s gifts.
    story: >-
      The real ${case.hires.developer.name} has never worked for a charity. A cell took her name, added a stranger’s
      portfolio and won the keys to the donation page. That Friday night was a rehearsal for the radio appeal.
    clues:
      A: {reason: The cell copied the portfolio from the other developer’s website.}
      B: {reason: A dim room proved nothing. Few people look like their photograph.}
      C: {reason: The cell was always abroad. For eight days its disguise slipped.}
      D:
        answer: No. The card processor was down, and I fixed it without asking.
        confirmed: false
        follow_up: Finance cannot trace those fifty minutes of gifts. The card processor has yet to reply.
        reason: It was a rehearsal. The gifts went to the cell.
      E:
        confirmed: false
        follow_up: >-
          The bank confirms the company, but cannot match her to its signatories. It says that its list may be old.
        reason: The cell bought the company ready-made. Her name is nowhere in it.
      F: {reason: The request was real. It cost nothing to be helpful.}
    human_costs:
      - victim: People sleeping rough
        fact: Fifty minutes of gifts, enough for 120 beds, never arrived. The same change is set for Sunday.
      - victim: Donors
        fact: Her version of the donation page keeps a copy of every card number.
    stopping_control:
      control: payee-check
      text: >-
        The account holder should match the verified worker before the first payment. A company that is not in the
        contract should stop the pay run.
    replay:
      - when: September
        text: The recruiter admires the portfolio and rings none of the clients.
      - when: October
        text: Finance pays a company that is not in the contract, because freelancers often have one.
      - when: November
        text: >-
          She changes where gifts go and approves it herself. Nobody else understands the page well enough to ask why.

talking_points:
  - Could you search your applicants and payroll for a repeated phone number or account today? Who would do it?
  - Which of your checks get put off in the busy season, and who notices if they never happen?
  - Did liking or disliking a hire move your finger? What record would have served you better?
