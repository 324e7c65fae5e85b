"""The frames of a GIF."""

from PIL.Image import Image


class Iterator:
    """Gives the one picture again and again, at each of its frames."""

    def __init__(self, im: Image) -> None:
        self.im, self.position = im, 0

    def __getitem__(self, frame: int) -> Image:
        if not 0 <= frame < self.im.n_frames:
            raise IndexError("end of sequence")
        self.im.seek(frame)
        return self.im

    def __iter__(self) -> Iterator:
        return self

    def __next__(self) -> Image:
        if self.position == self.im.n_frames:
            raise StopIteration
        self.position += 1
        return self[self.position - 1]


def all_frames(im: Image) -> list[Image]:
    return [frame.copy() for frame in Iterator(im)]
