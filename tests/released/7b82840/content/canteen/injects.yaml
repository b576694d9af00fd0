# yaml-language-server: $schema=../../schemas/kit/inject-cards.json
# One list gives the players' cards and your timeline. `expect` prints only on the timeline.
injects:
  - minute: 0
    title: The first sign
    icon: bell
    text: Say what the players notice.
    ask: What do you do first?
    expect: [Say what a good table does.]
  - minute: 10
    title: It gets worse
    icon: warning
    text: Raise the stakes.
    ask: Whom do you tell?
    expect: [One person takes charge.]
