# yaml-language-server: $schema=../../schemas/kit/handout.json
icon: video
lead: >-
  The easiest way is the play page, which Start here names. Share its players’ window, and each card, exhibit and track
  appears at its moment. Without it, do as below. Either way, allow ten minutes more, as people talk in turn on a call.
blocks:
  - heading: Beforehand
    ticks:
      - On the site that gave you this pack, follow “For screen readers and video calls”. Each card and exhibit is there as a file of its own. Failing that, hold them up to the camera.
      - >-
        Send everyone the [Briefing](component:briefing). Send each player their own numbered role card, which that
        page’s zip has in “for-one-player”. Keep back everything in “revealed-in-play”.
      - Ask each player to show their role as their name on the call.
      - Open a shared document for the [Decision log](component:decision-log), and type the three tracks at its top.
  - heading: During play
    points:
      - {icon: laptop, title: Share one window, text: "Show the slides, never your whole screen. Do not page ahead, or show the slides’ thumbnails."}
      - {icon: cards, title: A slide for each card, text: "Turn to it when the Timeline says, and name the player who reads it aloud."}
      - {icon: paperclip, title: Post each exhibit, text: Put its file in the chat when you would have handed it over. Keep the keys to yourself.}
      - {icon: ticked-box, title: Vote in secret, text: "If one voice is carrying the room, have everyone message you alone. Read out the totals."}
  - heading: Afterwards
    text: >-
      Fill in the [After-action report](component:after-action-report) on your shared screen during the debrief. Then send
      everyone the [Feedback form](component:feedback-form).
