"""The largest PDF that is read. Each limit lies well above any real thesis."""

MOST_PAGES = 2000
MOST_OCR_PAGES = 500
MOST_CHARACTERS_A_PAGE = 200_000
