"""Pictures, drawn with the fonts and art that ship in this folder."""
