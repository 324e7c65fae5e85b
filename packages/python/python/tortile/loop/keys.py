"""The names of keys, as X11 has them."""

from string import ascii_letters, digits

from tortile.display.errors import with_hint

SIGNS = dict(
    zip(
        " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
        "space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk plus comma "
        "minus period slash colon semicolon less equal greater question at bracketleft backslash bracketright "
        "asciicircum underscore grave braceleft bar braceright asciitilde".split(),
        strict=True,
    )
)
CONTROLS = {"Return": "\r", "Tab": "\t", "BackSpace": "\b", "Escape": "\x1b", "Delete": "\x7f", "KP_Enter": "\r"}
KEYPAD = {"KP_Add": "+", "KP_Subtract": "-", "KP_Multiply": "*", "KP_Divide": "/", "KP_Decimal": ".", "KP_Equal": "="}
# The bit of an event's `state` that each of these sets while it is down.
MODIFIER_KEYS = {"Shift_L": 1, "Shift_R": 1, "Control_L": 4, "Control_R": 4, "Alt_L": 8, "Alt_R": 8}
SILENT = (
    "Up Down Left Right Home End Prior Next Insert Caps_Lock Num_Lock Scroll_Lock Pause Break Print Menu Super_L "
    "Super_R Meta_L Meta_R Win_L Win_R App Clear Cancel Help Linefeed ISO_Left_Tab KP_Up KP_Down KP_Left KP_Right "
    "KP_Home KP_End KP_Prior KP_Next KP_Insert KP_Delete KP_Begin KP_Space KP_Separator"
).split()
OTHER_NAMES = {"Page_Up": "Prior", "Page_Down": "Next", "quoteright": "apostrophe", "quoteleft": "grave"}
# What people call keys that Tk calls something else.
MISTAKEN = {"enter": "Return", "esc": "Escape", "spacebar": "space", "shift": "Shift_L", "ctrl": "Control_L"}

# What each key types.
CHARACTERS: dict[str, str] = {
    **{letter: letter for letter in ascii_letters + digits},
    **{name: sign for sign, name in SIGNS.items()},
    **{f"KP_{digit}": digit for digit in digits},
    **dict.fromkeys([*SILENT, *MODIFIER_KEYS, *(f"F{number}" for number in range(1, 25))], ""),
    **CONTROLS,
    **KEYPAD,
}

ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./", 65: " "}
UNSHIFTED = dict(zip('!@#$%^&*()_+{}:"~|<>?', "1234567890-=[];'`\\,./", strict=True))
KEYCODES = {SIGNS.get(sign, sign): first + at for first, row in ROWS.items() for at, sign in enumerate(row)}
KEYCODES |= {"Escape": 9, "BackSpace": 22, "Tab": 23, "Return": 36, "Control_L": 37, "Shift_L": 50, "Shift_R": 62}
KEYCODES |= {"Alt_L": 64, **{f"F{number}": 66 + number for number in range(1, 11)}}
KEYCODES |= {name: 110 + at for at, name in enumerate("Home Up Prior Left Right End Down Next Insert Delete".split())}
NUMBERS = {name: 0xFF50 + at for at, name in enumerate("Home Left Up Right Down Prior Next End".split())}
NUMBERS |= {"BackSpace": 0xFF08, "Tab": 0xFF09, "Return": 0xFF0D, "Escape": 0xFF1B, "Delete": 0xFFFF}
NUMBERS |= {"Shift_L": 0xFFE1, "Shift_R": 0xFFE2, "Control_L": 0xFFE3, "Control_R": 0xFFE4, "Alt_L": 0xFFE9}
NUMBERS |= {f"F{number}": 0xFFBD + number for number in range(1, 25)}


def keysym_of(given: str) -> str:
    """A key's own name, from any name for it or from the character that it types."""
    name = OTHER_NAMES.get(given) or SIGNS.get(given) or given
    if name in CHARACTERS or (len(name) == 1 and name.isprintable()):
        return name
    raise with_hint(f'bad event type or keysym "{given}"', MISTAKEN.get(given.lower(), given), CHARACTERS)


def character_of(keysym: str) -> str:
    return CHARACTERS.get(keysym, keysym if len(keysym) == 1 else "")


def needs_shift(keysym: str) -> bool:
    return character_of(keysym).isupper() or character_of(keysym) in UNSHIFTED


def keycode_of(keysym: str) -> int:
    sign = UNSHIFTED.get(character := character_of(keysym), character.lower())
    return KEYCODES.get(keysym) or KEYCODES.get(SIGNS.get(sign, sign), 0)


def number_of(keysym: str) -> int:
    return NUMBERS.get(keysym) or ord(character_of(keysym) or "\0")
