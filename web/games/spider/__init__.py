"""Spider in the page: its tabletop and its Help."""
