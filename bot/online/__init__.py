"""`panicbot doctor --online`: checks a host's set-up against Discord itself.

It never connects to the gateway and opens no database, so it is safe while the bot runs.
"""
