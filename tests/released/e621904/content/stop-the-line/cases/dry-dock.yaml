# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Dry Dock
summary: >-
  A shipyard, late with an island’s new ferry, has filled its drawing office with agency contractors it has never
  met.
organisation: Skerry & Voe Shipbuilders
briefing: >-
  Skerry & Voe is building a battery ferry for an island whose old boat fails one sailing in five. The hull is in
  dry dock, the drawings are late, and each week of delay costs £60,000. So the yard took on remote contractors
  through agencies, which promised that everyone was vetted. Yesterday the battery maker rang. A page of its
  confidential manual is for sale online, and it carries the mark of the copy issued to your contractors. The ferry
  floats out on the spring tide, ready or not.
cell_brief: >-
  Your persona is a real engineer, who sat the interview and then rented you her name for a share of the fee. She
  has not opened a drawing since. The agency has never asked who does the work. You want the day rate and the
  battery maker’s designs, and you need the yard to stay too busy to ring her. The other contractors are genuine,
  and both have something awkward in their files.
scenes:
  - title: Steel and rain
    text: >-
      From the drawing office you can see the hull, red with primer, and the welders waiting under it for drawings.
      The yard manager wants a name by Friday. He also wants nobody to stop working.
  - title: The invoices
    text: >-
      It is month end, and the agencies’ invoices have arrived with the contractors’ payment details attached.
      Accounts usually checks that the days add up. This time you have asked to see everything.
  - title: The spring tide
    text: >-
      The dock floods on Saturday at six. Before then the contractors must sign their drawings as final, and the
      surveyor will take those signatures on trust. The island school is making flags.

hires:
  - number: "001"
    id: engineer
    name: Ruth Adeyemi-Clarke
    role: Electrical design engineer
    profile: >-
      ${case.hires.engineer.name|first} spent fifteen years on trams and trolleybuses, and has just set up on her
      own. At interview she found a fault in the yard’s own test drawing, and was offered the job before lunch. She
      calls the yard’s laptop a toy, and swears by the old workstation over her garage.
    quote: A thousand volts I can manage. It’s my accountant who frightens me.
    facts:
      - {label: Works from, value: "Derby"}
      - {label: Agency, value: "Keelson Technical"}
      - {label: Started, value: "3 February"}
      - {label: Can reach, value: "Wiring plans and the battery manual"}
    operator: true
    clues:
      - type: device
        title: Two places at once
        source: Drawing vault log
        text: >-
          On six occasions her account had drawings open on two machines at the same moment. One was the yard’s
          laptop. The other is not on our list.
        confirmed: false
        follow_up: >-
          She says that the second is her own workstation. It connects from another network, and both machines were
          editing different drawings at once.
        reason: Two members of the cell were working under her login to keep up with the deadlines.
        controls: [sign-in-review, device-lockdown]
      - type: process
        title: A lapsed charter
        source: Professional register
        text: >-
          She signs drawings as a chartered engineer, but the public register has no entry under her name. The
          number on her stamp returns “not found”.
        confirmed: true
        follow_up: >-
          The institution confirms that she is chartered and paid up. Its website mishandles hyphenated names, and
          it apologises for the trouble.
        reason: >-
          The real ${case.hires.engineer.name|first} is fully qualified. That is why her name was worth renting.
        controls: [source-check]
      - type: process
        title: Vetted by whom?
        source: Agency file
        text: >-
          Her vetting certificate is unsigned, and comes from a firm that we have no contract with. Keelson
          apologises, and says that January was very busy.
        confirmed: false
        follow_up: >-
          Keelson took her from a second agency, which took her from a third. None of them has checked who logs in,
          or spoken to her since the interview.
        reason: Each agency took a margin and assumed that another had done the checks.
        controls: [agency-audit, live-id]
      - type: video
        title: Quieter than before
        source: Chief engineer’s note
        text: >-
          She talked for an hour at interview. Now she joins design reviews with the camera off, says very little
          and sends her comments in writing afterwards.
        reason: A stand-in was attending. But plenty of honest engineers behave just the same.
      - type: money
        title: Too many days
        source: Agency invoice
        text: >-
          Keelson billed twenty-two days for her in February. A remittance slip, attached by mistake, shows another
          client paying for her on nineteen of the same days.
        confirmed: false
        follow_up: >-
          The other client, reached through its switchboard, believes that she works there full time. It has heard
          of a third firm that thinks so too.
        reason: The cell was running three contracts under her name at once.
        controls: [agency-audit, account-search]
      - type: money
        title: A split payment
        source: Payment instruction
        text: >-
          Only a fifth of her fee goes to her own account. The rest goes to Trolleypole Ltd, which was formed in
          January and has no website.
        confirmed: false
        follow_up: >-
          She calls it her pension company. She is neither a director nor a shareholder, and its address is an empty
          shop.
        reason: The fifth was her rent for the name. The rest went to the cell.
        controls: [approved-routes, payee-check]
    answers:
      identity:
        seen-live: {truth: true, line: "Yes. I held it up at the interview."}
        same-name: {truth: true, line: "Yes. Some systems drop the hyphen."}
        referee: {truth: true, line: "Yes. Ask for the depot’s chief engineer."}
        history: {truth: true, line: "Yes. Fifteen years, to the month."}
        qualified: {truth: true, line: "Yes. Ring them, as the website is hopeless."}
        own-contacts: {truth: false, line: "Yes. Email is much the best way to reach me."}
        own-work: {truth: true, line: "Yes. You watched me do it."}
        visit: {truth: false, line: "No. It’s a long way, and I have drawings due. Perhaps at the launch?"}
      device:
        delivered: {truth: true, line: "Yes. It came to Derby in the first week."}
        signed-for: {truth: true, line: "Yes. You will have my signature."}
        with-you: {truth: false, line: "Yes. It’s on the drawing board."}
        sole-user: {truth: false, line: "Yes. I take that seriously."}
        approved: {truth: false, line: "No. I linked it to my own workstation, for the big models."}
        location: {truth: false, line: "Yes. I have an office over the garage."}
        hours: {truth: false, line: "No. I think best at night, as you’ll have noticed."}
        files: {truth: false, line: "No. A few drawings went to my workstation. I’ll delete them."}
      payee:
        own-name: {truth: false, line: "No. Most goes to my pension company, on my accountant’s advice."}
        unchanged: {truth: false, line: "No. I added the company after the first week."}
        unshared: {truth: false, line: "Yes. It was set up just for me."}
        bank-address: {truth: false, line: "Yes. Everything comes to Derby."}
        tax: {truth: false, line: "Yes. My accountant sees to all that."}
        usual-route: {truth: false, line: "No. I asked for the fee to be split. Keelson agreed to it."}
        keeps-pay: {truth: false, line: "Yes. It all comes to me in the end."}
        bank-confirms: {truth: false, line: "Yes. Put the request in an email."}
    human_costs:
      - victim: The ferry’s passengers
        fact: >-
          The battery-room shutdown wiring carries her chartered stamp, and no qualified engineer has checked it.
          The ferry will carry 250 people.
      - victim: The yard’s electricians
        fact: >-
          They are wiring a 1,000-volt system from her drawings, and two of those drawings disagree about which
          cables are live.
      - victim: The battery maker’s staff
        fact: >-
          Her account has opened every page of the confidential manual. That design is the only product of a
          forty-person firm.
    story: >-
      The woman at the interview was real, qualified and in debt. She lent her name to a cell for a fifth of the
      fee, and told herself that it was only subcontracting. Every check on her past came back clean. Nobody checked
      who turned up afterwards.

  - number: "002"
    id: draughtsman
    name: Stefan Okoro
    role: Structural draughtsman
    profile: >-
      ${case.hires.draughtsman.name|first} served his time as a plater before he moved to the screen, and draws
      brackets that a welder can really reach. The shop floor has started asking for him by name. He is slow with
      forms, quick with a sketch and openly rude about the yard’s software.
    quote: If you can’t get a torch in there, it’s not a drawing. It’s a wish.
    facts:
      - {label: Works from, value: "Birkenhead"}
      - {label: Agency, value: "Northline Contracts"}
      - {label: Started, value: "27 January"}
      - {label: Can reach, value: "Hull model and the supplier library"}
    operator: false
    clues:
      - type: device
        title: The whole library
        source: Drawing vault log
        text: >-
          In one night his account downloaded the entire supplier library: 3,100 files, most of them nothing to do
          with steelwork. It did the same a week later.
        confirmed: true
        follow_up: >-
          IT reproduces it. The drawing software fetches the whole library whenever it is reinstalled. The files are
          still on his laptop, unopened.
        reason: He reinstalled the software twice, in a temper.
        controls: [least-access]
      - type: process
        title: Unknown at his last yard
        source: Reference check
        text: >-
          His CV gives seven years at a yard on the Mersey. Its personnel office says that nobody of his name has
          ever been on the payroll.
        confirmed: true
        follow_up: >-
          That yard’s drawing office, reached through the switchboard, knows him well. He was agency staff
          throughout, and its gate records agree.
        reason: Contractors never appear on a client’s payroll. We asked the wrong office.
        controls: [source-check]
      - type: process
        title: Another author
        source: File history
        text: >-
          Fourteen of his drawings list a different author in their file properties. The same name appears on his
          trade test. We have no contractor called that.
        confirmed: false
        follow_up: >-
          The name belongs to a draughtsman whom neither we nor Northline can trace.
          ${case.hires.draughtsman.name|first} went quiet when asked, and said that it was personal.
        reason: He starts every drawing from a template made by the man who trained him, who died last year.
        controls: [agency-audit]
      - type: video
        title: Slow to answer
        source: Project manager’s note
        text: >-
          On calls he pauses for several seconds before every reply, with his eyes moving as if reading. He
          sometimes answers a slightly different question.
        reason: Twenty years of plating took much of his hearing. He is reading the live captions.
      - type: money
        title: Changed twice
        source: Agency remittance
        text: >-
          His bank details have changed twice in five weeks. The second request came by text message, late at night,
          and asked for that week’s money to be hurried.
        confirmed: true
        follow_up: >-
          Northline held the payment and rang the number on file. He came into its office with his passport, and
          both accounts are his.
        reason: He left a joint account when his marriage ended, then got a digit wrong.
        controls: [change-hold]
      - type: money
        title: A slice to a third party
        source: Agency remittance
        text: >-
          Each week a fixed share of his fee goes to a third party, who is identified only by a number. He has asked
          that it be left off anything the yard sees.
        confirmed: true
        follow_up: >-
          Northline shows Legal the order behind it, and the office that issued it confirms the case number. It is a
          lawful family payment.
        reason: It is child maintenance, and he thinks that it is none of the yard’s business.
        controls: [approved-routes]
    answers:
      identity:
        seen-live: {truth: false, line: "No. Northline has seen it, but nobody from the yard."}
        same-name: {truth: true, line: "Yes. It’s spelt wrong on some, mind."}
        referee: {truth: true, line: "Yes. Ask for the drawing office, not personnel."}
        history: {truth: false, line: "No. Personnel won’t, as I was agency. The gate records will."}
        qualified: {truth: true, line: "Yes. I’ve still got my apprentice papers."}
        own-contacts: {truth: true, line: "Yes. Text me, though. Don’t ring."}
        own-work: {truth: true, line: "Yes. The template was a friend’s, but the work was mine."}
        visit: {truth: true, line: "Yes. I’d like a look at that hull anyway."}
      device:
        delivered: {truth: true, line: "Yes. It came to the flat."}
        signed-for: {truth: true, line: "Yes. I carried it up three floors."}
        with-you: {truth: true, line: "Yes. It’s lucky it’s not out of the window."}
        sole-user: {truth: true, line: "Yes. Nobody else would put up with it."}
        approved: {truth: false, line: "No. I put a captions program on it. I need that for calls."}
        location: {truth: true, line: "Yes. Kitchen table, every day."}
        hours: {truth: false, line: "No. I left it reinstalling overnight, twice. Ask IT."}
        files: {truth: true, line: "Yes. I wouldn’t know where else to put them."}
      payee:
        own-name: {truth: true, line: "Yes. Just my name, now."}
        unchanged: {truth: false, line: "No. I changed them, then fixed a digit. Northline saw my passport."}
        unshared: {truth: true, line: "Yes. It is these days."}
        bank-address: {truth: true, line: "Yes. I told them when I moved."}
        tax: {truth: true, line: "Yes. The agency does all that."}
        usual-route: {truth: false, line: "No. I asked them to hurry it once, when the rent was due."}
        keeps-pay: {truth: false, line: "No. Some goes to my kids, by order. Northline has the papers."}
        bank-confirms: {truth: true, line: "Yes. I’ve nothing in there to hide."}
    human_costs: []
    story: >-
      ${case.hires.draughtsman.name|first} is proud, newly divorced and hard of hearing, and would rather look
      shifty than explain himself. Cut him, and Northline drops him from its books, the maintenance goes unpaid, and
      the welders are back to brackets that they cannot reach.

  - number: "003"
    id: programmer
    name: Mei Sandford
    role: Control systems programmer
    profile: >-
      ${case.hires.programmer.name|first} came with a glowing CV in marine electrics, and asked for less than the
      going rate. She is programming the ferry’s alarms, and has already halved their number. She prefers written
      questions, returns them overnight and numbers her paragraphs. She keeps bees.
    quote: An alarm that always rings is just a noise. Crews tape them over.
    facts:
      - {label: Works from, value: "Falmouth"}
      - {label: Agency, value: "Keelson Technical"}
      - {label: Started, value: "10 February"}
      - {label: Can reach, value: "Alarm software and the battery manual"}
    operator: false
    clues:
      - type: device
        title: Collected by a stranger
        source: Courier record
        text: >-
          Her laptop was diverted to a parcel depot and collected by a man with a different surname. It was first
          switched on five days later, in another county.
        confirmed: true
        follow_up: >-
          He is her brother, named as next of kin on her form. The ship’s agent confirms that she came ashore in
          that county that day.
        reason: Her last voyage overran, so her brother met her at the quay with the laptop.
        controls: [verified-delivery]
      - type: process
        title: Papers that disagree
        source: Agency file
        text: >-
          Her passport and her trade certificate give different dates of birth. The copy of the certificate has
          been altered by hand, with initials that nobody recognises.
        confirmed: true
        follow_up: >-
          The issuing office confirms its own mistake: it swapped the day and month. The initials are its clerk’s,
          and the correction is on record.
        reason: A clerk made a slip years ago, and it has held her up at every port since.
        controls: [live-id, source-check]
      - type: process
        title: Questions beyond her job
        source: Supplier’s complaint
        text: >-
          She went straight to the battery maker, from a personal email address, and asked for cell-level design
          data. Her work order does not mention the cells.
        confirmed: true
        follow_up: >-
          The chief engineer confirms that he told her to ask. The surveyor wants those figures for the fire alarms,
          and has put that in writing.
        reason: She once fought a battery fire at sea. Her yard email had not yet been set up.
        controls: [least-access]
      - type: video
        title: A picture that repeats
        source: Colleague’s message
        text: >-
          A colleague is sure that her video is a loop, because the same bird passed the window three times. When he
          asked her to wave, the call ended.
        reason: The window is a stock moving background. She hung up because she was offended.
      - type: money
        title: An overseas account
        source: Payment instruction
        text: >-
          Her fee goes to an account in another country, in another currency. The bank’s address for her is a rented
          office there, and not her home in Falmouth.
        confirmed: false
        follow_up: >-
          The bank is outside the name-check scheme and will not answer questions. The office, a shipping line’s,
          closed last year, and its phone is cut off.
        reason: Her old shipping line opened the account for its crew. She has never got round to moving it.
        controls: [payee-check]
      - type: money
        title: No tax history
        source: Agency compliance note
        text: >-
          Keelson can find no sign that she has paid income tax in nine years. Her form claims that she was resident
          and fully employed for all of them.
        confirmed: true
        follow_up: >-
          Her returns, fetched with her consent, were all filed on time. Each claims the relief for seafarers, and
          her discharge book agrees.
        reason: She was at sea for most of each year, and lawfully owed nothing.
        controls: [payee-check, agency-audit]
    answers:
      identity:
        seen-live: {truth: false, line: "No. I was at sea, so Keelson took copies."}
        same-name: {truth: true, line: "Yes. It’s the birthday they get wrong."}
        referee: {truth: true, line: "Yes. Ask for the fleet superintendent."}
        history: {truth: true, line: "Yes. Every voyage is in my discharge book."}
        qualified: {truth: true, line: "Yes. Ask them about the correction, too."}
        own-contacts: {truth: true, line: "Yes. I have had them on every ship."}
        own-work: {truth: true, line: "Yes. I did it in my cabin, off watch."}
        visit: {truth: true, line: "Yes. I’d like to see the battery room."}
      device:
        delivered: {truth: false, line: "No. I was still at sea, so it went to a depot."}
        signed-for: {truth: false, line: "No. My brother did. He is on my next-of-kin form."}
        with-you: {truth: true, line: "Yes. It’s under a towel, but it’s here."}
        sole-user: {truth: true, line: "Yes. My brother never opened the box."}
        approved: {truth: true, line: "Yes. IT set up the test rig for me."}
        location: {truth: false, line: "No. I did my first two days from the port where I landed."}
        hours: {truth: true, line: "Yes. I keep regular watches."}
        files: {truth: false, line: "No. One data sheet came to my own email, before yours worked."}
      payee:
        own-name: {truth: true, line: "Yes. It’s abroad, but it’s in my name."}
        unchanged: {truth: true, line: "Yes. I keep meaning to change them."}
        unshared: {truth: true, line: "Yes. Each of the crew had their own."}
        bank-address: {truth: false, line: "No. It has my old shipping line’s office. That has closed."}
        tax: {truth: true, line: "Yes. Seafarers’ relief, all declared. You can see the returns."}
        usual-route: {truth: true, line: "Yes. Whenever Keelson pays is fine."}
        keeps-pay: {truth: true, line: "Yes. I have only myself to feed."}
        bank-confirms: {truth: true, line: "Yes. Good luck getting them to answer."}
    human_costs: []
    story: >-
      ${case.hires.programmer.name|first} has lived at sea for nine years, and her paperwork is scattered across the
      ports of the world. This is her first job ashore. Cut her, and she goes back to the ships, and the ferry sails
      with fire alarms that nobody finished.

stopping_control:
  control: agency-audit
  text: >-
    The yard should have seen each agency’s evidence, banned stand-ins and checked that the person doing the work
    was the person interviewed. A chain of three agencies would not have survived the first question.
replay:
  - when: January
    text: >-
      The real ${case.hires.engineer.name|first} gives a superb interview. Her ID, charter and references are all
      sound. The yard never learns that she came through three agencies.
  - when: 3 February
    text: >-
      She signs for the laptop and hands over the job. The agency’s certificate is unsigned, but the yard needs
      drawings and files it unread.
  - when: Mid-February
    text: >-
      The vault logs her account on two machines at once. Contractors’ alerts go to the agency, which has no one to
      read them. The manual is copied page by page.
  - when: Month end
    text: >-
      Her invoice shows the same days sold twice, and most of the fee going to a stranger. Accounts checks the
      arithmetic and pays.
  - when: Looking back
    text: >-
      ${case.hires.draughtsman.name|first}’s template and ${case.hires.programmer.name|first}’s bank each left one
      question open. ${case.hires.engineer.name|first}’s past was perfect. It was every record of the present that
      failed: who logs in, who vetted her, whose days, whose money.
debrief:
  - Which people with access to your systems were checked by somebody else? Have you seen the evidence?
  - After the interview, when do you next confirm that the same person is doing the job?
  - What deadline would make you wave a doubt through, and who is allowed to stop the line then?
