# yaml-language-server: $schema=../../../schemas/findings.json
# Simulated: these findings and this feedback are model-written, about an event that never took place.
simulated: true
client: Larkfield Health Partners
author: Example Consulting
date: 11 March 2027
summary: >-
  Larkfield could keep its most urgent care going without computers: every table met that objective. It is less ready to
  recover. Nobody knew whether the backup works, and staff would wait for permission while an attack spread. Both can be
  put right by the end of April.

findings:
  - title: Nobody knows whether the backup can be restored
    priority: high
    text: >-
      No table weighed the ways of recovering without help. The directors could not say when a backup was last restored,
      and the care teams did not know what it holds. In a real attack, that doubt is what makes paying look sensible.
    recommendation: Restore the whole system from the backup twice a year, and time it. Keep one copy disconnected.
    actions:
      - {action: Restore the records to a spare computer and report how long it took., owner: Owen Achebe, due: 2027-04-16}
  - title: Staff do not know that they may cut the network
    priority: high
    text: The front desk is the likeliest to see an attack first, and said that it would wait for a manager.
    recommendation: Give everyone that authority in writing, and say that a false alarm will never be held against them.
    actions:
      - {action: Label the cable to pull and show every team., owner: Carl Obi, due: 2027-03-31}
  - title: No one person has the duty to report a breach
    priority: medium
    text: >-
      Most of the directors expected someone else to ring the regulator. The numbers that they would need are kept only on
      the computer.
    recommendation: Name one person and a deputy. Keep the numbers on paper, at work and at their homes.
    actions:
      - {action: Name who reports a breach and print the list of numbers., owner: Priya Raman, due: 2027-04-30}

# Forms that were filled in by pen: 1 is Not at all, 4 is Fully, and 0 is no tick.
feedback:
  - {ratings: [4, 4, 4, 3, 4], answers: [Pull the cable first and ask afterwards., A day with no phones.]}
  - {ratings: [4, 4, 3, 3, 4], answers: [Find out where the paper forms are.]}
  - {ratings: [3, 4, 2, 2, 3], answers: ["", The same story with the directors at our table.]}
  - {ratings: [4, 3, 4, 4, 4]}
  - {ratings: [4, 4, 4, 3, 4], answers: [Keep the important numbers in my bag.]}
  - {ratings: [3, 3, 3, 2, 3]}
  - {ratings: [4, 4, 3, 3, 3], answers: ["", A false invoice.]}
  - {ratings: [2, 3, 1, 2, 2], answers: ["", Smaller tables. I hardly spoke.]}
  - {ratings: [4, 4, 4, 4, 4], answers: [Ask about the backup at every board meeting.]}
  - {ratings: [4, 4, 3, 0, 4]}
