# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
# Remove the next line when the case is ready to build. `tablepack check` then says what is still missing.
draft: true
title: "__TITLE__"
summary: A sentence for the download site that gives nothing away.
organisation: The organisation’s name  # elsewhere, write ${case.organisation}
briefing: What the organisation does, why it hired in a hurry, and how it learnt that one hire is false.
objectives:  # for the slides and the report; `moment` is the number of the stage that tests it
  - {text: What the table should practise. No spoilers., moment: 1}
scenes:  # one to open each stage
  - {title: The warning, text: Set the scene. Point at no hire.}
  - {title: Pay day, text: Finance opens its books.}
  - {title: The deadline, text: Say what is about to be at stake.}

# Write every hire as a decoy: a real person whose records look bad. Give each the clues that `clues` in
# rules.yaml asks for, in the same order of types. A video clue has only a type, title, source, text and reason.
hires:
  - number: "001"
    id: first  # for `solutions`, and for names in text: see the profile
    name: Ada First
    role: Their job
    portrait: {hair: bob}
    profile: Who ${case.hires.first.name|first} seems to be.
    quote: Something they said.
    facts: [{label: Works from, value: A town}]
    story: Who they really are, and what a cut would do to them.
    clues:  # lettered from A
      - type: process
        title: A referee on a mobile
        source: Recruiter’s file
        form: email  # or record, chat, log or note
        excerpt: [{label: From, value: A personal address}]
        text: What the record shows.
        question: referee  # from questions.yaml. Any question that no clue names gets the stock answer.
        answer: Yes. Their harmless explanation.  # a decoy says Yes if the check passes, and No if it fails
        confirmed: true  # whether it passes
        follow_up: What the check finds. A failure should leave the matter open.
        reason: What lay behind it, for the debrief.
        controls: [source-check]  # from controls.yaml
      - {type: money, title: An odd payment, source: Payroll, text: What it shows., question: own-name,
         answer: No. Why., confirmed: false, follow_up: What is found., reason: The truth., controls: [payee-check]}
  - number: "002"
    id: second
    name: Ben Second
    role: Their job
    portrait: {hair: short}
    profile: Who ${case.hires.second.name|first} seems to be.
    quote: Something they said.
    facts: [{label: Works from, value: A town}]
    story: Who they really are, and what a cut would do to them.
    clues:
      - {type: process, title: An odd record, source: Screening, text: What it shows., question: history,
         answer: Yes. Why., confirmed: true, follow_up: What is found., reason: The truth., controls: [source-check]}
      - {type: money, title: An odd payment, source: Payroll, text: What it shows., question: own-name,
         answer: No. Why., confirmed: false, follow_up: What is found., reason: The truth., controls: [payee-check]}
  - number: "003"
    id: third
    name: Cat Third
    role: Their job
    portrait: {hair: curly}
    profile: Who ${case.hires.third.name|first} seems to be.
    quote: Something they said.
    facts: [{label: Works from, value: A town}]
    story: Who they really are, and what a cut would do to them.
    clues:
      - {type: process, title: An odd record, source: Screening, text: What it shows., question: history,
         answer: Yes. Why., confirmed: true, follow_up: What is found., reason: The truth., controls: [source-check]}
      - {type: money, title: An odd payment, source: Payroll, text: What it shows., question: own-name,
         answer: No. Why., confirmed: false, follow_up: What is found., reason: The truth., controls: [payee-check]}

# One solution is enough. With one for each hire, the table’s cards can give nothing away and the case can be replayed.
versions: 1  # how many solutions there are
solutions:
  - operator: second
    cell_brief: The cell’s persona and its aim, never a method.
    story: Who the operator really is.
    clues:  # a reason for every letter. A Yes that is left on a failed check is the operator’s lie.
      A: {confirmed: false, follow_up: What the check finds now., reason: What really lay behind it.}
      B: {reason: What really lay behind it.}
    human_costs:
      - {victim: Who would be hurt, fact: The fact in the file that shows it.}
    stopping_control: {control: source-check, text: How it would have stopped this. Name no hire.}
    replay:
      - {when: January, text: What really happened.}

talking_points:
  - Which of these records would your own organisation have checked?
