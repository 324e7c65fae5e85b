"""A stand-in, since `cmu_112_graphics` imports this."""

from tortile.absent import refuser

__getattr__ = refuser("pyscreenshot", "There is no screen to take a picture of.")
