"""Windows, widgets, their layout, and the items of a canvas. It knows nothing of time or input."""
