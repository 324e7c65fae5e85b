from checking import Picture, Program


def flags_of(student: Program, colours: list[str]) -> list[Picture]:
    """Only the given colours are looked at, so a string, a caption or a backdrop costs nothing."""
    picture = student.call(f"draw_bunting({colours})").picture
    return [part for part in picture.only(*colours).parts() if part.ink() > 100]


def one_flag_for_each_colour(student: Program, colours: list[str]) -> None:
    """There is a flag for each colour, in order."""
    flags = flags_of(student, colours)
    assert len(flags) == len(colours), f"{len(colours)} colours give {len(flags)} separate flags."
    for number, (flag, colour) in enumerate(zip(flags, colours), 1):
        assert flag.colours[0] == colour, f"Flag {number} is {flag.colours[0]}, and should be {colour}."


def flags_have_one_shape(student: Program) -> None:
    """Each flag is the first one, moved."""
    first, *others = flags_of(student, ["red"] * 4)
    for flag in others:
        assert flag.looks_like(first), "The flags differ in shape or size."


def twelve_flags_fit_the_window(student: Program) -> None:
    """Twelve flags are all inside the window."""
    picture = student.call("draw_bunting(['red', 'blue'] * 6)").picture
    assert picture.window.contains(picture.only("red", "blue").box), "Some of twelve flags are outside the window."
