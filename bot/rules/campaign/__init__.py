"""The game as a whole: its GMs, settings, tables and history, and what must be true of any saved game."""
