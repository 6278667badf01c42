"""Ways to do the same sums sooner. Nothing here is needed to understand how a network learns."""
