"""What is kept in the browser. Pure: the storage itself is handed in."""
