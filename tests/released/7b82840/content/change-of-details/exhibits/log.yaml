# yaml-language-server: $schema=../../../schemas/kit/log.json
subtitle: The logs
lead: The accounts mailbox and the supplier ledger, merged in time order. Routine entries are left out.
file: accounts-extract.log
entries:
  - {time: "02 Mar 08:47", source: mail, user: accounts, text: "Sign-in from 192.0.2.10 (office)"}
  - {time: "02 Mar 12:14", source: mail, user: accounts, text: "Link opened in mail: Shared invoice"}
  - time: "02 Mar 23:52"
    source: mail
    user: accounts
    text: Sign-in from 203.0.113.77 (new place)
    note: The intruder, with a password taken through that link.
  - time: "03 Mar 00:06"
    source: mail
    user: accounts
    text: "Rule added: hide mail from 2 senders"
    note: This is why nobody saw Gwen’s reminders. A new password does not remove it.
  - {time: "05 Mar 10:20", source: ledger, user: rashdown, text: "Bank changed: ${story.honest_supplier}"}
  - time: "05 Mar 10:41"
    source: ledger
    user: mhale
    text: "Approved. Note: rang number on contract"
    note: A real change, properly checked.
  - {time: "11 Mar 15:32", source: ledger, user: rashdown, text: "Bank and phone changed: ${story.supplier}"}
  - {time: "11 Mar 15:40", source: ledger, user: mhale, text: "Approved. Note: Robin rang them"}
  - {time: "17 Mar 15:00", source: ledger, user: system, text: "Paid ${story.lost}: ${story.supplier}"}
  - {time: "18 Mar 08:15", source: mail, user: system, text: "Hidden by rule: Invoice 7731 overdue"}
  - time: "18 Mar 16:05"
    source: ledger
    user: rashdown
    text: "Bank and phone changed: ${story.haulier}"
    note: A second false change. Darrow is in today’s run.
  - {time: "18 Mar 16:07", source: ledger, user: mhale, text: "Approved. No note"}
  - {time: "19 Mar 02:31", source: mail, user: accounts, text: Sign-in from 203.0.113.77}
  - time: "19 Mar 02:44"
    source: mail
    user: accounts
    text: "38 sent: Our new bank details"
    note: The same fraud, now aimed at the firm’s customers.
  - {time: "19 Mar 08:58", source: mail, user: accounts, text: "Sign-in from 192.0.2.10 (office)"}
blocks:
  - heading: Which lines worry you?
    table:
      columns: [{title: Line, width: 14}, {title: What it tells us}, {title: What we do about it}]
      blank_rows: 5
