"""Resolved rules, written back in the rule language."""
