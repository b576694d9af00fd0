# yaml-language-server: $schema=../../schemas/stop-the-line/endings.json
endings:
  - id: caught-early
    name: Caught early
    operator: cut
    payoff: {from: 0, to: 5}
    verdict: The Company wins outright.
    text: >-
      The account goes dark before it has earned its keep. The cell has spent months on a name that it can never use
      here again. You have a short report to write, and every line of it rests on a record.
  - id: caught-in-time
    name: Caught in time
    operator: cut
    payoff: {from: 6, to: 7}
    verdict: The Company wins.
    text: >-
      Access ends with a payment still in the queue. Some money has gone, and some files with it, but you can say
      which. Legal calls the bank and the police that afternoon, with the evidence in order.
  - id: caught-late
    name: Caught late
    operator: cut
    payoff: {from: 8, to: 9}
    verdict: The Company wins, barely.
    text: >-
      You shut the door on someone who was already packing. The cell keeps most of what it came for. Ahead lie weeks
      of reading logs, and some hard letters to people who trusted you. The first clue is dated a long time ago.
  - id: still-inside
    name: Still inside
    operator: uncut
    payoff: {from: 0, to: 8}
    verdict: Nobody wins.
    text: >-
      The review closes and everyone goes back to work. So does the operator. The cell has less than it wanted, but
      it has a laptop, a login and a place in next month’s pay run. Nobody is looking any more.
  - id: paid-in-full
    name: Paid in full
    operator: uncut
    payoff: {from: 9, to: 9}
    verdict: The cell wins.
    text: >-
      One morning a new colleague misses the team call. The phone rings out and the pay account is empty. Then comes
      an email with a sample of your own files and a price. Everything you needed was in your records.

grades:
  - id: steady
    name: Steady
    exposure: {from: 0, to: 2}
    text: Work barely paused. Staff saw questions asked fairly, and would raise a doubt again.
  - id: bruised
    name: Bruised
    exposure: {from: 3, to: 5}
    text: Deadlines slipped and word got round. New starters now wonder who is reading their file.
  - id: shaken
    name: Shaken
    exposure: {from: 6, to: 10}
    text: Good people are leaving and a solicitor has written. The hunt has done its own damage.
