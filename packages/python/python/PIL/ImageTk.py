"""Pillow's pictures in Tk's windows."""

from io import BytesIO
from typing import Any

from PIL import REASON, Image

from tkinter._photos import PhotoImage as TkPhotoImage
from tortile.absent import refuser
from tortile.display.pictures import PICTURES, picture_name

__getattr__ = refuser("ImageTk", REASON)


class PhotoImage(TkPhotoImage):
    def __init__(self, image: Any = None, size: Any = None, **options: Any) -> None:
        file, data = options.pop("file", None), options.pop("data", None)
        if image is None and (file or data):
            image = Image.open(file or BytesIO(data))
        if not isinstance(image, Image.Image):
            if size is None:
                raise TypeError("ImageTk.PhotoImage takes a PIL picture. For a file, write PhotoImage(file=...)")
            image = Image.new(str(image), size)
        options.update(width=image.width, height=image.height)
        super().__init__(**options)
        self.paste(image)

    def paste(self, im: Image.Image) -> None:
        self._replace(im._raster.shared())


def getimage(photo: object) -> Image.Image:
    return Image.Image(PICTURES[picture_name(photo)].raster.shared(), "RGBA")
