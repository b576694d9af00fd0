# yaml-language-server: $schema=../../schemas/kit/script.json
sections:
  - title: Welcome
    steps:
      - do: Give each player a role card.
      - say: We have ${play_minutes} minutes. Nobody is being tested.
      - {when: the table cannot agree, say: "Let us vote. It takes ${majority} of you."}
  - title: Debrief
    steps:
      - say: What will you change tomorrow?
