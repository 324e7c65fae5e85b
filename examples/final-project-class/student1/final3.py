"""Catch: move the basket with Left and Right, and catch the apples."""

import random
from tkinter import Canvas, Event, Tk

WIDTH, HEIGHT = 360, 300


class Game:
    def __init__(self, root: Tk) -> None:
        self.canvas = Canvas(root, width=WIDTH, height=HEIGHT, background="light sky blue")
        self.canvas.pack()
        self.canvas.create_rectangle(0, HEIGHT - 20, WIDTH + 2, HEIGHT + 2, fill="forest green", width=0)
        self.basket = self.canvas.create_arc(130, 220, 230, 290, start=180, extent=180, fill="sienna")
        self.label = self.canvas.create_text(10, 10, anchor="nw", text="Caught: 0", font=("Arial", 14, "bold"))
        self.caught = 0
        root.bind("<Key>", self.steer)
        self.tick()

    def steer(self, event: Event) -> None:
        self.canvas.move(self.basket, {"Left": -30, "Right": 30}.get(event.keysym, 0), 0)

    def tick(self) -> None:
        if random.random() < 0.15:
            x = random.randrange(20, WIDTH - 20)
            self.canvas.create_oval(x - 9, -18, x + 9, 0, fill="red", tags="apple")
        self.canvas.move("apple", 0, 8)
        in_basket = self.canvas.find_overlapping(*self.canvas.bbox(self.basket))
        for apple in self.canvas.find_withtag("apple"):
            self.caught += apple in in_basket
            if apple in in_basket or self.canvas.coords(apple)[1] > HEIGHT:
                self.canvas.delete(apple)
        self.canvas.itemconfigure(self.label, text=f"Caught: {self.caught}")
        self.canvas.after(80, self.tick)


window = Tk()
window.title("Catch")
Game(window)
window.mainloop()
