"""Web pages: each is one file that works offline, in all three languages."""
