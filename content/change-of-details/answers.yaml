# What the facilitator tells a player who rings someone or looks something up. Each role has a row with its `id`.
answers:
  - id: finance
    ask: Ring the bank
    answer: >-
      The first call is a choice on card 1. After that: “We are doing what we can.” Nothing else has left the account.
  - id: accounts-manager
    ask: Look up a supplier’s record
    answer: >-
      Three have new bank details this year: Pellow on 5 March, Wexcombe on 11 March and Darrow yesterday. The last two
      have new mobile numbers too. No other record has changed. Locking a record does not take it out of today’s run.
  - id: letter
    ask: Open the letter in Exhibit A
    answer: >-
      It has Wexcombe’s letterhead and Gwen’s signature, both copied exactly from February’s invoice. It gives the new
      account and the same mobile number.
  - id: requests
    ask: Look up the other requests for a change
    answer: >-
      Darrow’s came by email yesterday, from an address that is one letter out. Its wording and its account are those of
      Wexcombe’s letter. Pellow’s came by post, and names another bank.
  - id: purchasing
    ask: Ring a supplier on a number held from before
    answer: Pellow did change banks. Wexcombe and Darrow did not, and nor did anyone else. All are glad to be asked.
  - id: false-number
    ask: Ring the number in the email or the ledger
    answer: >-
      For Wexcombe and Darrow, both reach the fraudster: “Yes, the new account is quite right. The money is just slow to
      show. There is no need to trouble the bank.”
  - id: it
    ask: Ask for logs, or lock an account
    answer: >-
      That mailbox and its logs come with card 3. No other account has had a strange sign-in, and no computer is infected.
  - id: managing-director
    ask: Ring the board
    answer: “Spend what you must, and ring me tonight.”
  - id: legal
    ask: Ring the police, the insurer or the regulator
    answer: >-
      “Here is your reference. Have you rung your bank? Keep every message and log.” The policy covers part of a fraud,
      if they keep the original mail and the full logs. The mailbox holds 140 employees’ addresses and bank details.
  - id: people
    ask: Look at a staff file, or ask for cover
    answer: Robin has four clean years, and Martin eleven. Neither has had fraud training. Cover can start on Monday.
  - id: customers
    ask: Ring customers
    answer: The list of numbers will be ready at four o’clock, with card 6.
  - id: other
    ask: Anything else
    answer: A record shows nothing unusual. A person will ring back tomorrow.
