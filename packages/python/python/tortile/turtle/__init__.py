"""The parts of the turtle module."""
