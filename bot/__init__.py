"""panicbot.

docs/architecture.md follows one tap through these packages, and docs/contributing.md says how to add to them.
"""
