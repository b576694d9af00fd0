# yaml-language-server: $schema=../../../schemas/kit/email.json
subtitle: The request
lead: Found in the accounts mailbox. The older message is from the same folder.
messages:
  - from: Gwen Sadler <gwen.sadler@wexcombe-timbers.example>
    to: accounts@tollerby.example
    date: Wednesday 11 March, 14:52
    subject: "RE: Invoice 7731, February beech"
    text: |
      Hello Robin. We have moved banks, and the old account closes on Friday. Please update us today, or your Easter timber may be held up. I am out, so confirm on my mobile.
      Gwen Sadler, ${story.supplier} · ${story.false_phone}
    attachments: Change of details.pdf
    note: The address has an extra “s”, the number is new, and there is a deadline and a threat. The spelling is perfect.
  - from: Gwen Sadler <gwen.sadler@wexcombe-timber.example>
    to: accounts@tollerby.example
    date: Friday 27 February, 10:06
    subject: Invoice 7731, February beech
    text: |
      Hello Robin. February comes to ${story.lost}, due on 17 March. Good luck with Easter!
      Gwen Sadler, ${story.supplier} · ${story.supplier_phone}
    note: This one is real. Whoever wrote the other had read it.
