lessons:
  - moment: 2 March
    gap: One shared password opened the mailbox.
    control: Named accounts, with a second sign-in step.
  - moment: 3 March
    gap: A new rule hid the supplier’s mail.
    control: An alert on new rules and unusual sign-ins.
  - moment: 11 March
    gap: The check used the number in the request.
    control: A call to a number held from before.
  - moment: 11 March
    gap: A warning about the name was passed over.
    control: A second person who sees the evidence.
  - moment: 17 March
    gap: The run was released on its total.
    control: A list of changed details with every run.
  - moment: All month
    gap: Paying on time mattered more than checking.
    control: Leave from the top to delay a payment.
