"""Windows' sounds, in silence."""

import time

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_APPLICATION, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 0x40, 0x80, 0x2000, 0x10000, 0x20000
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64
MB_ICONERROR, MB_ICONSTOP, MB_ICONWARNING, MB_ICONINFORMATION = 16, 16, 48, 64


def Beep(frequency: int, duration: int) -> None:
    if not 37 <= frequency <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")
    time.sleep(duration / 1000)


def PlaySound(sound: object, flags: int) -> None:
    pass


def MessageBeep(type: int = MB_OK) -> None:
    pass
