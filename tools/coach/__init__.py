"""Tools that fit, measure and stock the coach."""
