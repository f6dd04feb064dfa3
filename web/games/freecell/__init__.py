"""FreeCell in the page: its tabletop and its Help."""
