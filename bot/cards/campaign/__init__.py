"""Cards for the game as a whole: settings, tables, history, import and export."""
