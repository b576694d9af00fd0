# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Night Release
summary: A software firm that runs the medicine rounds in care homes has hired in a hurry for its biggest release.
organisation: Tallowfield Systems
briefing: >-
  Tallowfield Systems makes the tablet app that tells care-home staff which resident gets which medicine, and when.
  It has sixty employees, no spare ones, and a new version promised to 340 homes by the end of March. In January it
  hired remotely and fast. This morning its insurer passed on a police warning: a cell that plants false workers has
  named Tallowfield as a success. The warning does not say who. The release needs every honest pair of hands you
  have.
cell_brief: >-
  Your persona carries the name of a real developer who has never heard of Tallowfield. His good name got you the
  job, and the work you hand in is good enough to keep it. You want the salary for as long as it lasts, and a copy
  of the residents’ records to bargain with when it stops. The other hires are strangers to you. Their untidy lives
  are your best cover.
scenes:
  - title: The warning
    text: >-
      It is a wet Monday in February. The insurer’s email has been forwarded to you alone, with the subject line
      “Quietly, please”. On the team channel, the new starters are swapping pictures of their desks.
  - title: Pay day
    text: >-
      It is the last Friday of the month. Payroll has sent over its exceptions report, which nobody usually opens.
      It has a line for each new starter. The bank file goes at four.
  - title: Release week
    text: >-
      The new version goes out on Thursday night, between the bedtime round and the breakfast one. Everyone on the
      release gets the keys to the live system. The list is on your desk for signing.

hires:
  - number: "001"
    id: tester
    name: Imogen Achterberg
    role: Test engineer
    profile: >-
      ${case.hires.tester.name|first} spent six years testing ticket machines and can break anything with a screen.
      She found a double-dose bug on her third day and wrote it up so clearly that the chief executive understood
      it. She thanks people for their reviews, has asked twice for access to the live system and grows chillies.
    quote: Give me the boring tickets. I find them restful, really.
    facts:
      - {label: Works from, value: "Shrewsbury"}
      - {label: Came through, value: "A job board"}
      - {label: Started, value: "12 January"}
      - {label: Can reach, value: "Test systems and the bug tracker"}
    operator: false
    clues:
      - type: process
        title: A degree in another name
        source: Screening report
        text: >-
          The university has no record of a graduate with her name. The certificate she uploaded is cropped just
          above the line where the name would be.
        confirmed: true
        follow_up: >-
          The registrar matches her date of birth to a graduate with the surname Platt. The deed poll is genuine, and
          nine years old.
        reason: She gave up her father’s surname at twenty-two, and does not like to see it.
        controls: [source-check, live-id]
      - type: device
        title: Sign-ins at 3 a.m.
        source: Access log
        text: >-
          Her account was active between two and five in the morning on eleven nights. On each of those days it also
          worked normal office hours.
        confirmed: true
        follow_up: >-
          Every session came from her own laptop on her home broadband. Her manager finds a message from January
          asking to split her hours.
        reason: She nurses her mother, who wakes in the night. She tests while she sits up.
        controls: [sign-in-review]
      - type: video
        title: Camera always off
        source: Team lead’s note
        text: >-
          She has not turned her camera on since the interview. Asked to at a team call, she dropped off the line
          and came back on audio only.
        reason: Her desk is in her mother’s bedroom, and she will not put that on screen.
      - type: device
        title: An unknown gadget
        source: Device alert
        text: >-
          An unlisted device is plugged into her laptop and presents itself as a second keyboard. It has typed for
          hours while her status said “away”.
        confirmed: false
        follow_up: >-
          IT cannot identify the device, which has no maker’s code. It was unplugged ten minutes after they emailed
          her about it.
        reason: >-
          It is a home-made foot pedal that repeats test steps and spares her wrists. The email frightened her.
        controls: [device-lockdown]
      - type: money
        title: Someone else’s account
        source: Payroll exceptions
        text: >-
          The bank’s name check on her salary came back “no match”. The account is held under another surname, by
          somebody who does not work here.
        confirmed: true
        follow_up: >-
          The bank confirms a joint account, open for eleven years. ${case.hires.tester.name|first} is the second
          holder, at the address on her contract.
        reason: She shares an account with her mother so that she can pay the carers.
        controls: [payee-check]
      - type: money
        title: Wants paying early
        source: Finance inbox
        text: >-
          In her second week she asked for half her salary in advance, sent that day to a company account. She asked
          Finance not to tell her manager.
        confirmed: true
        follow_up: >-
          The company fits stairlifts. Reached on its listed number, it confirms a deposit due that day for work at
          her address.
        reason: Her mother had fallen. She did not want a new manager to think her unreliable.
        controls: [approved-routes]
    answers:
      identity:
        seen-live: {truth: false, line: "No. I uploaded a scan, and nobody asked for more."}
        same-name: {truth: false, line: "No. My degree is in my old name. I have the deed poll."}
        referee: {truth: true, line: "Yes. Ask for Martin in the ticketing lab."}
        history: {truth: true, line: "Yes. Six years, ending last December."}
        qualified: {truth: true, line: "Yes. You will need my date of birth to find it."}
        own-contacts: {truth: true, line: "Yes. I have had both since college."}
        own-work: {truth: true, line: "Yes. I even reported a bug in the test."}
        visit: {truth: false, line: "No. I can’t leave my mother overnight. Could someone come here?"}
      device:
        delivered: {truth: true, line: "Yes. It came to the house on the ninth."}
        signed-for: {truth: true, line: "Yes. The driver left me a dent as well."}
        with-you: {truth: true, line: "Yes. It’s on the table in front of me."}
        sole-user: {truth: true, line: "Yes. Nobody else here would know how."}
        approved: {truth: false, line: "No. I built a foot pedal for repeat tests. I should have asked."}
        location: {truth: true, line: "Yes. I hardly leave the house."}
        hours: {truth: false, line: "No. I work when my mother wakes at night. I did tell my manager."}
        files: {truth: true, line: "Yes. I only ever use the test data."}
      payee:
        own-name: {truth: false, line: "No. It’s a joint account, and my mother’s name comes first."}
        unchanged: {truth: true, line: "Yes. I haven’t touched them."}
        unshared: {truth: true, line: "Yes. My mother retired years ago."}
        bank-address: {truth: true, line: "Yes. We have lived here a long time."}
        tax: {truth: true, line: "Yes. I handed in my leaver’s form."}
        usual-route: {truth: false, line: "No. I asked for an advance once, for a stairlift."}
        keeps-pay: {truth: true, line: "Yes. It goes on the two of us."}
        bank-confirms: {truth: true, line: "Yes. Tell me what to sign."}
    human_costs: []
    story: >-
      ${case.hires.tester.name|first} is who she says she is: a fine tester, a full-time carer and very tired. This
      is the first job that has fitted round her mother. Cut her, and the stairlift is cancelled and the next
      double-dose bug goes out to the homes.

  - number: "002"
    id: developer
    name: Callum Reyes
    role: Back-end developer
    profile: >-
      ${case.hires.developer.name|first} left a travel booking firm in the middle of a messy takeover. He has been
      landed with the database upgrade, and grumbles about it in rhyme. His boiler burst at Christmas, and the team
      has heard a great deal about plumbers and his sister’s sofa.
    quote: It worked on Friday. I have witnesses, and a screenshot.
    facts:
      - {label: Works from, value: "Peterborough"}
      - {label: Came through, value: "A recruiter"}
      - {label: Started, value: "5 January"}
      - {label: Can reach, value: "The code and the staging database"}
    operator: true
    clues:
      - type: process
        title: A referee on a mobile
        source: Recruiter’s file
        text: >-
          His reference came from a personal email address, and is mostly about five-a-side. The referee gave a
          mobile number and asked us not to ring the office.
        confirmed: false
        follow_up: >-
          The travel firm’s switchboard has never heard of the referee. It will not discuss
          ${case.hires.developer.name|first} without his written consent, which has not come.
        reason: >-
          The referee was another member of the cell. The real ${case.hires.developer.name|first} still works at the
          travel firm.
        controls: [source-check]
      - type: device
        title: Laptop redirected
        source: Courier record
        text: >-
          The day before dispatch he asked for his laptop to go to a flat ninety miles from home. The delivery note
          says “knock loudly, baby asleep”.
        confirmed: false
        follow_up: >-
          He says it is his sister’s flat. The courier has left laptops from four other employers there, each for a
          different name.
        reason: The laptop never left that flat. A paid host kept it switched on beside the others.
        controls: [verified-delivery]
      - type: video
        title: Sound out of step
        source: Interviewer’s note
        text: >-
          At interview his voice ran half a second behind the picture. The call froze twice, both times just after a
          question about his last job.
        reason: It was a poor connection and nothing more. Honest candidates froze that week too.
      - type: device
        title: A large download
        source: Database alert
        text: >-
          One Sunday his account copied the whole staging database to his laptop. Staging is meant to hold dummy
          records, but nobody has checked that since autumn.
        confirmed: true
        follow_up: >-
          His team lead did ask for a full copy that weekend, to rehearse the upgrade. The ticket is dated the
          Friday before.
        reason: The task was real. So were the records, and he had more access than the job needed.
        controls: [least-access]
      - type: money
        title: New bank, first month
        source: Payroll exceptions
        text: >-
          He changed his bank details three days before his first pay day, with a long complaint about his old bank.
          The new account is online only.
        confirmed: false
        follow_up: >-
          The payments firm cannot match the account to his home address. Payroll’s call-back went to voicemail and
          was answered by email.
        reason: >-
          The first account had been frozen after another employer complained. The new one also belonged to the
          cell.
        controls: [change-hold, payee-check]
      - type: money
        title: Taxed as a second job
        source: Tax notice
        text: >-
          The tax office has sent a code that is used for second jobs. On his starter form he ticked the box saying
          that this is his only one.
        confirmed: false
        follow_up: >-
          He says his old firm was slow with the paperwork. The tax office shows that firm still paying him, as of
          last week.
        reason: >-
          The real ${case.hires.developer.name|first} never left his job. The tax on this salary was landing on him.
        controls: [payee-check]
    answers:
      identity:
        seen-live: {truth: false, line: "No. I sent a scan, like everybody else."}
        same-name: {truth: false, line: "Yes. It’s the same on everything I own."}
        referee: {truth: false, line: "No. He has gone freelance, so his mobile is best."}
        history: {truth: false, line: "Yes. Four years, ending in November."}
        qualified: {truth: true, line: "Yes. Computing, upper second. Do ring them."}
        own-contacts: {truth: false, line: "Yes. Nobody else would want my spam."}
        own-work: {truth: false, line: "Yes. I rather enjoyed the test."}
        visit: {truth: false, line: "No. My car is off the road. Could we do it after the release?"}
      device:
        delivered: {truth: false, line: "No. I was at my sister’s while my boiler was out."}
        signed-for: {truth: false, line: "No. My sister took it in while I was at the shops."}
        with-you: {truth: false, line: "Yes. I’m talking to you on it."}
        sole-user: {truth: false, line: "Yes. I lock it even to make tea."}
        approved: {truth: false, line: "Yes. It’s just as it came out of the box."}
        location: {truth: false, line: "Yes. Apart from the odd weekend, I’m always home."}
        hours: {truth: false, line: "No. I did one Sunday for the upgrade. There’s a ticket."}
        files: {truth: false, line: "Yes. The copy is on the work laptop only."}
      payee:
        own-name: {truth: true, line: "Yes. It’s there on the card, in full."}
        unchanged: {truth: false, line: "No. My old bank closed its branch, so I switched."}
        unshared: {truth: false, line: "Yes. It’s only me."}
        bank-address: {truth: false, line: "Yes. I gave them the Peterborough one."}
        tax: {truth: false, line: "No. My old firm is slow with its paperwork. I’m chasing it."}
        usual-route: {truth: true, line: "Yes. The end of the month suits me."}
        keeps-pay: {truth: false, line: "Yes. Most of it goes on rent."}
        bank-confirms: {truth: false, line: "Yes. Send me the form and I’ll get to it."}
    human_costs:
      - victim: Care-home residents
        fact: >-
          The staging database holds the real names, rooms and medicines of 9,000 residents. A copy is on his
          laptop.
      - victim: The man whose name was taken
        fact: The tax office is charging a man in Peterborough for a salary that he has never seen.
      - victim: Night staff in the homes
        fact: He is on the release list, which lets him change the live medicine charts that they dose from.
    story: >-
      Nobody at Tallowfield has ever spoken to the real ${case.hires.developer.name}. A cell borrowed his name and
      career, and shared the work among several people. They were polite and productive because that kept the salary
      coming. The residents’ records were their leaving present to themselves.

  - number: "003"
    id: engineer
    name: Tunde Marlowe
    role: Site reliability engineer
    profile: >-
      ${case.hires.engineer.name|first} kept a radio network on the air through two floods and now keeps
      Tallowfield’s servers up. He asked for the night pager, and the keys to the backups, before anyone offered
      them. His notes are immaculate, and he has yet to come to a team lunch.
    quote: If you never hear from me, it means it’s all working.
    facts:
      - {label: Works from, value: "Northampton"}
      - {label: Came through, value: "A direct application"}
      - {label: Started, value: "19 January"}
      - {label: Can reach, value: "Servers, backups and alerts"}
    operator: false
    clues:
      - type: process
        title: An address with no house
        source: Returned post
        text: >-
          His welcome pack came back marked “not a dwelling”. The address on his contract is a unit on a trading
          estate, where thirty other people also get their post.
        confirmed: true
        follow_up: >-
          The unit is a boatyard’s office, which holds post for its boaters. The manager has let him a mooring for
          five years.
        reason: He lives on a narrowboat. The boatyard is his legal address.
        controls: [live-id, verified-delivery]
      - type: device
        title: Never the same place
        source: Access log
        text: >-
          His account has signed in from nine towns in four weeks. On one afternoon it seemed to move two hundred
          miles in twenty minutes.
        confirmed: true
        follow_up: >-
          Every session used his own laptop and security key. The mobile network confirms that it routes his
          router’s traffic through distant cities.
        reason: The boat moves a few miles a week. Mobile broadband makes it look like hundreds.
        controls: [sign-in-review]
      - type: video
        title: A voice off screen
        source: Colleague’s message
        text: >-
          He always uses a false background. During one call another voice said something, and he muted, looked to
          one side and then changed his answer.
        reason: His husband was telling him that the lock ahead was shut, so Thursday would not do.
      - type: device
        title: Remote-control software
        source: Device alert
        text: >-
          On his second day he installed a remote-control tool that is not on the approved list. It has been used
          six times, always after midnight.
        confirmed: true
        follow_up: >-
          All six sessions went outwards, to our own backup server, and each matches a pager alert. Nothing has ever
          connected in.
        reason: The approved tool kept dropping on a weak signal. He fixed the outages and forgot the form.
        controls: [device-lockdown]
      - type: money
        title: One account, two names
        source: Payroll exceptions
        text: >-
          His salary goes to an account that is already in our books. Last year we paid it £4,200, under a different
          name, on a supplier’s invoices.
        confirmed: false
        follow_up: >-
          The supplier, Kingfisher Audio, is dissolved and its phone is dead. The manager who approved those
          invoices has left, and no contract is on file.
        reason: >-
          Kingfisher was his husband’s business. It recorded our training videos, which is how
          ${case.hires.engineer.name|first} heard of us.
        controls: [account-search]
      - type: money
        title: Cash for a stranger
        source: Expenses claim
        text: >-
          He claimed £380 for “connectivity” and asked us to pay it straight to a private individual. The receipt is
          handwritten and has no address.
        confirmed: true
        follow_up: >-
          The payee is the boatyard’s electrician. The yard’s job book shows an aerial fitted that day, and his
          manager had agreed the cost.
        reason: He needed a better signal for the night pager, and the electrician does not do invoices.
        controls: [approved-routes]
    answers:
      identity:
        seen-live: {truth: false, line: "No. I emailed a photo of it, that’s all."}
        same-name: {truth: true, line: "Yes. It’s written out in full on all of them."}
        referee: {truth: true, line: "Yes. Ring the station and ask for engineering."}
        history: {truth: true, line: "Yes. Eight years and two floods."}
        qualified: {truth: true, line: "Yes. It was a long time ago, but they will."}
        own-contacts: {truth: true, line: "Yes. The signal is another matter."}
        own-work: {truth: true, line: "Yes. Nobody aboard could have helped."}
        visit: {truth: true, line: "Yes. Name the day and I’ll find a train."}
      device:
        delivered: {truth: true, line: "Yes. It went to the boatyard, like all my post."}
        signed-for: {truth: false, line: "No. The yard office signs for everything. Ask for Pat."}
        with-you: {truth: true, line: "Yes. There is only the one room."}
        sole-user: {truth: true, line: "Yes. The key never leaves my belt."}
        approved: {truth: false, line: "No. I added a remote tool for night call-outs. Check it against the pager."}
        location: {truth: false, line: "No. I live on a boat, and it moves. The mooring is Northampton."}
        hours: {truth: false, line: "No. I carry the night pager. It’s on the rota."}
        files: {truth: true, line: "Yes. The backups never come near me."}
      payee:
        own-name: {truth: true, line: "Yes. Mine and my husband’s together."}
        unchanged: {truth: true, line: "Yes. Same account for ten years."}
        unshared: {truth: false, line: "No. You once paid my husband into it, for some recording work."}
        bank-address: {truth: true, line: "Yes. They have the boatyard too."}
        tax: {truth: true, line: "Yes. One job, one code."}
        usual-route: {truth: false, line: "No. I asked you to pay the man who fitted my aerial."}
        keeps-pay: {truth: true, line: "Yes. The boat eats most of it."}
        bank-confirms: {truth: true, line: "Yes. Ring them whenever you like."}
    human_costs: []
    story: >-
      ${case.hires.engineer.name|first} lives on a narrowboat with his husband, and every system that expects a
      house finds him suspicious. He has been refused a phone contract for less. Cut him, and he must explain a
      dismissal at every interview, while nobody carries the pager on release night.

stopping_control:
  control: verified-delivery
  text: >-
    The laptop should have gone only to the verified address, against ID. A request to send it anywhere else would
    have restarted the identity check before the first day.
replay:
  - when: December
    text: >-
      The cell applies as ${case.hires.developer.name}, using a real developer’s history. The recruiter takes a
      reference from the contact on the CV and never rings the firm.
  - when: 2 January
    text: >-
      A friendly email asks for the laptop to go to a sister’s flat. IT changes the label and tells nobody. This was
      the cheapest moment to stop.
  - when: Late January
    text: >-
      The bank details change just before pay day, and then the tax code says second job. Payroll sees both, but
      knows nothing of the laptop.
  - when: February
    text: >-
      A real ticket gives him a reason to copy staging, which holds real residents. The follow-up clears him,
      because the fault was ours.
  - when: Looking back
    text: >-
      ${case.hires.tester.name|first}’s gadget and ${case.hires.engineer.name|first}’s shared account each failed
      one check. Only ${case.hires.developer.name|first}’s story failed wherever an outsider was asked: the
      switchboard, the courier, the payments firm and the tax office.
debrief:
  - Who in your organisation can change where a laptop is sent, and who else gets told?
  - Recruitment, IT and Payroll each held one piece. Where would yours ever meet?
  - How would a carer, or someone with no fixed address, get through your checks with their dignity?
