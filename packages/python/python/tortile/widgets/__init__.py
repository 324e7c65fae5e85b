"""Each kind of widget: its options, its size, its look, and what it does with keys and the pointer."""
