"""The Lab: each view reads a form, runs the report of a command, and lays it out for the page."""
