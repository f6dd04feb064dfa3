"""All search runs in a background worker. `client` is the page’s side; the rest is its own."""
