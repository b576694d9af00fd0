# yaml-language-server: $schema=../../schemas/kit/handout.json
lead: You run a print shop with twelve staff and three hundred customers. Every order comes in by email.
blocks:
  - heading: How to play
    points:
      - {icon: speech, title: Talk, text: Share what your role knows.}
      - {icon: ticked-box, title: Decide, text: "Pick one option on each card. A vote needs ${majority} of ${variant.seats}."}
  - heading: What we decided
    lines: 12
