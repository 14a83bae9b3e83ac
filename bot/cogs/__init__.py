"""The list of slash commands for each area. A command is declared in the rules, so each takes one line here."""
