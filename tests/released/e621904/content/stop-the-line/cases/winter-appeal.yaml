# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Winter Appeal
summary: A homelessness charity takes on remote staff for the six weeks in which it raises half its income.
organisation: Lantern Door
briefing: >-
  Lantern Door runs eleven night shelters and two refuges whose addresses are secret. Half its income arrives in the
  six weeks before Christmas, mostly in small gifts from people who have given for years. This autumn it took on
  remote staff to cope. Now another charity has rung in confidence. It has just dismissed a worker who did not
  exist, and found a Lantern Door offer letter on the laptop, with the name deleted. Your trustees believe in second
  chances. They will want proof.
cell_brief: >-
  Your persona does not exist. She is one of several applicants that the cell sent to Lantern Door, and the one it
  liked. Whoever is free does her work, and she has other jobs. You want her wages, and then the list of loyal,
  elderly donors, which is worth far more. The other hires are real and nothing to do with you. A charity hates to
  doubt anyone: let it.
scenes:
  - title: The letters go out
    text: >-
      It is the first frost of November. Eighty thousand appeal letters are in the post and every shelter bed is
      taken. The director shuts her door and asks you to look into it without upsetting anyone.
  - title: The treasurer’s pencil
    text: >-
      The treasurer is a retired bank manager who reads every line of the payroll. He has come in on his day off,
      with a pencil mark against each new starter, and he will not take his coat off.
  - title: The radio appeal
    text: >-
      On Sunday a much-loved actor reads your appeal on national radio. Last year it brought nine thousand gifts in
      a day. Every new starter will be on duty, with the donor system wide open.

hires:
  - number: "001"
    id: officer
    name: Owen Castellano
    role: Donor care officer
    profile: >-
      ${case.hires.officer.name|first} answers the donor line so well that the older donors now ask for him by name.
      He came from a hotel reservations desk and remembers the name of every caller’s dog. He talks readily about
      anything except himself, and has asked to be left off the staff page.
    quote: Mrs Abbott doesn’t want a receipt. She wants to be asked about her knee.
    facts:
      - {label: Works from, value: "Swansea"}
      - {label: Hours, value: "Full time, with Saturdays"}
      - {label: Started, value: "6 October"}
      - {label: Can reach, value: "Donor records and the phone line"}
    operator: false
    clues:
      - type: process
        title: Three missing years
        source: Screening report
        text: >-
          His CV runs without a break, but the screening firm finds no address, job or credit record for him for
          three years. He then reappears in another city.
        confirmed: true
        follow_up: >-
          With his consent, a hostel manager confirms the dates from her own records. She was reached through the
          council’s switchboard.
        reason: He was homeless, and called it “freelance” on his CV. He wanted the job on merit.
        controls: [source-check]
      - type: video
        title: Reading his answers
        source: Panel member’s note
        text: >-
          At interview he kept glancing at something below the camera. His answers were word-perfect, and when
          interrupted he went back and began the sentence again.
        reason: He had rehearsed for a week and taped his notes under the screen.
      - type: device
        title: A shared connection
        source: Access log
        text: >-
          Most mornings his laptop joins a network with about forty other machines on it. Our filter lists that
          network as a source of bulk job applications.
        confirmed: true
        follow_up: >-
          The network belongs to a public library. Staff there confirm that he books the same soundproof study room
          every day.
        reason: His bedsit has no broadband yet. The applications come from the library’s job club.
        controls: [sign-in-review]
      - type: process
        title: Looking up donors
        source: Donor system audit
        text: >-
          He has opened sixty donor records with no call or letter logged against them. All sixty donors are over
          seventy-five, and most of them live alone.
        confirmed: false
        follow_up: >-
          His manager set no such task, and there is no note on any record. Asked for a list, he said that he had
          thrown it away.
        reason: >-
          They had stopped answering letters. He was checking for deaths, so that no widow got an appeal in her
          husband’s name.
        controls: [least-access]
      - type: money
        title: Pay sent onward
        source: Payroll file
        text: >-
          He has asked for a fixed £210 of each month’s pay to go to a separate account. The reference is a string
          of digits, and the account is not his.
        confirmed: true
        follow_up: >-
          The account belongs to a regulated debt charity. It confirms a repayment plan in his name, with five
          months left to run.
        reason: He is paying off old rent arrears, and wanted the money gone before he could miss it.
        controls: [approved-routes]
      - type: money
        title: A brand-new account
        source: Bank name check
        text: >-
          His pay account was opened nine days before he started. The bank holds a “care of” address for it, and he
          could not supply an earlier statement.
        confirmed: true
        follow_up: >-
          The bank opened it in a branch, with him present, under its scheme for people with no fixed address. The
          name matches.
        reason: It is his first account in years. The hostel vouched for him.
        controls: [payee-check]
    answers:
      identity:
        seen-live: {truth: true, line: "Yes. I brought it to the Swansea shelter on my first day."}
        same-name: {truth: true, line: "Yes. There just aren’t many records."}
        referee: {truth: true, line: "Yes. Ring the hotel and ask for reservations."}
        history: {truth: true, line: "Yes. The hotel will. Before that it’s harder."}
        qualified: {truth: true, line: "Yes. It’s only a customer service certificate."}
        own-contacts: {truth: true, line: "Yes. I’m rather proud of that phone."}
        own-work: {truth: true, line: "Yes. I had notes, but I wrote them."}
        visit: {truth: true, line: "Yes. I can walk there in ten minutes."}
      device:
        delivered: {truth: true, line: "Yes. It came to my bedsit."}
        signed-for: {truth: true, line: "Yes. I waited in all day for it."}
        with-you: {truth: true, line: "Yes. I don’t let it out of my sight."}
        sole-user: {truth: true, line: "Yes. I wouldn’t lend it to anybody."}
        approved: {truth: true, line: "Yes. Only the headset you sent."}
        location: {truth: false, line: "No. I use a study room at the library. They have my bookings."}
        hours: {truth: false, line: "No. I stay late to check on donors who have gone quiet."}
        files: {truth: false, line: "No. I jotted some names on paper. I’ve shredded it since."}
      payee:
        own-name: {truth: true, line: "Yes. It has my name on the card."}
        unchanged: {truth: false, line: "No. I added a second payment. Payroll has the form."}
        unshared: {truth: true, line: "Yes. It’s mine and nobody else’s."}
        bank-address: {truth: false, line: "No. They still have my old hostel. I must change that."}
        tax: {truth: true, line: "Yes. It’s short, but it’s right."}
        usual-route: {truth: false, line: "No. I asked you to split it, so a debt gets paid first."}
        keeps-pay: {truth: false, line: "No. Some goes to a repayment plan. You can ring them."}
        bank-confirms: {truth: true, line: "Yes. Ask for the Kingsway branch."}
    human_costs: []
    story: >-
      ${case.hires.officer.name|first} slept in a Lantern Door shelter four winters ago and has told nobody here.
      Thin records are what homelessness leaves behind. Cut him, and he misses the rent in January, and the charity
      has sacked the best evidence that it works.

  - number: "002"
    id: developer
    name: Farida Lindqvist
    role: Web and payments developer
    profile: >-
      ${case.hires.developer.name|first} freelanced for a decade, building ticket sites for festivals. She rebuilt
      the donation page in a fortnight and it now loads before you can change your mind. She is brisk, dislikes
      meetings and corrects the minutes. Her contract is for the winter, and she has not asked about spring.
    quote: Every extra box on that form costs you a bed for a night.
    facts:
      - {label: Works from, value: "Hexham"}
      - {label: Hours, value: "Four days a week"}
      - {label: Started, value: "29 September"}
      - {label: Can reach, value: "The website and its payment settings"}
    operator: false
    clues:
      - type: process
        title: Somebody else’s portfolio
        source: Recruiter’s file
        text: >-
          Three of the sites in her portfolio also appear in another developer’s, described in exactly the same
          words. That developer applied to us last year.
        confirmed: true
        follow_up: >-
          The festivals, rung on their listed numbers, confirm that two partners built the sites. They have met
          both, and name ${case.hires.developer.name|first} as one.
        reason: She and her former business partner wrote the descriptions together, and each kept them.
        controls: [duplicate-search, source-check]
      - type: video
        title: Not like her photo
        source: Volunteer’s remark
        text: >-
          A volunteer says that the woman on team calls is not the one in the application photo.
          ${case.hires.developer.name|first} keeps the room dim and sits well back from the camera.
        reason: The photo is twelve years old, and bright light gives her migraines.
      - type: device
        title: Signed in from abroad
        source: Access log
        text: >-
          For eight days in October her account connected from another country, through a service that hides
          locations. Her calendar said “working from home”.
        confirmed: false
        follow_up: >-
          She has no approval to work abroad and has not produced a ticket. The service keeps no records, so IT
          cannot say where she was.
        reason: She went to clear her late father’s flat, and feared that asking would cost her the contract.
        controls: [sign-in-review]
      - type: process
        title: A change with no ticket
        source: Website history
        text: >-
          Late one Friday she altered where the donation page sends card payments. She approved the change herself
          and put it back fifty minutes later.
        confirmed: true
        follow_up: >-
          The card processor confirms an outage at that hour. The payments went to our own reserve account, and
          every penny is there.
        reason: She spotted the outage, rescued £3,000 of gifts and thought it too obvious to write up.
        controls: [least-access]
      - type: money
        title: Paid through a company
        source: Supplier record
        text: >-
          Her pay goes to Ninth Wave Ltd, which is not named in her contract. Its registered office is a mailbox
          shared with two thousand other companies.
        confirmed: true
        follow_up: >-
          The company register shows her as sole director for ten years. Her accountant, whose office it is, has
          seen her ID in person.
        reason: She has always billed through her own company. Our contract used the wrong template.
        controls: [payee-check]
      - type: money
        title: Asked about cryptocurrency
        source: Finance inbox
        text: >-
          She asked whether Finance could handle cryptocurrency, and sent a wallet address “to try a small amount”.
          She followed it up twice in one week.
        confirmed: true
        follow_up: >-
          The wallet is a test account in the charity’s name. The head of fundraising asked her to try it, and has
          the email.
        reason: A donor had offered a large gift in cryptocurrency. She forgot to tell Finance why she was asking.
        controls: [approved-routes]
    answers:
      identity:
        seen-live: {truth: false, line: "No. Nobody asked, which I did think was slack."}
        same-name: {truth: false, line: "No. My invoices carry my company’s name. Look it up."}
        referee: {truth: true, line: "Yes. The festival office opens at ten."}
        history: {truth: true, line: "Yes. Clients, strictly, but they all will."}
        qualified: {truth: true, line: "Yes. Mathematics, for what it’s worth."}
        own-contacts: {truth: true, line: "Yes. I don’t share an inbox with anyone."}
        own-work: {truth: true, line: "Yes. It took twenty minutes."}
        visit: {truth: true, line: "Yes. Not Wednesday, and not for a meeting."}
      device:
        delivered: {truth: true, line: "Yes. The courier found it eventually."}
        signed-for: {truth: true, line: "Yes. There is nobody else here."}
        with-you: {truth: true, line: "Yes. It’s next to the kettle."}
        sole-user: {truth: true, line: "Yes. I should hope so."}
        approved: {truth: false, line: "No. I added a privacy service for hotel wi-fi. I’ll remove it."}
        location: {truth: false, line: "No. I spent eight days abroad after my father died. I should have said."}
        hours: {truth: false, line: "No. I fixed an outage one Friday night. Ask the card processor."}
        files: {truth: true, line: "Yes. The code lives in your repository."}
      payee:
        own-name: {truth: false, line: "No. It’s my limited company’s. Your contract has it wrong."}
        unchanged: {truth: true, line: "Yes. They have not changed in years."}
        unshared: {truth: true, line: "Yes. I am the whole company."}
        bank-address: {truth: false, line: "No. It has my accountant’s office. She will confirm that."}
        tax: {truth: true, line: "Yes. I file early."}
        usual-route: {truth: true, line: "Yes. The wallet was for a donor, not for me."}
        keeps-pay: {truth: true, line: "Yes. After tax, all of it."}
        bank-confirms: {truth: true, line: "Yes. I’ll email them now."}
    human_costs: []
    story: >-
      ${case.hires.developer.name|first} is a real freelancer who cuts corners on paperwork and is grieving in
      private. She deserved a stern word about working abroad. Cut her, and the story follows her round a small
      trade, and the donation page meets its busiest day with nobody who understands it.

  - number: "003"
    id: analyst
    name: Nadia Whitlock
    role: Supporter data analyst
    profile: >-
      ${case.hires.analyst.name|first} ran the mailing lists for a garden centre chain until it went under. She has
      already removed four thousand duplicates and saved a small fortune in stamps. She is hopeless with forms and a
      soft touch for any friend in trouble. Her cat walks across most meetings.
    quote: A clean list is a kindness. Nobody wants the same letter twice.
    facts:
      - {label: Works from, value: "Lincoln"}
      - {label: Hours, value: "Full time, flexible"}
      - {label: Started, value: "13 October"}
      - {label: Can reach, value: "Donor records and the mailing lists"}
    operator: true
    clues:
      - type: process
        title: A number seen before
        source: Applicant system
        text: >-
          The mobile number on her application also appears on an unsuccessful one, for a different job here, under
          a man’s name. They arrived on the same evening.
        confirmed: false
        follow_up: >-
          She says he is her former lodger. A wider search finds the number on two more applications, with four
          different home towns between them.
        reason: The cell sent four invented applicants and was careless with its phones.
        controls: [duplicate-search]
      - type: video
        title: A noisy room
        source: Manager’s note
        text: >-
          Several voices can be heard behind her on calls, along with ringing phones. She blames the radio. Lately
          she has stayed on mute and used the chat.
        reason: It proved nothing. A radio, a café or a thin wall would sound the same.
      - type: device
        title: Never idle
        source: Activity report
        text: >-
          Her laptop once showed as active for sixty-one hours without a pause. In that time the screen never locked
          and she sent only two messages.
        confirmed: true
        follow_up: >-
          IT finds a duplicate-matching job that ran all weekend and kept the laptop awake. Her manager had asked
          for it and has the results.
        reason: The job was real and well done. Good work kept the questions away.
        controls: [device-lockdown, sign-in-review]
      - type: process
        title: An employer that closed
        source: Reference check
        text: >-
          Her reference is handwritten, and very fond, on the garden centre chain’s headed paper. It is dated four
          months after the chain stopped trading.
        confirmed: false
        follow_up: >-
          The liquidator holds the chain’s full payroll. It does not list her in any year, nor anybody with the
          referee’s name.
        reason: The cell invented both the job and the referee, and assumed that nobody was left to ask.
        controls: [source-check]
      - type: money
        title: A familiar account
        source: Treasurer’s query
        text: >-
          Her pay account has the same number as one on a volunteer’s travel claim from August. That volunteer
          signed up online and gave a different surname.
        confirmed: false
        follow_up: >-
          No shelter remembers the volunteer. The bank will say only that several employers pay into the account,
          and that it is under review.
        reason: One account collected for several of the cell’s invented people.
        controls: [account-search]
      - type: money
        title: Pension letter bounced
        source: Pension provider
        text: >-
          The pension provider could not enrol her, because her tax number and date of birth do not agree. She
          apologised for the nuisance and opted out.
        confirmed: false
        follow_up: >-
          She blames a typing slip and has sent the number again. It is the same number, and it belongs to a woman
          of eighty-one.
        reason: The number belonged to a stranger. Opting out was meant to end the questions.
        controls: [payee-check, live-id]
    answers:
      identity:
        seen-live: {truth: false, line: "No. I offered, but it was a busy week for everyone."}
        same-name: {truth: false, line: "Yes. I have never changed it."}
        referee: {truth: false, line: "No. The chain closed, sadly. I have her home number."}
        history: {truth: false, line: "No. There is nobody left to ask. I kept the letter, though."}
        qualified: {truth: false, line: "Yes. It was an evening course in statistics."}
        own-contacts: {truth: false, line: "No. My old lodger borrowed my phone for his job hunt."}
        own-work: {truth: false, line: "Yes. I was terribly nervous, too."}
        visit: {truth: false, line: "Yes. I’ll look at trains once the mailing is out."}
      device:
        delivered: {truth: true, line: "Yes. It came to the address I gave you."}
        signed-for: {truth: false, line: "Yes. I was in my dressing gown."}
        with-you: {truth: false, line: "Yes. It’s here with the seed catalogues."}
        sole-user: {truth: false, line: "Yes. There is only me and the cat."}
        approved: {truth: true, line: "Yes. I asked before I added anything."}
        location: {truth: false, line: "Yes. I’m in the back bedroom every day."}
        hours: {truth: false, line: "No. I left a long job running one weekend. My manager knows."}
        files: {truth: false, line: "Yes. I’m very careful with the lists."}
      payee:
        own-name: {truth: false, line: "Yes. It’s an ordinary current account."}
        unchanged: {truth: true, line: "Yes. I have had no reason to change."}
        unshared: {truth: false, line: "No. A friend once used it for her expenses. She had lost her card."}
        bank-address: {truth: false, line: "Yes. The statements come here."}
        tax: {truth: false, line: "No. Somebody mistyped my number. I’ve sent it in again."}
        usual-route: {truth: true, line: "Yes. The usual day is fine by me."}
        keeps-pay: {truth: false, line: "Yes. What’s left goes to the vet."}
        bank-confirms: {truth: false, line: "Yes. Pop the form in the post to me."}
    human_costs:
      - victim: Elderly donors
        fact: >-
          She has built a list of 6,200 donors over seventy-five, sorted by how readily they give. No mailing uses
          it.
      - victim: Women in the refuges
        fact: The mailing lists that she can export include the street addresses of both refuges.
      - victim: A pensioner in Grantham
        fact: >-
          The tax number on her file belongs to a woman of eighty-one, whose benefits are being stopped over these
          wages.
    story: >-
      ${case.hires.analyst.name} never existed, though the cat did. Three people took turns at being her, between
      other jobs under other names. She was the easiest of the new starters to like, because being liked was part of
      the work. The donor list was already promised to a buyer.

stopping_control:
  control: duplicate-search
  text: >-
    One search of the applicant system for repeated phone numbers would have found four applications from a single
    source, before anybody was invited to interview.
replay:
  - when: September
    text: >-
      Four applications arrive with one phone number. Different managers read them, so nobody notices.
      ${case.hires.analyst.name|first}’s is the warmest, and she gets the interview.
  - when: Early October
    text: >-
      Her last employer has closed, so a letter is accepted in place of a call. The liquidator would have answered
      in a day. Her ID check is put off until things are quieter.
  - when: Late October
    text: >-
      She does excellent work on the duplicates, and is given every list the charity has. Nobody asks whether she
      needs the refuges’ addresses.
  - when: November
    text: >-
      The pension provider rejects her details and the treasurer recognises her account. Each is filed as a clerical
      slip, by a different person.
  - when: Looking back
    text: >-
      ${case.hires.officer.name|first} had hardly any records and ${case.hires.developer.name|first} had untidy
      ones, but outsiders had met them both. ${case.hires.analyst.name|first} had a likeable excuse for everything,
      and no outsider had ever heard of her.
debrief:
  - Could you search your applicants and payroll for a repeated phone number or account today? Who would do it?
  - Which of your checks get put off in the busy season, and who notices if they never happen?
  - Did liking or disliking a hire move your finger? What record would have served you better?
