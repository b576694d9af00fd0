# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: video
lead: >-
  The easiest way is the play page, which Start here names. Share its players’ window, and each card, exhibit and track
  appears at its moment. Without it, do as below. Either way, allow ten minutes more, as people talk in turn on a call.
blocks:
  - heading: Beforehand
    ticks:
      - On the site that gave you this pack, follow “For screen readers and video calls”. Its zip has each card and exhibit as a file of its own.
      - Send everyone the [Briefing](component:briefing) and the [Board](component:board). Keep back everything in “revealed-in-play”.
      - Have a die by you, and roll it where the camera can see.
  - heading: During play
    points:
      - {icon: cards, title: Post each card, text: "Put its file in the chat, and name the player who reads it aloud. Do the same with each exhibit."}
      - {icon: chart, title: Type the tracks, text: "After each card, put the three numbers in the chat."}
      - {icon: laptop, title: If you use the slides, text: "They hold every branch. Stop sharing while you look for the next card, and never show the thumbnails."}
      - {icon: ticked-box, title: Vote together, text: "Have everyone type a letter, and send it when you say so."}
  - heading: Afterwards
    text: >-
      Share the [Action plan](component:action-plan) for the debrief, and type the actions into the
      [After-action report](component:after-action-report). Then send everyone the [Feedback form](component:feedback-form).
