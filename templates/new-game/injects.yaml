# yaml-language-server: $schema=../../schemas/kit/inject-cards.json
# One list gives the players' cards and your timeline. Players see an option's `title`, `text` and `if`, and nothing of what follows.
# Play moves down the list, unless a `go` names another `id`.
injects:
  - id: break-in
    time: Monday 07:30
    title: Two empty desks
    icon: laptop
    text: The back door has been forced, and two laptops have gone. One was left signed in to the firm's email.
    options:
      - title: Lock every account
        text: Nobody can work until noon.
        advice: take  # for the debrief and the odds
        outcome: You lose a morning's orders. At ten, somebody tries the email and fails.
        change: {cash: -1}
        go: customer
      - title: Lock those two accounts
        text: Everyone else carries on.
        roll:
          die: 6
          bands:
            - {max: 4, outcome: One laptop had the sales password saved on it.}
            - {min: 5, outcome: The thief wanted only the laptops., go: customer}

  - id: invoices
    time: Monday 14:00
    title: Invoices you never sent
    icon: email
    text: Your sales address has asked forty customers to pay a new account. You shut it, and refund the one who paid.
    change: {cash: -2, trust: -1}

  - id: customer
    time: Tuesday 09:00
    title: Was my name on it?
    icon: phone
    text: A customer has heard about the break-in. The customer list may have been on one of the laptops.
    options:
      - title: Warn every customer today
        text: It takes two people all day.
        advice: take
        outcome: Most of them thank you.
        change: {cash: -1, trust: 1}
      - title: Find out first
        text: You will know by Friday, and need alarm nobody.
        advice: avoid
        outcome: The list was there. They ask why you waited.
        change: {trust: -1}

  # The first ending whose `if` holds is played, so list the best first and give the last no `if`.
  - id: recovered
    if: cash >= 1 and trust >= 2
    title: A month later
    icon: calendar
    text: The new laptops lock themselves, and the orders keep coming.
    end: true
  - id: struggling
    title: A season later
    icon: calendar
    text: Your largest customer has gone elsewhere, and the bank wants a word.
    end: true
