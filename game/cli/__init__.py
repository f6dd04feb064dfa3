"""The command line: the only part of `game` that reads files or prints."""
