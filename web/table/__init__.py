"""The table. Only `painter`, `table`, `pointer` and `keyboard` touch the DOM."""
