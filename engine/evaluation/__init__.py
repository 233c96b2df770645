"""Out-of-sample scores, and the figures that come from them."""
