// Python in a browser other than Chromium. WebKit cannot suspend WebAssembly, so there a program waits in another way.
import { expect, test } from 'vitest';
import { expected, harnessScript, linkTo } from '../../apps/web/test/python.ts';
import type { Tab } from './tab.ts';

const game = `import time, turtle
pressed = []
def play(name):
    turtle.onkeypress(lambda: pressed.append("right"), "Right")
    turtle.listen()
    while not pressed:
        turtle.update()
        time.sleep(0.02)
    print(name, "went", pressed[0])
    turtle.bye()
turtle.ontimer(lambda: play(name), 0)
name = input("Name? ")
turtle.done()
`;

const form = `import tkinter as tk
from tkinter import messagebox
root = tk.Tk()
name = tk.Entry(root)
name.pack()
name.focus_set()
def greet():
    if messagebox.askyesno("Hello", "Greet them?"):
        root.after(50, print, "Hello", name.get())
tk.Button(root, text="Greet", command=lambda: [name.insert("end", "!"), greet()]).pack()
root.mainloop()
`;

const shows = (selector: string, text: string) => document.querySelector(selector)?.textContent.includes(text);

export function testPython(tabOf: () => Tab) {
  test('Python asks, hears keys in a loop, and draws what the command line does', { timeout: 400_000 }, async () => {
    const tab = tabOf();
    async function open(link: string, main: string, button: string) {
      await tab.visit('python', link);
      await tab.until(main, shows, '[aria-label=Files]', main);
      await tab.click('button', button);
    }

    await open(linkTo({ main: 'game.py', files: { 'game.py': game } }), 'game.py', 'Run');
    // Python's first start can take more than one wait on a busy machine.
    await tab.until('Python', () => !document.querySelector('[data-python-progress]')).catch(() => undefined);
    await tab.until('the question', shows, '[data-status]', 'waiting for your answer');
    await tab.keys(...'Ann', 'Enter');
    await tab.until('the game', shows, '[data-status]', 'listening for keys');
    await tab.keys('ArrowRight');
    await tab.until('the key to be heard', shows, '[data-output]', 'Ann went right');

    for (const { program, link, svg } of await expected('tk')) {
      await open(link, program.main, 'Go to the end');
      await tab.until(`the end of ${program.main}`, shows, '[data-status]', 'Finished');
      expect(await tab.download('Export as SVG'), program.main).toBe(svg);
    }
    expect(await tab.problems()).toEqual([]);
  });

  test('a tkinter form is played by a person, a script and a driver', { timeout: 200_000 }, async () => {
    const tab = tabOf();
    const program = { main: 'form.py', files: { 'form.py': form } };
    await tab.visit('python', linkTo(program));
    await tab.until('form.py', shows, '[aria-label=Files]', 'form.py');
    await tab.click('button', 'Run');
    await tab.until('the field to have the keys', () => document.activeElement?.hasAttribute('data-field'));
    await tab.keys(...'Anna', 'Backspace');
    await tab.click('[data-window] [aria-label=Greet]');
    await tab.click('button', 'Yes');
    await tab.until('the greeting', shows, '[data-output]', 'Hello Ann!');
    await tab.click('button', 'Stop');

    // oxlint-disable-next-line typescript/no-implied-eval -- The drivers send a function to the page as its text.
    const play = new Function('...given', `${harnessScript()}; return window.harness.play(...given)`);
    // WebKit cannot suspend a function that Python itself has called.
    const steps = ['type Ann; press Greet', 'wait 60'];
    const { scripted, driven, canSuspend } = await tab.driver.run(
      play,
      program,
      steps,
      'max([1], key=lambda n: root.mainloop())',
    );
    expect(scripted).toBe('Hello Ann!\n');
    expect(driven).toEqual([
      { state: 'waiting', output: '', errors: [] },
      { state: 'waiting', output: 'Hello Ann!\n', errors: [] },
      expect.objectContaining({ errors: [] }),
      { state: canSuspend ? 'waiting' : 'unsupported', output: '', errors: [] },
    ]);
    expect(await tab.problems()).toEqual([]);
  });
}
