"""HTML becomes PDF pages, and the layout is measured for faults."""
