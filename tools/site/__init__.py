"""The steps that turn the checkout into the static site; `assemble` runs them in order."""
