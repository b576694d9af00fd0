# Simulated: every name, rating and remark here is model-written. `make example` plays each table's game
# from its seed, adds these words, and writes the logs in returns/. A note goes by its decision's number.
started: 2027-03-04T09:30:00+00:00
tables:
  Directors:
    seed: 1
    facilitator: Ida Marsh
    names: [Priya Raman, Tom Aldous, Greta Lind, Owen Achebe]
    ratings: [met, met, partly-met, met-with-effort]
    notes:
      3: Nobody could say when our own backup was last restored.
    strengths: Decided quickly, and asked first who could be hurt.
    gaps: Three of the four thought that someone else would ring the regulator.
    actions:
      - {action: Ask the insurer whether the policy covers an attack on our computers., owner: Tom Aldous, due: 2027-03-19}
  Front desk:
    seed: 2
    facilitator: Jon Whitlock
    names: [Mei Tanaka, Carl Obi, Ruth Penny, Sami Haddad]
    ratings: [partly-met, met, not-met, partly-met]
    notes:
      1: They would wait for a manager before touching any cable.
    strengths: Knew at once which appointments could wait.
    gaps: The list of whom to ring is kept on the computer that would be locked.
    actions:
      - {action: Print the next day's appointments each evening., owner: Ruth Penny, due: 2027-03-12}
  Care teams:
    seed: 3
    facilitator: Asha Verne
    names: [Lena Brandt, Yusuf Kaya, Nora Quill, Dev Patel]
    ratings: [met, met, met-with-effort, not-met]
    notes:
      2: There are paper forms for notes, but only one of the four knew where.
    strengths: Put safety before fees, and stopped the spread at once.
    gaps: Nobody knew what the backup holds, or how long it takes to bring back.
    actions:
      - {action: Keep a box of paper note forms in each treatment room., owner: Nora Quill, due: 2027-03-26}
