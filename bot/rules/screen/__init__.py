"""Commands that show the game: the sheet, the GM panel, status, /rules, secret rolls, nudges and the recap."""
