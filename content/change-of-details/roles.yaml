# yaml-language-server: $schema=../../schemas/kit/role-cards.json
# Roles join in this order as the table grows. The first three hold the facts of whoever is absent.
icon: swap
reminder:
  - Say what you know when it matters.
  - Decide who does what, and by when.
  - Ask the facilitator anything that you could find out.
  - Look for the gap, not the culprit.
roles:
  - id: finance
    title: Finance Director
    icon: bank
    text: You answer for the firm’s money, and release every payment run.
    goal: The money back, and no more lost.
    knows:
      - ${facts.bank_line}
      - ${facts.release}
      - {text: "${facts.pressure}", only: {seats: [3, 4]}}
      - {text: "${facts.insurer}", only: {seats: [3, 4, 5]}}
    can: Stop any payment, and speak to the bank.
    asks: How much more could leave today?
  - id: accounts-manager
    title: Accounts Manager
    icon: banknote
    text: Your team pays the suppliers. Robin and Martin work for you.
    goal: Honest suppliers paid, and your team treated fairly.
    knows:
      - ${facts.procedure}
      - ${facts.run}
      - {text: "${facts.contract}", only: {seats: [3]}}
      - {text: "${facts.stock}", only: {seats: [3]}}
      - {text: "${facts.workload}", only: {seats: [3, 4, 5, 6]}}
    can: Look up or lock any supplier’s record.
    asks: Who else have we changed lately?
  - id: it
    title: IT Manager
    icon: laptop
    text: You run the email and the finance system, with help from an outside firm.
    goal: To know how far this goes, and to end it.
    knows:
      - ${facts.mailbox}
      - ${facts.logs}
      - {text: "${facts.personal_data}", only: {seats: [3, 4, 5]}}
      - {text: "${facts.customers}", only: {seats: [3, 4, 5, 6, 7]}}
    can: Have any account locked, and ask for its logs.
    asks: Who else can read what we are writing?
  - id: purchasing
    title: Purchasing Manager
    icon: truck
    only: {seats: [4, 5, 6, 7, 8]}
    text: You choose the suppliers and hold their contracts. You have known Wexcombe for nine years.
    goal: Timber in the yard on Monday.
    knows: ["${facts.contract}", "${facts.stock}"]
    can: Reach any supplier through someone you have met.
    asks: How does this look from their side?
  - id: managing-director
    title: Managing Director
    icon: flag
    only: {seats: [5, 6, 7, 8]}
    text: You run the firm and report to the board. The Easter orders make or break the year.
    goal: One clear plan, and no second surprise.
    knows: ${facts.pressure}
    can: Settle any dispute, and approve any spending.
    asks: What do we know, and what are we guessing?
  - id: legal
    title: Company Secretary
    icon: scales
    only: {seats: [6, 7, 8]}
    text: You look after contracts, insurance and data protection.
    goal: Every report made in time, and a record that stands up later.
    knows: ["${facts.insurer}", "${facts.personal_data}"]
    can: Speak to the police, the insurer and the regulator.
    asks: Which clocks are already running?
  - id: people
    title: People Manager
    icon: people
    only: {seats: [7, 8]}
    text: You look after the staff. Everyone will watch how the firm treats the person who made the change.
    goal: A firm where people own up quickly.
    knows: ${facts.workload}
    can: Arrange cover and support, and write to all staff.
    asks: Would the next person dare to tell us?
  - id: customers
    title: Customer Manager
    icon: megaphone
    only: {seats: [8]}
    text: You speak for the firm to ninety schools, and to the press if it rings.
    goal: That customers hear it from you first.
    knows: ${facts.customers}
    can: Have every customer telephoned within two hours.
    asks: Who else could be hurt, and have we warned them?
