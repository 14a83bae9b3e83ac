"""The tables and numbers of each edition. To check a rule against the book, start here."""
