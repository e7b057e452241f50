"""The HTTP and WebSocket plumbing that the board's pages and the wall share."""
