"""`review`: a workbook of a game’s texts for a client to reword, and the way back to the sources."""
