"""The Train page: one button, and the options behind it."""
