"""The data folder: the journal, small JSON files, and the history of games."""
