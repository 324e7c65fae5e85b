# A form. Each widget has a variable, and the picture is drawn again whenever one changes.
import math
import tkinter as tk
from tkinter import messagebox

SIZES = {"Small": 6, "Medium": 8, "Large": 10}
TOPPINGS = {"Tomato": "#c1121f", "Olives": "#2b2d42", "Basil": "#2d6a4f"}
PAPER = "#fff8ec"

root = tk.Tk()
root.title("Pizza order")
root.config(bg=PAPER, padx=12, pady=12)
root.option_add("*Background", PAPER)
root.option_add("*HighlightBackground", PAPER)

name = tk.StringVar()
size = tk.StringVar(value="Medium")
wanted = {topping: tk.BooleanVar(value=topping != "Olives") for topping in TOPPINGS}


def chosen():
    return [topping for topping in TOPPINGS if wanted[topping].get()]


def price():
    return SIZES[size.get()] + 0.75 * len(chosen())


def disc(x, y, radius, colour):
    plate.create_oval(x - radius, y - radius, x + radius, y + radius, fill=colour, width=0)


def redraw():
    radius = 30 + 6 * SIZES[size.get()]
    plate.delete("all")
    disc(95, 95, radius, "#d9a05b")
    disc(95, 95, radius - 9, "#ffd97d")
    for piece in range(30):
        topping = list(TOPPINGS)[piece % 3]
        if wanted[topping].get():
            angle, reach = 2.4 * piece, (radius - 19) * math.sqrt(piece / 29)
            disc(95 + reach * math.cos(angle), 95 + reach * math.sin(angle), 8 - piece % 3, TOPPINGS[topping])
    total.config(text=f"Total: £{price():.2f}")


def order(event=None):
    if not name.get().strip():
        messagebox.showwarning("No name", "Please type your name first.")
    elif messagebox.askyesno("Order", f"One {size.get().lower()} pizza for {name.get()}, at £{price():.2f}?"):
        receipt = tk.Toplevel(root, padx=16, pady=12)
        receipt.title("Receipt")
        lines = [name.get(), f"{size.get()} pizza", *chosen(), f"£{price():.2f}"]
        tk.Label(receipt, text="\n".join(lines), font=("Courier", 12), justify="left").pack(pady=6)
        tk.Button(receipt, text="Thank you", command=receipt.destroy).pack()


tk.Label(root, text="Your name").grid(row=0, column=0, sticky="w")
field = tk.Entry(root, textvariable=name, bg="white")
field.grid(row=0, column=1, sticky="ew", pady=4)
field.bind("<Return>", order)

sizes = tk.LabelFrame(root, text="Size")
sizes.grid(row=1, column=0, sticky="ew", pady=4)
for each in SIZES:
    tk.Radiobutton(sizes, text=each, value=each, variable=size, command=redraw).pack(anchor="w")

toppings = tk.LabelFrame(root, text="Toppings")
toppings.grid(row=2, column=0, sticky="ew", pady=4)
for each in TOPPINGS:
    tk.Checkbutton(toppings, text=each, variable=wanted[each], command=redraw).pack(anchor="w")

plate = tk.Canvas(root, width=190, height=190)
plate.grid(row=1, column=1, rowspan=2, padx=(16, 0))
total = tk.Label(root, font=("Arial", 12, "bold"))
total.grid(row=3, column=0, sticky="w")
tk.Button(root, text="Order", width=10, bg="#2d6a4f", fg="white", command=order).grid(row=3, column=1, sticky="e")

redraw()
root.mainloop()
