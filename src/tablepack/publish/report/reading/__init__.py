"""Play logs, filled forms and the consultant's findings, read into records."""
