"""The wording of every event, in folders that mirror the rules. Nothing here knows Discord or changes a game."""
