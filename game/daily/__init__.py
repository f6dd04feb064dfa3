"""The daily deals, and the run of days won."""
