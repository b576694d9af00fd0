"""From a word on a page to where it was typed.

The component is rendered a second time, with a mark after each word that says where it came from. That
rendering is never typeset. The real page's spans say which letters of the text lie where, and the marked
text is trusted only as far as it has the same letters.
"""
