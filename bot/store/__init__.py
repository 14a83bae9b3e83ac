"""SQLite: the schema and its migrations, the queries, and a game to JSON and back."""
