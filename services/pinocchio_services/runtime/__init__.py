"""The loop, its start-up, the commands that it takes and the status that it publishes."""
