"""Games that test theory of mind: their base classes, their seats, and playing them."""
