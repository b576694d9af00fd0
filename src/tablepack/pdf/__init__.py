"""PDF files are written from typeset pages, as jobs that can be cached. Nothing here decides a layout."""
