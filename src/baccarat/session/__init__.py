"""Takes a player and a request, and gives a reply and updates. It knows no web framework."""
