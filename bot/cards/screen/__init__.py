"""Cards that show the game and change nothing: the sheet, the GM panel, status, help and the recap."""
