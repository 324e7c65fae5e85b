"""Records what CPython and Tk draw and print for the test programs. It runs under Python 2.7 and 3, with no sandbox.

    xvfb-run -a -s '-screen 0 1920x1200x24' python3 record-tk.py PROGRAM.py

writes PROGRAM.json: the window, the canvas items that show (bottom first), and the printed text.
"""

import json
import os
import random
import runpy
import sys
import turtle


class Printed:
    def __init__(self):
        # type: () -> None
        self.text = ""

    def write(self, text):
        # type: (str) -> None
        self.text += text

    def flush(self):
        # type: () -> None
        pass


def record_item(canvas, item):
    # type: (turtle.ScrolledCanvas, int) -> dict
    kind = canvas.type(item)
    record = {"type": kind, "coords": [round(value, 3) for value in canvas.coords(item)]}
    colours = {"line": ["fill"], "polygon": ["fill", "outline"], "text": ["fill"]}.get(kind, [])
    for name in colours:
        if canvas.itemcget(item, name):
            record[name] = "#%02x%02x%02x" % tuple(level >> 8 for level in canvas.winfo_rgb(canvas.itemcget(item, name)))
    if kind == "text":
        record.update(text=canvas.itemcget(item, "text"), anchor=canvas.itemcget(item, "anchor"))
    elif kind != "image":
        record["width"] = float(canvas.itemcget(item, "width"))
    elif canvas.itemcget(item, "image") and canvas.bbox(item)[2] - canvas.bbox(item)[0] > 1:
        return record
    return record if "fill" in record or "outline" in record else {}


def main(program):
    # type: (str) -> None
    os.chdir(os.path.dirname(program))
    turtle.TurtleScreenBase._delay = lambda screen, delay: None
    random.seed(0)
    sys.stdout = printed = Printed()
    runpy.run_path(program, run_name="__main__")
    screen = turtle.Screen()
    screen.update()
    canvas = screen.getcanvas()
    items = [json.dumps(record, sort_keys=True) for record in (record_item(canvas, i) for i in canvas.find_all()) if record]
    head = {
        "python": sys.version.split()[0],
        "width": screen.window_width(),
        "height": screen.window_height(),
        "background": "#%02x%02x%02x" % tuple(level >> 8 for level in canvas.winfo_rgb(canvas.cget("bg"))),
        "output": printed.text.split("\n"),
    }
    with open(program[:-3] + ".json", "w") as file:
        file.write(json.dumps(head, sort_keys=True, indent=0)[:-2] + ',\n"items": [\n' + ",\n".join(items) + "\n]\n}\n")


main(os.path.abspath(sys.argv[1]))
