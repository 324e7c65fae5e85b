// The ten boxes and the two arrow keys, which put a command into the program and run it.
import { boxAround, hexColour } from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { type BuiltInCheck, LeftOpen, ofCases, type Subject } from '@tortile/marking';
import { type Drawing, type Moment, windowTransform } from '@tortile/python';
import { boxCommands } from '../classic/document.ts';
import { animate, runThrough, strokePictures, type Verdict, verdictOn } from './animation.ts';
import { areAlike, side, strokesFor, strokesIn } from './strokes.ts';

const keys: Readonly<Record<string, string>> = { 'left 30': 'key Left', 'right 30': 'key Right' };
const opening = ['color black', 'move 20'];

/** The step that clicks a command's box. The course does not fix where the boxes are. */
export function clickOn(drawing: Drawing, command: string): string | undefined {
  const [verb, value] = command.split(' ');
  const colour = verb === 'color' && hexColour(value === 'none' ? 'white' : value);
  const places = drawing.items.flatMap((item) => {
    if (item.type === 'text')
      return item.text.trim() === value ? { x: item.x, y: item.y - item.size / 2, isText: true } : [];
    const box = 'fill' in item && colour && item.fill === colour ? boxAround(item.coords) : undefined;
    return box && box.width < side / 3 && box.height < side / 3
      ? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
      : [];
  });
  // The boxes with numbers may be white too.
  const numbers = drawing.items.flatMap((item) => (item.type === 'text' && /^\s*\d+\s*$/.test(item.text) ? item : []));
  const isPlain = ({ x, y }: { x: number; y: number }): boolean =>
    !numbers.some((text) => Math.hypot(text.x - x, text.y - y) < 20);
  const place = places.find((each) => each.y > side / 2 && ('isText' in each || isPlain(each)));
  const [, , , , dx, dy] = windowTransform(drawing);
  return place && `click ${Math.round(place.x + dx)},${Math.round(place.y + dy)}`;
}

/** Runs the opening, puts commands in after it, and runs the rest. */
async function insert(
  subject: Subject,
  what: string,
  commands: readonly string[],
  rest: readonly string[] = [],
): Promise<Verdict[]> {
  const played = await animate(subject, [...opening, ...rest], async (driver, start) => {
    const steps = commands.map((command) => keys[command] ?? clickOn(start.drawing, command));
    if (steps.some((step) => !step)) return undefined;
    for (let presses = 0; presses < 4 && strokesIn(driver.moment.drawing, start.drawing).length === 0; presses++)
      await driver.do('key Return');
    const moments = [await driver.do(steps.join('; '))];
    for (let left = rest.length; left > 0; left--) moments.push(await driver.do('key Return'));
    return { start, end: { ...driver.moment, errors: moments.flatMap(({ errors }) => errors) } };
  });
  if (!played) return [{ passed: false, detail: `A box that ${what} needs is not there.` }];
  const { start, end } = played;
  const lines = [...opening, ...commands, ...rest];
  const [wanted, drawn] = [strokesFor(lines), strokesIn(end.drawing, start.drawing)];
  // A command that it runs wrongly is another check's to find, so its own picture of the same program will do.
  const own = async (): Promise<boolean> => {
    const whole = await runThrough(subject, lines);
    return drawn.length > 1 && areAlike(drawn, strokesIn(whole.end.drawing, whole.start.drawing));
  };
  const passed = areAlike(wanted, drawn) || (await own());
  const did = `${[...opening, ...rest].join('\n')}\n\nAfter “move 20”, insert ${listOf(commands)}`;
  const figures = strokePictures(wanted, end.drawing, start.drawing);
  const at = commands.some((command) => command in keys) ? 'keyPressed' : 'mousePressed';
  return [
    verdictOn(subject, end, {
      passed,
      did,
      figures,
      at,
      praise: `It inserts and runs ${what}.`,
      fault: `It does not insert and run ${what} rightly.`,
    }),
  ];
}

export const tortoiseInserts: BuiltInCheck = {
  title: 'The boxes and the arrow keys insert commands, and run them',
  async run(subject) {
    const { start, end }: Record<string, Moment> = await runThrough(subject, opening);
    const lacking = boxCommands.filter((command) => !clickOn(start.drawing, command));
    const boxes = verdictOn(subject, start, {
      passed: lacking.length === 0,
      praise: 'The ten boxes are at the bottom.',
      fault: `There is no box for ${listOf(lacking, 'or')}.`,
      did: 'The first frame',
      at: 'redrawAll',
    });
    if (strokesIn(end.drawing, start.drawing).length === 0) {
      if (!boxes.passed) return ofCases([boxes]);
      throw new LeftOpen('needs', 'It needs a tortoise that draws.');
    }
    const colours = boxCommands.slice(0, 6).flatMap((command) => [command, 'move 25']);
    const cases = await Promise.all([
      insert(subject, 'a move', boxCommands.slice(7)),
      insert(subject, 'each colour', colours),
      insert(subject, 'color none', ['color none'], ['move 30', 'color red', 'move 30']),
      insert(subject, 'a left turn', ['left 30'], ['move 60']),
      insert(subject, 'a right turn', ['right 30'], ['move 60']),
      insert(subject, 'a move in the middle of a program', ['move 50'], ['left 90', 'move 60']),
    ]);
    return ofCases([boxes, ...cases.flat()], 'They do, also in the middle of a program.');
  },
};
