"""The largest data file. The manual states these."""

MAX_BYTES = 200_000_000
MAX_ROWS = 2_000_000
MAX_COLUMNS = 20_000
MAX_TITLE_ROWS = 50
