# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Night Release
summary: A software firm that runs the medicine rounds in care homes has hired in a hurry for its biggest release.
organisation: Tallowfield Systems
names:
  former_surname: Platt
cover: night-release.svg
briefing: >-
  ${case.organisation} makes the tablet app that tells care-home staff which resident gets which medicine, and when. It
  has sixty employees, no spare ones, and a new version promised to 340 homes by the end of March. In January it hired
  remotely and fast. This morning its insurer passed on a police warning: a cell that plants false workers has named
  the firm as a success. The warning does not say who. The release needs every honest pair of hands you have.
objectives:
  - {text: "See how records, and never a name or a face, expose a false hire.", moment: 1}
  - {text: Follow the money as well as the paperwork., moment: 2, only: {mode: [company, both]}}
  - {text: "See what it costs to act too late, or against an innocent person.", moment: 4}
  - {text: "As the cell, name the control that would break each cover story.", moment: 2, only: {mode: [comrades, both]}}
scenes:
  - title: The warning
    text: >-
      It is a wet Monday in February. The insurer’s email has been forwarded to you alone, with the subject line
      “Quietly, please”. On the team channel, the new starters are swapping pictures of their desks.
  - title: Pay day
    text: >-
      It is the last Friday of the month. Payroll has sent over its exceptions report, which nobody usually opens. It
      has a line for each new starter. The bank file goes at four.
  - title: Release week
    text: >-
      The new version goes out on Thursday night, between the bedtime round and the breakfast one. Everyone on the
      release gets the keys to the live system. The list is on your desk for signing.

# Each hire is written here as a decoy. A solution says what differs when they are the operator.
hires:
  - number: "001"
    id: tester
    name: Imogen Achterberg
    role: Test engineer
    portrait: {hair: bun, wears: glasses}
    profile: >-
      ${case.hires.tester.name|first} spent six years testing ticket machines and can break anything with a screen.
      She found a double-dose bug on her third day and wrote it up so clearly that the chief executive understood it.
      She thanks people for their reviews, has asked twice for access to the live system and grows chillies.
    quote: Give me the boring tickets. I find them restful, really.
    facts:
      - {label: Works from, value: Shrewsbury}
      - {label: Came through, value: A job board}
      - {label: Started, value: 12 January}
      - {label: Can reach, value: Test systems and the bug tracker}
    clues:
      - type: process
        title: A degree in another name
        source: Screening report
        form: record
        excerpt:
          - {label: Degree, value: BSc Computing}
          - {label: Name check, value: No match}
        text: The university has no graduate of her name. The certificate she sent is cropped just above the name.
        question: qualified
        answer: Yes. It is in my old name, ${case.names.former_surname}. Give them my date of birth.
        confirmed: true
        follow_up: >-
          The registrar finds a graduate called ${case.names.former_surname} with her date of birth. The deed poll is
          on record.
        reason: She gave up her father’s surname at twenty-two, and does not like to see it.
        controls: [source-check, live-id]
      - type: device
        title: Sign-ins at 3 a.m.
        source: Access log
        form: log
        excerpt:
          - {label: "02:07", value: session opened}
          - {label: "04:52", value: session closed}
        text: Her account was active like this on eleven nights. On each of those days it also worked office hours.
        question: hours
        answer: Yes. I nurse my mother at night. I asked to split my hours.
        confirmed: true
        follow_up: Her manager finds a message from January asking to split her hours, and his own reply agreeing.
        reason: She nurses her mother, who wakes in the night. She tests while she sits up.
        controls: [sign-in-review]
      - type: video
        title: Camera always off
        source: Team lead’s note
        form: chat
        excerpt:
          - {label: Team lead, value: "Cameras on, please"}
          - {label: "${case.hires.tester.name|first}", value: "Sorry, bad line"}
        text: >-
          She has not turned her camera on since the interview. Asked to, she dropped off the call and came back on
          audio.
        reason: Her desk is in her mother’s bedroom, and she will not put that on screen.
      - type: device
        title: An unknown gadget
        source: Device alert
        form: log
        excerpt:
          - {label: USB, value: second keyboard}
          - {label: Status, value: "away, still typing"}
        text: An unlisted device is plugged into her laptop. It has typed for hours while her status said “away”.
        question: approved
        answer: No. I built a foot pedal for repeat tests. I should have asked.
        confirmed: false
        follow_up: IT cannot identify the device. It was unplugged ten minutes after they emailed her about it.
        reason: It is a home-made pedal that spares her wrists. The email frightened her.
        controls: [device-lockdown]
      - type: money
        title: Someone else’s account
        source: Payroll exceptions
        form: record
        excerpt:
          - {label: Payment, value: January salary}
          - {label: Name check, value: No match}
        text: Her pay account is held under another surname, by somebody who does not work here.
        question: own-name
        answer: Yes. It is a joint account. My mother’s name comes first.
        confirmed: true
        follow_up: The bank confirms a joint account, with ${case.hires.tester.name|first} as the second holder.
        reason: She shares an account with her mother so that she can pay the carers.
        controls: [payee-check]
      - type: money
        title: Wants paying early
        source: Finance inbox
        form: email
        excerpt:
          - {label: To, value: Finance}
          - {label: Subject, value: "Advance? Private"}
        text: “Could half my salary go today to the firm below? Please don’t mention it to my manager.”
        question: other-payee
        answer: No. It was a deposit on a stairlift, and the firm has gone bust.
        confirmed: false
        follow_up: The firm’s phone is cut off and its website has gone. She cannot find a receipt.
        reason: Her mother had fallen. The stairlift firm took the deposit and folded.
        controls: [approved-routes]
    story: >-
      ${case.hires.tester.name|first} is who she says she is: a fine tester, a full-time carer and very tired. This is
      the first job that has fitted round her mother. Cut her, and the stairlift is cancelled and the next double-dose
      bug goes out to the homes.

  - number: "002"
    id: developer
    name: Callum Reyes
    role: Back-end developer
    portrait: {hair: short, wears: headset}
    profile: >-
      ${case.hires.developer.name|first} left a travel booking firm in the middle of a messy takeover. He has been
      landed with the database upgrade, and grumbles about it in rhyme. His boiler burst at Christmas, and the team
      has heard a great deal about plumbers and his sister’s sofa.
    quote: It worked on Friday. I have witnesses, and a screenshot.
    facts:
      - {label: Works from, value: Peterborough}
      - {label: Came through, value: A recruiter}
      - {label: Started, value: 5 January}
      - {label: Can reach, value: The code and the staging database}
    clues:
      - type: process
        title: A referee on a mobile
        source: Recruiter’s file
        form: email
        excerpt:
          - {label: From, value: A personal address}
          - {label: Subject, value: "Re: reference"}
        text: “Great lad, useful left foot. Ring my mobile if you need more. Best not to try the office.”
        question: referee
        answer: No. He left in the takeover. I only have his mobile.
        confirmed: false
        follow_up: The travel firm’s switchboard has no such person. Its new owner will not discuss former staff.
        reason: His referee was made redundant in the takeover, and is still sore about it.
        controls: [source-check]
      - type: device
        title: Laptop redirected
        source: Courier record
        form: record
        excerpt:
          - {label: Deliver to, value: "Flat 4, not home"}
          - {label: Note, value: Knock loudly}
        text: >-
          The day before dispatch, he asked for his laptop to go to a flat ninety miles from the address on his
          contract.
        question: delivered
        answer: Yes. I was at my sister’s while my boiler was out. Ask the courier.
        confirmed: true
        follow_up: The courier’s record shows that he took the parcel himself, and showed a driving licence.
        reason: His boiler had burst, and he was sleeping on his sister’s sofa.
        controls: [verified-delivery]
      - type: video
        title: Sound out of step
        source: Interviewer’s note
        form: note
        text: >-
          His voice ran half a second behind the picture. The call froze twice, both times just after I asked about
          his last job.
        reason: His sister’s broadband is dreadful. It froze on the easy questions too.
      - type: device
        title: A large download
        source: Database alert
        form: log
        excerpt:
          - {label: Sun 21:14, value: export staging}
          - {label: Rows, value: "9,000, to laptop"}
        text: >-
          His account copied the whole staging database. It is meant to hold dummy records, but nobody has checked
          since autumn.
        question: files
        answer: Yes. It was to rehearse the upgrade. There is a ticket.
        confirmed: true
        follow_up: >-
          His team lead did ask for a full copy that weekend, to rehearse the upgrade. The ticket is dated the Friday
          before.
        reason: He was told to take the copy. Leaving real records in staging was our fault.
        controls: [least-access]
      - type: money
        title: New bank, first month
        source: Payroll exceptions
        form: email
        excerpt:
          - {label: To, value: Payroll}
          - {label: Subject, value: New bank details}
        text: >-
          “I have had it with my old bank. Please use this online account from Friday.” Friday was his first pay day.
        question: unchanged
        answer: Yes. My branch closed, so I switched. Payroll rang me about it.
        confirmed: true
        follow_up: Payroll’s log shows a call-back to the number on his contract. The new bank confirms the switch.
        reason: His branch closed. He complained about it in rhyme.
        controls: [change-hold, payee-check]
      - type: money
        title: Taxed as a second job
        source: Tax notice
        form: record
        excerpt:
          - {label: Tax code, value: Second job}
          - {label: He declared, value: Only job}
        text: The tax office thinks that somebody else is paying him too. His starter form says that nobody is.
        question: tax
        answer: No. My old firm never sent my leaver’s form. I am chasing it.
        confirmed: false
        follow_up: The tax office still lists him at the travel firm. It cannot say whether that is out of date.
        reason: The takeover swallowed his leaver’s form. He is overpaying tax.
        controls: [payee-check]
    story: >-
      ${case.hires.developer.name|first} is a real developer having a terrible winter: a takeover, a burst boiler and
      a sofa ninety miles from home. Cut him, and he leaves two jobs in three months, and the database upgrade stops
      halfway.

  - number: "003"
    id: engineer
    name: Tunde Marlowe
    role: Site reliability engineer
    portrait: {hair: curly, wears: collar}
    profile: >-
      ${case.hires.engineer.name|first} kept a radio network on the air through two floods and now keeps the firm’s
      servers up. He asked for the night pager, and the keys to the backups, before anyone offered them. His notes are
      immaculate, and he has yet to come to a team lunch.
    quote: If you never hear from me, it means it’s all working.
    facts:
      - {label: Works from, value: Northampton}
      - {label: Came through, value: A direct application}
      - {label: Started, value: 19 January}
      - {label: Can reach, value: "Servers, backups and alerts"}
    clues:
      - type: process
        title: An address with no house
        source: Returned post
        form: record
        excerpt:
          - {label: Item, value: Welcome pack}
          - {label: Returned, value: Not a dwelling}
        text: The address on his contract is a unit on a trading estate, where thirty other people also get their post.
        question: address
        answer: Yes. I live on a boat. The boatyard holds my post.
        confirmed: true
        follow_up: The unit is a boatyard’s office. It holds post for its boaters, and has a mooring in his name.
        reason: He lives on a narrowboat. The boatyard is his legal address.
        controls: [live-id, verified-delivery]
      - type: device
        title: Never the same place
        source: Access log
        form: log
        excerpt:
          - {label: "14:10", value: Northampton}
          - {label: "14:30", value: Newcastle}
        text: >-
          His account has signed in from nine towns in four weeks. That afternoon it moved 200 miles in twenty
          minutes.
        question: location
        answer: No. The boat moves, and mobile broadband jumps about.
        confirmed: false
        follow_up: The mobile network will not release its records. IT cannot say where any of the sessions began.
        reason: The boat moves a few miles a week. Mobile broadband makes it look like hundreds.
        controls: [sign-in-review]
      - type: video
        title: A voice off screen
        source: Colleague’s message
        form: chat
        excerpt:
          - {label: Colleague, value: "Who was that talking?"}
          - {label: "${case.hires.engineer.name|first}", value: Nobody. Thursday’s off}
        text: >-
          He always hides his room. Another voice spoke. He muted, then changed his answer.
        reason: His husband was telling him that the lock ahead was shut, so Thursday would not do.
      - type: device
        title: Remote-control software
        source: Device alert
        form: log
        excerpt:
          - {label: Installed, value: remote-control tool}
          - {label: Last run, value: "00:41, sixth use"}
        text: On his second day he installed a tool that is not on the approved list. It only ever runs after midnight.
        question: approved
        answer: Yes. It is for night call-outs. Check it against the pager.
        confirmed: true
        follow_up: IT matches all six sessions to pager alerts. Each went to our own backup server.
        reason: The approved tool kept dropping on a weak signal. He fixed the outages and forgot the form.
        controls: [device-lockdown]
      - type: money
        title: One account, two names
        source: Payroll exceptions
        form: record
        excerpt:
          - {label: Account, value: Already on file}
          - {label: Last paid, value: "£4,200, supplier"}
        text: His salary goes to an account that we paid last year, under a different name, on a supplier’s invoices.
        question: unshared
        answer: No. That was my husband’s firm. It has closed, and we kept no papers.
        confirmed: false
        follow_up: >-
          The supplier is dissolved. The manager who approved its invoices has left, and no contract is on file.
        reason: The supplier was his husband, who recorded our training videos.
        controls: [account-search]
      - type: money
        title: Cash for a stranger
        source: Expenses claim
        form: record
        excerpt:
          - {label: Connectivity, value: £380.00}
          - {label: Pay to, value: A private person}
        text: He asked us to pay this claim straight to somebody else. The receipt is handwritten and has no address.
        question: other-payee
        answer: Yes. He is the boatyard’s electrician. It will be in their job book.
        confirmed: true
        follow_up: The yard’s job book shows an aerial fitted that day, by the man named on the receipt.
        reason: He needed a better signal for the night pager, and the electrician does not do invoices.
        controls: [approved-routes]
    story: >-
      ${case.hires.engineer.name|first} lives on a narrowboat with his husband, and every system that expects a house
      finds him suspicious. He has been refused a phone contract for less. Cut him, and he must explain a dismissal at
      every interview, while nobody carries the pager on release night.

# The IM draws one. They are out of hire order, so that a version’s number gives nothing away.
versions: 3
solutions:
  - operator: developer
    cell_brief: >-
      Your persona carries the name of a real developer who has never heard of ${case.organisation}. His good name got
      you the job, and your work is good enough to keep it. You want the salary, and a copy of the residents’ records
      to bargain with when it stops.
    story: >-
      Nobody at ${case.organisation} has ever spoken to the real ${case.hires.developer.name}. A cell borrowed his
      name and career, and shared the work among several people. The residents’ records were their leaving present to
      themselves.
    clues:
      A: {reason: The referee was another member of the cell.}
      B:
        confirmed: false
        follow_up: The courier has only a scrawl for a signature, and saw no ID. Nobody answers at the flat.
        reason: There is no sister. A paid host kept the laptop switched on.
      C: {reason: It was a poor connection and nothing more.}
      D: {reason: "The task was real. So were the records, and he kept them."}
      E:
        answer: No. My branch closed, so I switched. I missed Payroll’s call.
        confirmed: false
        follow_up: Payroll’s call-back went to voicemail and was answered by email. The new bank has not replied.
        reason: The first account had been frozen after another employer complained.
      F: {reason: "The real ${case.hires.developer.name|first} never left the travel firm."}
    human_costs:
      - victim: Care-home residents
        fact: The staging database holds the real names and medicines of 9,000 residents. A copy is on his laptop.
      - victim: The man whose name was taken
        fact: The tax office is charging him for a salary that he has never seen.
    stopping_control:
      control: verified-delivery
      text: >-
        Kit should go only to the verified address, against ID. A request to send it elsewhere should restart the
        identity check.
    replay:
      - when: December
        text: >-
          The cell applies with a real developer’s history. The recruiter takes a reference from the contact on the
          CV.
      - when: January
        text: >-
          A friendly email redirects the laptop. IT changes the label and tells nobody. This was the cheapest moment
          to stop.
      - when: February
        text: >-
          Payroll sees a new bank and an odd tax code, but knows nothing of the laptop. A real ticket hands him 9,000
          records.

  - operator: engineer
    cell_brief: >-
      Your persona is a real boater who lent you his name for a monthly fee, and has never seen a server. You asked
      for the night pager because nobody watches at night. You want the salary, and the only good copy of the backups.
    story: >-
      The real ${case.hires.engineer.name} does live on a boat. He rented his name to a cell, whose night shift kept
      the servers running beautifully. They were quietly making sure that nobody else could restore the backups.
    clues:
      A: {reason: The mooring is real. Its owner was paid to forward the post.}
      B: {reason: "The sessions came from the cell’s own office, far from any canal."}
      C: {reason: Somebody nearby spoke. That happens in honest homes too.}
      D:
        answer: No. It is for night call-outs, but I didn’t log them all.
        confirmed: false
        follow_up: IT matches two of the six sessions to pager alerts. The tool kept no record of the other four.
        reason: The other four were the cell, at work on the backups.
      E: {reason: "The cell had billed us once before, and reused the account."}
      F:
        confirmed: false
        follow_up: The yard cannot find the job in its book. The number on the receipt rings out.
        reason: There was no aerial. The £380 was the boater’s fee for his name.
    human_costs:
      - victim: Care-home residents
        fact: He has changed the keys to the backups. After a failure, 340 homes would have no medicine charts.
      - victim: Night staff in the homes
        fact: He alone takes the night alerts, and has silenced the one for missing charts.
    stopping_control:
      control: account-search
      text: One search before the first pay run would have found that account already in our books, under another name.
    replay:
      - when: Last year
        text: The cell bills ${case.organisation} as a small supplier, and learns that nobody checks.
      - when: January
        text: It applies under a boater’s name. He volunteers for nights and backups, and a tired team says yes.
      - when: February
        text: >-
          IT sees an unapproved tool and Payroll sees a familiar account. Each thinks that it is too small to mention.

  - operator: tester
    cell_brief: >-
      Your persona is invented, sick mother and all. Two of you share her, one by day and one by night. She finds real
      bugs, because a valued tester gets what she asks for. You want the salary, and the keys to the live system.
    story: >-
      ${case.hires.tester.name} never existed, and nor did her mother. Two people shared the job in shifts. They chose
      a story that no decent manager would like to question, and waited for release night.
    clues:
      A:
        confirmed: false
        follow_up: >-
          The registrar cannot match her date of birth under either surname, but says that older records are patchy.
        reason: The certificate was a stranger’s, with the name cropped off.
      B: {reason: Her manager did agree to split hours. They hid a second shift.}
      C: {reason: Two people shared her. But plenty of honest staff stay off camera.}
      D: {reason: The gadget let the night shift work the laptop from elsewhere.}
      E:
        answer: No. It is my mother’s account. I am still being added to it.
        confirmed: false
        follow_up: >-
          The bank names one holder, who is not ${case.hires.tester.name|first}. It cannot say whether a second has
          applied.
        reason: The account belonged to someone paid to pass the money on.
      F: {reason: "The firm was the cell’s. It wanted cash early, in case she was caught."}
    human_costs:
      - victim: Care-home residents
        fact: She has found a second dosing bug and has not reported it. Her notes put a price on it.
      - victim: Night staff in the homes
        fact: She is on the release list, which lets her change the live charts that they dose from.
    stopping_control:
      control: payee-check
      text: >-
        No salary should leave until the account holder matches the verified identity. That would have forced the
        question before the first pay day.
    replay:
      - when: December
        text: The screening firm flags the degree. The manager hears a sad story about a surname and signs it off.
      - when: January
        text: >-
          The bank says “no match”, and Payroll overrides it so that she is paid on time. This was the cheapest moment
          to stop.
      - when: February
        text: She finds a real bug, earns everyone’s trust and asks again for the live system.

talking_points:
  - Who in your organisation can change where a laptop is sent, and who else gets told?
  - Recruitment, IT and Payroll each held one piece. Where would yours ever meet?
  - How would a carer, or someone with no fixed address, get through your checks with their dignity?
