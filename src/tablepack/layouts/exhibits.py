"""The layouts of evidence, by name. Any of them can be shown on a slide."""

from tablepack.layouts import chat, email, invoice, log, network, news, post, ransom_note

EXHIBITS = {
    "chat": chat.LAYOUT,
    "email": email.LAYOUT,
    "invoice": invoice.LAYOUT,
    "log": log.LAYOUT,
    "network": network.LAYOUT,
    "news": news.LAYOUT,
    "post": post.LAYOUT,
    "ransom-note": ransom_note.LAYOUT,
}
