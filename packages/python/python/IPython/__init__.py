"""The little of IPython that a notebook of drawings uses."""

from IPython import display as display
