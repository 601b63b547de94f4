"""Two cooperative games that test theory of mind, and the teams that play them."""
