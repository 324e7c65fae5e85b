import fc from 'fast-check';
import { expect, test } from 'vitest';
import { controlName, inputsBetween, keypadKeys } from '../index.ts';

/** A field as an editor has it: the characters before the selection, in it and after it. */
const stateOf = (head, chosen, tail) => ({
  text: [...head, ...chosen, ...tail].join(''),
  from: head.join('').length,
  to: [...head, ...chosen].join('').length,
});

test('the keys that are found for an edit make that edit', () => {
  const letters = fc.array(fc.constantFrom('a', 'b', 'é', '😀', '😁'), { maxLength: 4 });
  const check = (head, chosen, tail, typed, behind, ahead) => {
    const after = stateOf([...head.slice(0, Math.max(0, head.length - behind)), ...typed], [], tail.slice(ahead));
    let field = { head, chosen, tail };
    for (const { type, key, text } of inputsBetween(stateOf(head, chosen, tail), after)) {
      if (type === 'text') field = { ...field, head: [...field.head, ...text], chosen: [] };
      else if (type === 'keyup') continue;
      else if (field.chosen.length > 0) field = { ...field, chosen: [] };
      else
        field =
          key === 'Delete' ? { ...field, tail: field.tail.slice(1) } : { ...field, head: field.head.slice(0, -1) };
    }
    expect([...field.head, ...field.chosen, ...field.tail]).toEqual([...after.text]);
  };
  fc.assert(fc.property(letters, letters, letters, letters, fc.nat(2), fc.nat(1), check), { numRuns: 2000 });
});

test('a handler of any key gets buttons for the keys that the program names', () => {
  const source = `if event.keysym == "Right": go("e")\nelif event.keysym in ('Left', "a"): pass\nif event.char == "r": pass`;
  expect(keypadKeys([''], source)).toEqual(['Left', 'Right', 'a', 'r']);
  expect(keypadKeys(['W', 'Up', 'space', 'w'], source)).toEqual(['Up', 'space', 'w']);
});

test('a field is named by the label beside it, or else the one above', () => {
  const label = (text, x, y) => ({ text, x, y, width: 50, height: 20 });
  const field = (x, y) => ({ text: 'typed', control: { role: 'textbox' }, x, y, width: 100, height: 20 });
  const widgets = [label('Title', 60, 0), label('Name', 0, 25), field(60, 25), label('Age', 60, 50), field(60, 72)];
  const names = [widgets[2], widgets[4], field(60, 200)].map((each) => controlName(each, widgets));
  expect(names).toEqual(['Name', 'Age', 'Text']);
});
