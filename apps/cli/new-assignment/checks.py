from checking import Program


def draws_that_many_stars(student: Program) -> None:
    """draw_sky(4) draws four separate stars."""
    stars = student.call("draw_sky(4)").picture.parts()
    assert len(stars) == 4, f"draw_sky(4) draws {len(stars)} separate things."
