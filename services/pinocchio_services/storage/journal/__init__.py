"""The journal: every event, and the game under way, in one SQLite file in the data folder."""
