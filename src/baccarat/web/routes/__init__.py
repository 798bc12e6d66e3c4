"""The HTTP routes. Each hands its request to the session or to a report."""
