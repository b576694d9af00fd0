# What the players know between them. roles.yaml gives each fact to exactly one seat, at every size of table.
bank_line: The bank’s fraud line is ${story.bank_phone}. It is open all day.
release: You released Tuesday’s payments on seeing only the total.
procedure: The procedure says “ring to confirm”, but not on which number.
run: Single payments can be pulled from a run until half past two.
mailbox: Four people share the accounts mailbox, with one password and no second step.
logs: The oldest mail logs are wiped on Monday.
contract: Wexcombe’s number on the contract is ${story.supplier_phone}.
stock: Only Wexcombe supplies your beech. You have four days’ stock.
pressure: Last month the board told Accounts never to pay late again.
insurer: The insurer must hear within two days, and before you admit fault.
personal_data: The accounts mailbox holds staff addresses and bank details.
workload: Robin has covered two desks since January, with no fraud training.
customers: Customers get their invoices from the accounts mailbox too.
