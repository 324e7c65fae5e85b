"""The widgets of `tkinter.ttk`, which take their looks from styles. They are loaded only with that module."""
