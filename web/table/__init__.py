"""The cards on the felt: how they are drawn, and what a finger or a key does with them."""
