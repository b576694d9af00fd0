# yaml-language-server: $schema=../../schemas/stop-the-line/endings.json
endings:
  - id: caught-early
    name: Caught early
    operator: cut
    payoff: {from: 0, to: 4}
    verdict: The cell leaves with far less than it came for.
    text: >-
      The account goes dark before the worst is done. The cell has spent months on a name that it can never use
      here again. You have a short report to write, and every line of it rests on a record.
  - id: caught-in-time
    name: Caught in time
    operator: cut
    payoff: {from: 5, to: 7}
    verdict: The cell leaves with part of its prize.
    text: >-
      Access ends with a payment still in the queue. Some money has gone, and some files with it, but you can say
      which. Legal calls the bank and the police that afternoon, with the evidence in order.
  - id: caught-late
    name: Caught late
    operator: cut
    payoff: {from: 8, to: 9}
    verdict: The cell was one step from the door.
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
    text: Work paused, and started again. Staff saw that a doubt can be raised here.
    verdict: The Company wins outright.
  - id: strained
    name: Strained
    exposure: {from: 3, to: 3}
    text: The line stopped again and again. Honest people were questioned, and they have not forgotten it.
    verdict: The Company wins, at a price.
  - id: bruised
    name: Bruised
    exposure: {from: 4, to: 5}
    wins: false
    text: An innocent person has lost their job, and word has got round. New starters wonder who is reading their file.
    verdict: The price was too high. Nobody wins.
  - id: shaken
    name: Shaken
    exposure: {from: 6, to: 10}
    wins: false
    text: Good people are leaving and a solicitor has written. The hunt has done its own damage.
    verdict: The price was too high. Nobody wins.
