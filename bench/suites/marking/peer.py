"""Draws a submission's lists under CPython and Tk with animation off, and saves each window. It runs under 2.7 and 3.

python peer.py PROGRAM OUT.png LIST...
"""

import re
import subprocess
import sys
import turtle

turtle.done = lambda: None
with open(sys.argv[1]) as file:
    source = file.read()  # type: str
for argument in sys.argv[3:]:
    turtle.clearscreen()
    turtle.tracer(0)
    # As a marker does: change the argument of the call, and run the file. What follows the call draws nothing.
    code = re.sub(r"(?ms)^draw_attempt\(.*", "draw_attempt(%s)\nhideturtle()\n" % argument, source)  # type: str
    eval(compile(code, sys.argv[1], "exec"), {"__name__": "__main__"})
    turtle.update()
    canvas = turtle.getcanvas()
    canvas.update()
    subprocess.check_call(["import", "-window", str(canvas.winfo_id()), "PNG24:" + sys.argv[2]])
