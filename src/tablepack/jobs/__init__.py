"""Slow jobs, done once: a content-addressed cache and a process pool."""
