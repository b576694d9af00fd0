# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: video
lead: >-
  Print your own pages, the track board, the markers and the clue cards, and lay them out on your desk. The players
  print nothing.
blocks:
  - heading: Beforehand
    ticks:
      - On this pack’s download page, follow “For screen readers and video calls”. Each card, each sheet and the track board is there as a file of its own. Failing that, hold them up to the camera.
      - >-
        Send each player their own role card. Send everyone the [Briefing](component:briefing), the
        [hire cards](component:hire-cards), the [Controls menu](component:controls-menu) and the
        [track board](component:track-board). Keep back the clues, which that page’s zip has in “revealed-in-play”.
      - text: Send the Company the [Player reference](component:player-reference) and the [Case notes](component:case-notes).
        only: {mode: [company, both]}
      - {text: "Ask the People Lead to keep the case notes in a document that the Company can all see.", only: {mode: [company, both]}}
      - {text: "Send the cell its brief, for the number that you drew, and its move cards.", only: {mode: [comrades, both]}}
      - {text: "Give the cell a private chat with you, in place of its own table. It stays on the call, and may stop the line like anyone else.", only: {mode: [both]}}
  - heading: During play
    points:
      - {icon: laptop, title: Share one window, text: "Show the slides, never your whole screen. Turn to each stage as it opens."}
      - {icon: chart, title: Keep the score in view, text: "After each round, type Payoff, Exposure and the tier into the chat."}
      - {icon: cards, title: Post each clue, text: "Say which are still face down. When one turns over, post its file in the chat, where it stays."}
      - {icon: ticked-box, title: Point together, text: "Count in as usual. On three, each player shows the camera a hire’s number, or folds their arms."}
    note: >-
      **Without cameras,** each player types the number, and all send it on three.
      Keep the call tokens yourself, and say when one is spent.
  - heading: Afterwards
    text: >-
      Fill in the [After-action report](component:after-action-report) on your shared screen during the debrief. Then
      send everyone the [Feedback form](component:feedback-form).
