"""Time, input, and what a program waits for."""
