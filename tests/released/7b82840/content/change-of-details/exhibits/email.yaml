# yaml-language-server: $schema=../../../schemas/kit/email.json
subtitle: The request
lead: Found in the accounts mailbox. The older message is from the same folder.
messages:
  - from: Gwen Sadler <gwen.sadler@wexcombe-timbers.example>
    to: accounts@tollerby.example
    date: Wednesday 11 March, 14:52
    subject: "RE: Invoice 7731, February beech"
    text: |
      Hello Robin,

      Before you pay 7731, please note that we have moved banks. The new details are in the attached letter. Could you update them today? The old account closes on Friday, and I would hate a late payment to hold up your Easter timber.

      I am out at the sawmill this week, so use my mobile if you need to confirm.

      Gwen Sadler, Credit Control
      ${story.supplier} · ${story.false_phone}
    attachments: Change of details.pdf
    note: The address has an extra “s”, the number is new, and there is a deadline and a threat. The spelling is perfect.
  - from: Gwen Sadler <gwen.sadler@wexcombe-timber.example>
    to: accounts@tollerby.example
    date: Friday 27 February, 10:06
    subject: Invoice 7731, February beech
    text: |
      Hello Robin,

      February’s invoice is attached: ${story.lost}, due on 17 March. Good luck with the Easter rush!

      Gwen Sadler, Credit Control
      ${story.supplier} · ${story.supplier_phone}
    attachments: Invoice 7731.pdf
    note: This one is real. Whoever wrote the other had read it.
