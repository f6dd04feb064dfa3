"""Build steps, benchmarks and trainers. None of this is shipped."""
