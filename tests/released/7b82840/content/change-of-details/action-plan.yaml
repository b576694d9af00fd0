# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: target
lead: Leave the story behind. This page is about your own organisation.
blocks:
  - heading: Which of these are true today?
    text: Tick a line only if someone here has seen it happen.
    ticks:
      - We confirm every change of bank details on a number that we held before the request.
      - A second person sees the evidence of that call before approving the change.
      - A warning that the account name does not match stops the payment.
      - Whoever releases a payment run sees which details have changed since the last.
      - Every finance mailbox needs a second sign-in step, and new mail rules raise an alert.
      - We can find the bank’s fraud line in a minute, and know who may ring it.
      - We know how soon our insurer and our regulator must be told.
      - Our customers know how we would tell them of a real change.
      - Staff may delay a payment to check it, and are thanked for reporting a mistake.
  - heading: Our ${actions|words|plural:action}
    table:
      columns:
        - {title: What we will change}
        - {title: How we will test it, width: 52}
        - {title: Owner, width: 24}
        - {title: Date, width: 18}
      blank_rows: ${actions}
      row_height: 22
  - heading: When do we meet to check, and who calls the meeting?
    lines: 2
