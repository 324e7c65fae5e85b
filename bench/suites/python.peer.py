"""Runs a turtle program under CPython and Tk with animation off, and saves its window as a PNG."""

import runpy
import subprocess
import sys
import turtle

turtle.tracer(0)
turtle.done = lambda: None
runpy.run_path(sys.argv[1], run_name="__main__")
turtle.update()
canvas = turtle.getcanvas()
canvas.update()
subprocess.run(["import", "-window", str(canvas.winfo_id()), "PNG24:" + sys.argv[2]], check=True)
