"""The server: only what is HTTP or a socket, and the page."""
