# yaml-language-server: $schema=../../schemas/kit/cards.json
cards:
  - title: New bank details? Ring first.
    colour: main
    text: |
      1. **Hold** the change, however urgent it is.
      2. **Ring** a number that you already had.
      3. **Show** a second person how you checked.

      **Already paid?** Ring the bank at once. Keep every message, and tell your manager.

      Our bank’s fraud line: …………………………………
