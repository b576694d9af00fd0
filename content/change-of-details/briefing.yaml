# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: swap
subtitle: Thursday 19 March
lead: >-
  You run ${story.firm}, which makes desks and chairs for schools. Easter is your busiest season: every order must be in
  its classroom before term starts. It has been a quiet week, so far, and the lorries are being loaded.
blocks:
  - figures:
      - {value: "140", label: staff on one site}
      - {value: "90", label: schools waiting for orders}
      - {value: "300", label: suppliers on the ledger}
      - {value: "15:00", label: "payment run, Tuesday and Thursday"}
  - id: who
    heading: Who is who
    points:
      - {icon: truck, title: "${story.supplier}", text: Your largest supplier. Gwen Sadler chases its invoices.}
      - {icon: person, title: Robin Ashdown, text: Your accounts clerk. Keeps the suppliers’ records and reads the accounts mailbox.}
      - {icon: ticked-box, title: Martin Hale, text: Your accounts supervisor. Approves changes and prepares each payment run.}
      - {icon: laptop, title: Your IT support firm, text: Looks after the email. Does what the IT Manager asks.}
  - id: how
    heading: How it works
    points:
      - {title: Read your role, text: "It holds facts that nobody else has. Share them in your own words."}
      - {title: Take each card as it comes, text: "Whoever it is addressed to reads it aloud. The next will not wait for you."}
      - {title: Ask, text: "To ring someone or look something up, tell the facilitator whom, and on what number."}
      - {title: Decide, text: "Pick one option, by vote if need be. Write in the Decision log who does what."}
  - id: ground-rules
    heading: Ground rules
    text: |
      - This tests the way that a firm works, and not the people at the table.
      - Take the story as given, even where your own systems differ. Save the differences for the debrief.
      - “I do not know” is a useful answer. Write it down.
      - What people say about their real work stays in the room, apart from the actions that you agree.
  - note: >-
      **If this reminds you of something real,** say “this is real”. The exercise stops, and the real matter comes first.
