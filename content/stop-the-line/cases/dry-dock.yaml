# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
title: Dry Dock
summary: >-
  A shipyard, late with an island’s new ferry, has filled its drawing office with agency contractors it has never met.
organisation: Skerry & Voe Shipbuilders
names:
  agency: Keelson Technical
  other_agency: Northline Contracts
  payee: Trolleypole Ltd
cover: dry-dock.svg
briefing: >-
  ${case.organisation} is building a battery ferry for an island whose old boat fails one sailing in five. The hull is
  in dry dock, the drawings are late, and each week of delay costs £60,000. So the yard took on remote contractors
  through agencies, which promised that everyone was vetted. Yesterday the battery maker rang. A page of its
  confidential manual is for sale online, and it carries the mark of the copy issued to your contractors. The ferry
  floats out on the spring tide, ready or not.
objectives:
  - {text: "See how records, and never a name or a face, expose a false hire.", moment: 1}
  - {text: Follow the money as well as the paperwork., moment: 2, only: {mode: [company, both]}}
  - {text: "See what it costs to act too late, or against an innocent person.", moment: 4}
  - {text: "As the cell, name the control that would break each cover story.", moment: 2, only: {mode: [comrades, both]}}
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

# Each hire is written here as a decoy. A solution says what differs when they are the operator.
hires:
  - number: "001"
    id: engineer
    name: Ruth Adeyemi-Clarke
    role: Electrical design engineer
    portrait: {hair: curly, wears: glasses}
    profile: >-
      ${case.hires.engineer.name|first} spent fifteen years on trams and trolleybuses, and has just set up on her own.
      At interview she found a fault in the yard’s own test drawing, and was offered the job before lunch. She calls
      the yard’s laptop a toy, and swears by the old workstation over her garage.
    quote: A thousand volts I can manage. It’s my accountant who frightens me.
    facts:
      - {label: Works from, value: Derby}
      - {label: Agency, value: "${case.names.agency}"}
      - {label: Started, value: 3 February}
      - {label: Can reach, value: Wiring plans and the battery manual}
    clues:
      - type: device
        title: Two places at once
        source: Drawing vault log
        form: log
        excerpt:
          - {label: "10:12", value: yard laptop}
          - {label: "10:12", value: unknown machine}
        text: Six times her account has had drawings open on two machines at once. Only one of them is ours.
        question: sole-user
        answer: Yes. The other is my own workstation, for the big models.
        confirmed: true
        follow_up: IT finds both machines on one home network. They were never in use at the same second.
        reason: The yard’s laptop cannot open the big models. Her workstation can.
        controls: [sign-in-review, device-lockdown]
      - type: process
        title: Not on the register
        source: Professional register
        form: record
        excerpt:
          - {label: Stamp, value: Chartered engineer}
          - {label: Register, value: Not found}
        text: She signs drawings as chartered, but the public register has no entry under her name or number.
        question: qualified
        answer: Yes. Ring them. Their website cannot cope with a hyphen.
        confirmed: true
        follow_up: The institution confirms that she is chartered and paid up. Its website mishandles her name.
        reason: She is fully qualified. The register’s search box is not.
        controls: [source-check]
      - type: process
        title: Vetted by whom?
        source: Agency file
        form: record
        excerpt:
          - {label: Vetted by, value: An unknown firm}
          - {label: Signature, value: Blank}
        text: >-
          We have no contract with the firm on her certificate. ${case.names.agency|first} apologises, and says that
          January was very busy.
        question: seen-live
        answer: No. I came through two agencies, and each thought the other had.
        confirmed: false
        follow_up: ${case.names.agency|first} took her from a second agency. Neither can find anyone who saw her ID.
        reason: She offered her passport twice. Neither agency wanted the bother.
        controls: [agency-audit, live-id]
      - type: video
        title: Quieter than before
        source: Chief engineer’s note
        form: note
        text: >-
          Talked for an hour at interview. Now joins reviews with the camera off, says very little and sends comments
          in writing afterwards.
        reason: She thinks that design reviews are a waste of good drawing time.
      - type: money
        title: Too many days
        source: Agency invoice
        form: record
        excerpt:
          - {label: Billed to us, value: 22 days}
          - {label: Other client, value: 19 of the same}
        text: A slip attached by mistake to February’s invoice shows another client paying for her on the same days.
        question: days
        answer: No. I keep no timesheets. The other job was a few evenings.
        confirmed: false
        follow_up: >-
          The other client will not discuss its contractors. ${case.names.agency|first} has no timesheets for either
          job.
        reason: ${case.names.agency|first} billed her evening work as whole days. She never saw the invoice.
        controls: [agency-audit, account-search]
      - type: money
        title: A split payment
        source: Payment instruction
        form: record
        excerpt:
          - {label: To her, value: One fifth}
          - {label: The rest, value: "${case.names.payee}"}
        text: Most of her fee goes to a company that was formed in January and has no website.
        question: other-payee
        answer: Yes. It is my own company, for my pension. Ring my accountant.
        confirmed: true
        follow_up: Her accountant, reached on a listed number, confirms that she owns the company.
        reason: Her accountant set it up. She does not really understand it.
        controls: [approved-routes, payee-check]
    story: >-
      ${case.hires.engineer.name|first} is a first-rate engineer and a hopeless businesswoman, three months into
      working for herself. Her agency’s paperwork is worse than her own. Cut her, and her new firm folds, and nobody
      checks the battery-room wiring.

  - number: "002"
    id: draughtsman
    name: Stefan Okoro
    role: Structural draughtsman
    portrait: {hair: bald, wears: collar}
    profile: >-
      ${case.hires.draughtsman.name|first} served his time as a plater before he moved to the screen, and draws
      brackets that a welder can really reach. The shop floor has started asking for him by name. He is slow with
      forms, quick with a sketch and openly rude about the yard’s software.
    quote: If you can’t get a torch in there, it’s not a drawing. It’s a wish.
    facts:
      - {label: Works from, value: Birkenhead}
      - {label: Agency, value: "${case.names.other_agency}"}
      - {label: Started, value: 27 January}
      - {label: Can reach, value: Hull model and the supplier library}
    clues:
      - type: device
        title: The whole library
        source: Drawing vault log
        form: log
        excerpt:
          - {label: "01:30", value: "3,100 files fetched"}
          - {label: +7 days, value: "3,100 files again"}
        text: His account twice downloaded the whole supplier library. Most of it has nothing to do with steelwork.
        question: files
        answer: Yes. The software does that when you reinstall it. Ask IT.
        confirmed: true
        follow_up: IT reproduces it. The drawing software fetches the whole library whenever it is reinstalled.
        reason: He reinstalled the software twice, in a temper.
        controls: [least-access]
      - type: process
        title: Unknown at his last yard
        source: Reference check
        form: email
        excerpt:
          - {label: From, value: His last yard}
          - {label: Subject, value: "Re: reference"}
        text: “You say that he spent seven years with us. Nobody of that name has ever been on our payroll.”
        question: history
        answer: Yes. I was agency staff. Ask the drawing office, not personnel.
        confirmed: true
        follow_up: That yard’s drawing office knows the name well. He was agency staff, and its gate records agree.
        reason: Contractors never appear on a client’s payroll. We asked the wrong office.
        controls: [source-check]
      - type: process
        title: Another author
        source: File history
        form: log
        excerpt:
          - {label: Author, value: not on our books}
          - {label: Found in, value: 14 drawings}
        text: The same stranger is named as the author of his trade test. We have no contractor called that.
        question: own-work
        answer: No. I start from a friend’s template, and he has died.
        confirmed: false
        follow_up: >-
          Neither we nor ${case.names.other_agency|first} can trace the author. Asked about him,
          ${case.hires.draughtsman.name|first} said that it was personal.
        reason: He still uses the template of the man who trained him.
        controls: [agency-audit, source-check]
      - type: video
        title: Slow to answer
        source: Project manager’s note
        form: note
        text: >-
          Pauses for several seconds before every reply, eyes moving as if reading. Sometimes answers a slightly
          different question.
        reason: Twenty years of plating took much of his hearing. He is reading the live captions.
      - type: money
        title: Changed twice
        source: Agency remittance
        form: chat
        excerpt:
          - {label: "${case.hires.draughtsman.name|first}", value: New bank details again}
          - {label: "${case.hires.draughtsman.name|first}", value: "Can you hurry this week’s?"}
        text: His bank details have changed twice in five weeks. This request came by text, late at night.
        question: unchanged
        answer: Yes. I left a joint account, then got a digit wrong. ${case.names.other_agency|first} rang me.
        confirmed: true
        follow_up: >-
          ${case.names.other_agency|first} held the payment and rang the number on file. Both accounts are in his
          name.
        reason: He left a joint account when his marriage ended, then got a digit wrong.
        controls: [change-hold]
      - type: money
        title: A slice to a third party
        source: Agency remittance
        form: record
        excerpt:
          - {label: Deduct, value: 18% each week}
          - {label: Pay to, value: A number only}
        text: A share of his fee goes to a third party. He has asked that it be left off anything the yard sees.
        question: other-payee
        answer: No. It is a family matter, and I won’t have them rung.
        confirmed: false
        follow_up: ${case.names.other_agency|first} cannot name the payee without his consent, and he has not given it.
        reason: It is child maintenance, and he thinks that it is none of the yard’s business.
        controls: [approved-routes]
    story: >-
      ${case.hires.draughtsman.name|first} is proud, newly divorced and hard of hearing, and would rather look shifty
      than explain himself. Cut him, and ${case.names.other_agency|first} drops him from its books, the maintenance
      goes unpaid, and the welders are back to brackets that they cannot reach.

  - number: "003"
    id: programmer
    name: Mei Sandford
    role: Control systems programmer
    portrait: {hair: short, wears: scarf}
    profile: >-
      ${case.hires.programmer.name|first} came with a glowing CV in marine electrics, and asked for less than the
      going rate. She is programming the ferry’s alarms, and has already halved their number. She prefers written
      questions, returns them overnight and numbers her paragraphs. She keeps bees.
    quote: An alarm that always rings is just a noise. Crews tape them over.
    facts:
      - {label: Works from, value: Falmouth}
      - {label: Agency, value: "${case.names.agency}"}
      - {label: Started, value: 10 February}
      - {label: Can reach, value: Alarm software and the battery manual}
    clues:
      - type: device
        title: Collected by a stranger
        source: Courier record
        form: record
        excerpt:
          - {label: Diverted to, value: A parcel depot}
          - {label: Collected by, value: Another surname}
        text: A man collected her laptop. It was first switched on five days later, in another county.
        question: delivered
        answer: Yes. My brother met my ship with it. The ship’s agent saw.
        confirmed: true
        follow_up: The ship’s agent confirms that she came ashore that day, and that a parcel was waiting.
        reason: Her last voyage overran, so her brother met her at the quay with the laptop.
        controls: [verified-delivery]
      - type: process
        title: Papers that disagree
        source: Agency file
        form: record
        excerpt:
          - {label: Passport, value: Born 04/11}
          - {label: Certificate, value: "Born 11/04, altered"}
        text: Her trade certificate has been corrected by hand, with initials that nobody recognises.
        question: qualified
        answer: Yes. Their own clerk swapped the day and month. Ask them.
        confirmed: true
        follow_up: The issuing office confirms its own mistake. The initials are its clerk’s.
        reason: A clerk made a slip years ago, and it has held her up at every port since.
        controls: [live-id, source-check]
      - type: process
        title: Questions beyond her job
        source: Supplier’s complaint
        form: email
        excerpt:
          - {label: From, value: The battery maker}
          - {label: Subject, value: "Who is this?"}
        text: >-
          “Your contractor has asked for our cell designs, from a personal address.” Her work order does not mention
          the cells.
        question: files
        answer: No. That was my own idea. I need the figures for the fire alarms.
        confirmed: false
        follow_up: The chief engineer did not tell her to ask. He cannot say whether the alarms need those figures.
        reason: She once fought a battery fire at sea. Her yard email had not yet been set up.
        controls: [least-access]
      - type: video
        title: A picture that repeats
        source: Colleague’s message
        form: chat
        excerpt:
          - {label: Colleague, value: "Same bird, three times"}
          - {label: Colleague, value: Her video is a loop}
        text: When he asked her to wave at the camera, the call ended.
        reason: The window is a stock moving background. She hung up because she was offended.
      - type: money
        title: An overseas account
        source: Payment instruction
        form: record
        excerpt:
          - {label: Bank, value: Overseas}
          - {label: Her address, value: A rented office}
        text: Her fee goes abroad, in another currency. The bank’s address for her is not her home in Falmouth.
        question: own-name
        answer: No. My old shipping line opened it, and that bank answers nobody.
        confirmed: false
        follow_up: The bank is outside the name-check scheme and will not answer. The office closed last year.
        reason: Her old shipping line opened the account for its crew. She has never got round to moving it.
        controls: [payee-check]
      - type: money
        title: No tax history
        source: Agency compliance note
        form: email
        excerpt:
          - {label: From, value: "${case.names.agency|first} compliance"}
          - {label: Subject, value: Tax query}
        text: >-
          “We can find no sign that she has paid income tax in nine years. Her form says that she was employed
          throughout.”
        question: tax
        answer: Yes. It is seafarers’ relief, all declared. You can see the returns.
        confirmed: true
        follow_up: Her returns were all filed on time. Each claims the relief for seafarers.
        reason: She was at sea for most of each year, and lawfully owed nothing.
        controls: [payee-check, agency-audit]
    story: >-
      ${case.hires.programmer.name|first} has lived at sea for nine years, and her paperwork is scattered across the
      ports of the world. This is her first job ashore. Cut her, and she goes back to the ships, and the ferry sails
      with fire alarms that nobody finished.

# The IM draws one. They are out of hire order, so that a version’s number gives nothing away.
versions: 3
solutions:
  - operator: programmer
    cell_brief: >-
      Your persona is a real marine electrician, who is at sea and out of reach until summer. Her thin, scattered
      records suit you well. You asked for a low rate so that nobody would look twice. You want the battery maker’s
      designs.
    story: >-
      The real ${case.hires.programmer.name} is on a ship in the Southern Ocean. A cell used her papers, knowing that
      nobody could ring her. The low rate did not matter, because the battery designs were the real pay.
    clues:
      A:
        answer: No. I was still at sea, so my brother fetched it. Nobody else saw.
        confirmed: false
        follow_up: The depot kept no record of the man’s ID. The ship’s agent has not replied.
        reason: The man was a paid host. The laptop is still in his spare room.
      B:
        confirmed: false
        follow_up: The issuing office finds no note of a correction. It says that some old files were lost in a move.
        reason: The cell had a poor copy of her certificate, and patched it.
      C: {reason: "The manual had sold well, and the buyer wanted more."}
      D: {reason: "It was a stock moving background, and proved nothing."}
      E: {reason: The cell chose a bank that answers no questions.}
      F: {reason: "The returns are the real ${case.hires.programmer.name|first}’s, and quite correct."}
    human_costs:
      - victim: The ferry’s passengers
        fact: She halved the alarms by deleting some, including two for battery fires. The ferry will carry 250 people.
      - victim: The battery maker’s staff
        fact: She has copied the whole manual. That design is the only product of a forty-person firm.
    stopping_control:
      control: verified-delivery
      text: >-
        Kit should go only to the verified address, against ID. A diversion to a depot should restart the identity
        check.
    replay:
      - when: January
        text: >-
          ${case.names.agency|first} accepts copies of her papers, because she is said to be at sea. The yard is
          pleased with the rate.
      - when: February
        text: The laptop is diverted and a stranger collects it. The courier tells IT, and IT tells nobody.
      - when: Month end
        text: The battery maker complains about her email. It is filed as a matter of manners.

  - operator: engineer
    cell_brief: >-
      Your persona is a real engineer, who sat the interview and then rented you her name for a share of the fee. She
      has not opened a drawing since. You want the day rate and the battery maker’s designs, and you need the yard to
      stay too busy to ring her.
    story: >-
      The woman at the interview was real, qualified and in debt. She lent her name to a cell for a fifth of the fee,
      and told herself that it was only subcontracting. Nobody checked who turned up afterwards.
    clues:
      A:
        answer: No. The other is my own workstation, and IT cannot see into it.
        confirmed: false
        follow_up: IT cannot place the second machine, which keeps no logs. It cannot say who was using it.
        reason: Two members of the cell were working under her login.
      B:
        reason: The real ${case.hires.engineer.name|first} is fully qualified. That is why her name was worth renting.
      C: {reason: Each agency took a margin and assumed that the other had checked.}
      D: {reason: A stand-in was attending. But many honest engineers behave the same.}
      E: {reason: The cell was running several contracts under her name at once.}
      F:
        confirmed: false
        follow_up: Her accountant has not rung back. The public register does not yet show who owns the company.
        reason: The fifth was her rent for the name. The rest went to the cell.
    human_costs:
      - victim: The ferry’s passengers
        fact: >-
          The battery-room wiring carries her stamp, and no qualified engineer has checked it. The ferry will carry
          250 people.
      - victim: The yard’s electricians
        fact: Two of her drawings disagree about which cables are live.
    stopping_control:
      control: agency-audit
      text: >-
        The yard should have seen each agency’s evidence, banned stand-ins and checked that the person working was the
        person interviewed.
    replay:
      - when: January
        text: >-
          The real ${case.hires.engineer.name|first} gives a superb interview. Her certificate is unsigned, but the
          yard needs drawings and files it unread.
      - when: February
        text: >-
          The vault logs her account on two machines. Contractors’ alerts go to the agency, which has nobody to read
          them.
      - when: Month end
        text: Her invoice shows the same days sold twice. Accounts checks the arithmetic and pays.

  - operator: draughtsman
    cell_brief: >-
      Your persona is a real draughtsman who retired last spring. You have his CV, and you pay a stranger by the sheet
      to do his drawings. You want the day rate, and the supplier library, where somebody has filed the battery
      manual.
    story: >-
      The real ${case.hires.draughtsman.name} has retired to an allotment. A cell took his good name and farmed out
      the drawings. It grumbled about the software so that nobody would wonder at the downloads.
    clues:
      A:
        confirmed: false
        follow_up: >-
          IT cannot reproduce it, though the software has been updated since. It cannot say where the files went.
        reason: The library held a copy of the battery manual. The rest was cover.
      B: {reason: The seven years were real. They were another man’s.}
      C: {reason: The author was the stranger who really did the drawings.}
      D: {reason: "He was reading captions, as many honest people do."}
      E:
        answer: No. I left a joint account, then got a digit wrong. I only texted.
        confirmed: false
        follow_up: >-
          ${case.names.other_agency|first} acted on the text and did not ring back. The second bank has not replied.
        reason: The cell moved on each time a bank grew curious.
      F: {reason: The share paid the stranger for the drawings.}
    human_costs:
      - victim: The battery maker’s staff
        fact: His downloads included the whole manual. That design is the only product of a forty-person firm.
      - victim: The yard’s welders
        fact: Nobody qualified has checked his lifting brackets. They will hold nine tonnes over people’s heads.
    stopping_control:
      control: least-access
      text: >-
        Contractors should reach only the files that their job needs. An alert on bulk copying would have rung on the
        first night.
    replay:
      - when: January
        text: >-
          ${case.names.other_agency|first} matches the CV to a real career, and never checks that the applicant is its
          owner.
      - when: February
        text: His account takes 3,100 files in a night. Every contractor can read the whole library, so no alarm rings.
      - when: Month end
        text: His bank details change by text message. The agency is glad to hurry the payment.

talking_points:
  - Which people with access to your systems were checked by somebody else? Have you seen the evidence?
  - After the interview, when do you next confirm that the same person is doing the job?
  - What deadline would make you wave a doubt through, and who is allowed to stop the line then?
