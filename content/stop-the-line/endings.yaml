# yaml-language-server: $schema=../../schemas/kit/script.json
lead: Read each row that is true, until you have read an ending. † Who wins, and which ending is which, are proposed rules.

sections:
  - id: who-wins
    title: Who wins
    steps:
      - id: company-wins
        if: operator_cut and not decoy_cut
        if_text: Only the operator was cut
        say: The Company wins.
      - id: wronged
        if: decoy_cut
        if_text: A decoy was cut
        say: An innocent person has lost their job, and word has got round. The Company cannot call this a win.
      - id: cell-wins
        if: &paid not operator_cut and (topped or payoff == rules.payoff.max)
        if_text: &paid-text Operator uncut, and Payoff reached ${payoff.max}
        say: The cell wins.
      - id: nobody-wins
        if: not operator_cut and not topped and payoff < rules.payoff.max
        if_text: Operator uncut, and the cell unpaid
        say: Nobody wins.
      - id: cost
        cue: What it cost
        say: >-
          Exposure ends at [Exposure](track:exposure). Up to ${exposure.tolerable}, staff see that a doubt can be raised
          here. Past that, honest people remember being questioned, and some will leave.

  - id: endings
    title: The ending
    steps:
      - id: caught-early
        cue: Caught early
        if: operator_cut and payoff <= caught.early
        if_text: Operator cut, at Payoff ${caught.early} or less
        say: >-
          The account goes dark before the worst is done. The cell has spent months on a name that it can never use
          here again. You have a short report to write, and every line of it rests on a record.
        end: true
        rank: 1
      - id: caught-in-time
        cue: Caught in time
        if: operator_cut and payoff <= caught.in_time
        if_text: Operator cut, at Payoff ${caught.in_time} or less
        say: >-
          Access ends with a payment still in the queue. Some money has gone, and some files with it, but you can say
          which. Legal calls the bank and the police that afternoon, with the evidence in order.
        end: true
        rank: 2
      - id: caught-late
        cue: Caught late
        if: operator_cut and payoff > caught.in_time
        if_text: Operator cut, at Payoff above ${caught.in_time}
        say: >-
          You shut the door on someone who was already packing. The cell keeps most of what it came for. Ahead lie weeks
          of reading logs, and some hard letters to people who trusted you. The first clue is dated a long time ago.
        end: true
        rank: 3
      - id: name
        only: {mode: [company, both]}
        if: &out-of-calls company_calls == 0 and not operator_cut and not decoy_cut
        if_text: The Company cut nobody, and has no token
        say: Company, agree on one name. Who is the operator?
      - id: known
        only: {mode: [company, both]}
        cue: Known, not stopped
        if: *out-of-calls
        if_text: You asked for a name
        when: It is [the operator’s](track:operator)
        say: >-
          You have the right name, and no way left to stop the line. The money has gone, but your file goes to the
          police tonight with every record in order. The next firm that sees this CV will be warned.
        end: true
        rank: 4
      - id: paid-in-full
        cue: Paid in full
        if: *paid
        if_text: *paid-text
        say: >-
          One morning a new colleague misses the team call. The phone rings out and the pay account is empty. Then comes
          an email with a sample of your own files and a price. Everything you needed was in your records.
        end: true
        rank: 6
      - id: still-inside
        cue: Still inside
        say: >-
          The review closes and everyone goes back to work. So does the operator. The cell has less than it wanted, but
          it has a laptop, a login and a place in next month’s pay run.
        end: true
        rank: 5

  - id: debrief
    title: Debrief
    only: {mode: [company, both]}
    after_play: true
    steps:
      - {say: "${players_text.debrief.0}"}
      - {say: "${players_text.debrief.1}"}
      - {do: "Now work down the [debrief replay](component:debrief-replay), which tells the whole story."}
