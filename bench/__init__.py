"""Whole-process timings of tablepack beside other ways of making the same PDF."""
