// Python in a browser other than Chromium. WebKit cannot suspend WebAssembly, so there a program waits in another way.
import { expect, test } from 'vitest';
import { expected, linkTo } from '../../apps/web/test/python.ts';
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
}
