"""Bounds far above real use, so that a slip is refused quickly and does not hang the build."""

FILE_BYTES = 2_000_000
ASSET_BYTES = 20_000_000
WORKBOOK_BYTES = 10_000_000
"""Unzipped. Its cells are held to the limits of a text file too."""
SHEET_SPAN = 10_000_000
"""The cells from the left edge of a sheet to the end of each row, with the empty ones."""
NESTING = 40
VALUES = 100_000
"""In one file, with every alias written out."""
EXPANDED_CHARACTERS = 4_000_000
"""In one file with every alias written out, or in one text with every reference filled in."""
TEXT_CHARACTERS = 400_000
TEXT_LINES = 10_000
"""In one Markdown text: about a hundred pages."""
ANSWER_CHARACTERS = 20_000
"""In one text of a play log, a filled form or the findings. A workbook's cell holds little more."""
COPIES = 500
CARDS = 5_000
"""In one deck, copies included; or pages, in all the copies of one sheet."""
PAGES = 200
TABLE_ROWS = 6_500
"""In one sheet. Tables are so slow to lay out that the limit on pages would come too late."""
CARD_CHARACTERS = 20_000
PAGE_CHARACTERS = 12_000
"""Several times what a page holds: more is refused without the wait for typesetting."""
TEMPLATE_STEPS = 50_000
"""Turns of loops, and calls, for one sheet or one card."""
EXPRESSION_CHARACTERS = 300
EXPRESSION_STEPS = 1_000_000
"""Operations and items looked at, for one check over all variants, or for one computed value."""
COMPUTED_DEPTH = 12
"""Computed values that each need the next."""
VARIANTS = 500
PLAY_STATES = 2_000_000
"""Steps with the values of the tracks there, that play can reach in one variant."""
TRACK_VALUES = 120
ENTRIES = 20_000
"""Combinations of what can be entered at one step."""
