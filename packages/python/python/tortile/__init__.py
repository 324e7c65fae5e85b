"""What runs inside the sandbox. The interpreter's memory is put back after each run, so modules may hold its state."""
