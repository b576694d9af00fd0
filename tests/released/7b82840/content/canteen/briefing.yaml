# yaml-language-server: $schema=../../schemas/kit/handout.json
lead: Set the scene in a sentence.
blocks:
  - heading: How to play
    points:
      - {icon: speech, title: Talk, text: Share what your role knows.}
      - {icon: ticked-box, title: Decide, text: "A vote needs ${majority} of ${variant.seats}."}
  - heading: What we decided
    lines: 12
