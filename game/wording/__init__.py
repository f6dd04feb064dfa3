"""Facts as whole sentences. All that a player reads goes through `language`."""
