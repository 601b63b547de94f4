"""What needs torch: the two networks, their data and their fitting."""
