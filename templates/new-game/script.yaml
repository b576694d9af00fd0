# yaml-language-server: $schema=../../schemas/kit/script.json
# Start any text that you have yet to write with TODO, and `check` will remind you.
sections:
  - title: Welcome
    steps:
      - do: Give each player a role card, and put a coin on each track of the board.
        say: We have ${play_minutes} minutes. Nobody is being tested. If you cannot agree, it takes ${majority} votes.
        show: briefing
        go: timeline#break-in
  - title: Debrief
    after_play: true
    steps:
      - say: Which choice was hardest? What will you change tomorrow?
