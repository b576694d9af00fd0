"""Seeded simulation of the three modes."""
