"""The galactic atlas as a picture, for the hyperspace workbook and for the players."""
