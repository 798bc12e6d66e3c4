"""The command line: one thin module a command, each importing only what it needs to run."""
