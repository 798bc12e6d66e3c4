"""The server, its protocol and the page."""
