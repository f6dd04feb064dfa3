"""TriPeaks in the page: its tabletop and its Help."""
