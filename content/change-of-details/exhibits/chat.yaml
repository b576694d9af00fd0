# yaml-language-server: $schema=../../../schemas/kit/chat.json
subtitle: The check
lead: From Robin’s screen.
channel: Robin Ashdown and Martin Hale
me: Robin Ashdown
messages:
  - {day: Wednesday 11 March, time: "15:04", from: Robin Ashdown, text: "Wexcombe have changed banks. Signed letter and everything. OK to update?"}
  - {time: "15:11", from: Martin Hale, text: "Have you rung them?"}
  - time: "15:26"
    from: Robin Ashdown
    text: Just rang the mobile on the email. Gwen’s colleague picked up and confirmed it all.
    note: The number came from the request itself, so Robin reached the fraudster.
  - time: "15:34"
    from: Robin Ashdown
    text: Hm. The bank says the name on the account doesn’t match.
    note: A control worked here, and Robin spoke up.
  - {time: "15:38", from: Martin Hale, text: "It says that about half of them. We can’t be late with Wexcombe, not after last month."}
  - time: "15:40"
    from: Martin Hale
    text: Approved from my phone. In budget meetings until six.
    note: The second approver saw neither the request nor the number. Two people made one check.
blocks:
  - heading: Where could this have been stopped?
    lines: 4
