"""Charts drawn with matplotlib, for the window and for files alike. Importing them takes a while."""
