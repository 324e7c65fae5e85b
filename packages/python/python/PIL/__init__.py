"""As much of Pillow's interface as programs use to show a picture."""

import sys
from types import ModuleType

from tortile.absent import refuser

__version__ = "9.5.0"

REASON = "Of PIL, there is what opens, resizes, crops, turns and shows a picture."


class UnidentifiedImageError(OSError):
    pass


for _name in "Chops Draw Enhance File Filter Font Grab Math Stat".split():
    _module = globals()[f"Image{_name}"] = sys.modules[f"PIL.Image{_name}"] = ModuleType(f"PIL.Image{_name}")
    vars(_module)["__getattr__"] = refuser(f"Image{_name}", REASON)
