"""A run that someone watches: it keeps real time, asks questions, hears keys and clicks, and can be traced."""
