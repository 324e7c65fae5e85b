"""A stand-in, since `cmu_112_graphics` imports this."""

from tortile.absent import refuser

__getattr__ = refuser("requests", "A program cannot reach the network: put the file beside it.")
