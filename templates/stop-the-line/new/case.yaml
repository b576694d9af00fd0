# yaml-language-server: $schema=../../../schemas/stop-the-line/case.json
# Remove the next line when the case is ready to build. `tablepack check` then says what is still missing.
draft: true
title: "__TITLE__"
summary: TODO A sentence for the download site that gives nothing away.
organisation: TODO The organisation’s name  # elsewhere, write ${case.organisation}
briefing: TODO What the organisation does, why it hired in a hurry, and how it learnt that one hire is false.
objectives:  # for the slides and the report; `moment` is the number of the stage that tests it
  - {text: TODO What the table should practise. No spoilers., moment: 1}
scenes:  # one to open each stage
  - {title: TODO The warning, text: TODO Set the scene. Point at no hire.}
  - {title: TODO Pay day, text: TODO Finance opens its books.}
  - {title: TODO The deadline, text: TODO Say what is about to be at stake.}

# Write every hire as a decoy: a real person whose records look bad. Give each the clues that `clues` in
# rules.yaml asks for, in the same order of types. A video clue has only a type, title, source, text and reason.
hires:
  - number: "001"
    id: first  # for `solutions`, and for names in text: see the profile
    name: TODO First hire
    role: TODO Their job
    portrait: {hair: bob}
    profile: TODO Who ${case.hires.first.name|first} seems to be.
    quote: TODO Something they said.
    facts: [{label: Works from, value: TODO A town}]
    story: TODO Who they really are, and what a cut would do to them.
    clues:  # lettered from A
      - type: process
        title: TODO A referee on a mobile
        source: TODO Recruiter’s file
        form: email  # or record, chat, log or note
        excerpt: [{label: From, value: TODO A personal address}]
        text: TODO What the record shows. A close reader should see which control would test it.
        question: referee  # from questions.yaml
        answer: |-  # a decoy says Yes if the check passes, and No if it fails
          Yes.
          TODO Their harmless explanation.
        confirmed: true  # whether it passes
        follow_up: TODO What the check finds. A failure should leave the matter open.
        reason: TODO What lay behind it, for the debrief.
        controls: [source-check]  # from controls.yaml: each one that a player may name to Verify this clue
      - {type: money, title: TODO An odd payment, source: TODO Whose, text: TODO What it shows., question: own-name,
         answer: "No.\nTODO Why.", confirmed: false, follow_up: TODO What is found., reason: TODO The truth.,
         controls: [payee-check]}
  - number: "002"
    id: second
    name: TODO Second hire
    role: TODO Their job
    portrait: {hair: short}
    profile: TODO Who ${case.hires.second.name|first} seems to be.
    quote: TODO Something they said.
    facts: [{label: Works from, value: TODO A town}]
    story: TODO Who they really are, and what a cut would do to them.
    clues:
      - {type: process, title: TODO An odd record, source: TODO Whose, text: TODO What it shows., question: history,
         answer: "Yes.\nTODO Why.", confirmed: true, follow_up: TODO What is found., reason: TODO The truth.,
         controls: [source-check]}
      - {type: money, title: TODO An odd payment, source: TODO Whose, text: TODO What it shows., question: own-name,
         answer: "No.\nTODO Why.", confirmed: false, follow_up: TODO What is found., reason: TODO The truth.,
         controls: [payee-check]}
  - number: "003"
    id: third
    name: TODO Third hire
    role: TODO Their job
    portrait: {hair: curly}
    profile: TODO Who ${case.hires.third.name|first} seems to be.
    quote: TODO Something they said.
    facts: [{label: Works from, value: TODO A town}]
    story: TODO Who they really are, and what a cut would do to them.
    clues:
      - {type: process, title: TODO An odd record, source: TODO Whose, text: TODO What it shows., question: history,
         answer: "Yes.\nTODO Why.", confirmed: true, follow_up: TODO What is found., reason: TODO The truth.,
         controls: [source-check]}
      - {type: money, title: TODO An odd payment, source: TODO Whose, text: TODO What it shows., question: own-name,
         answer: "No.\nTODO Why.", confirmed: false, follow_up: TODO What is found., reason: TODO The truth.,
         controls: [payee-check]}

# One solution is enough. With one for each hire, the table’s cards can give nothing away and the case can be replayed.
versions: 1  # how many solutions there are
solutions:
  - operator: second
    cell_brief: TODO The cell’s persona and its aim, never a method.
    story: TODO Who the operator really is.
    clues:  # a reason for every letter. A Yes that is left on a failed check is the operator’s lie.
      A: {confirmed: false, follow_up: TODO What the check finds now., reason: TODO What really lay behind it.}
      B: {reason: TODO What really lay behind it.}
    human_costs:
      - {victim: TODO Who would be hurt, fact: TODO The fact in the file that shows it.}
    stopping_control: {control: source-check, text: TODO How it would have stopped this. Name no hire.}
    replay:
      - {when: TODO January, text: TODO What really happened.}

talking_points:
  - Which of these records would your own organisation have checked?
