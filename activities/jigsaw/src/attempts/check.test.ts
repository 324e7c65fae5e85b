import { expect, test } from 'vitest';
import { solutionOf } from './attempt.ts';
import { checkAttempt } from './check.ts';
import { courseAttempts } from './course.ts';
import { readAttempts } from './read/file.ts';

const check = (lines) => checkAttempt(readAttempts(lines.replaceAll('/', '\n')).sets[0].placements);

test('the built-in solution is solved in any order', () => {
  expect(check('D top right/B top left/C bottom right/A bottom left')).toEqual({ solved: true, problems: [] });
});

test('each kind of problem is put in words', () => {
  expect(check('A box/B box/B top left/C bottom right X')).toEqual({
    solved: false,
    problems: [
      'Piece A is misplaced: it is in the box, and belongs at the bottom left.',
      'Piece B is repeated: it is listed 2 times.',
      'Piece B is misplaced: it is in the box, and belongs at the top left.',
      'Piece C is missing: it is marked X at the bottom right.',
      'Piece D is absent: it is not in the list, and belongs at the top right.',
      'Piece A is covered by Piece B in the box.',
    ],
  });
});

test('a piece twice in its own square is not solved', () => {
  expect(checkAttempt([...solutionOf(), solutionOf()[0]])).toEqual({
    solved: false,
    problems: ['Piece A is repeated: it is listed 2 times.'],
  });
});

test('a student’s own letters decide what is solved', () => {
  const lettering = { A: 'top-right', B: 'bottom-right', C: 'top-left', D: 'bottom-left' };
  const solved = courseAttempts.filter(({ placements }) => checkAttempt(placements, lettering).solved);
  expect(courseAttempts).toHaveLength(34);
  expect(solved.map(({ name }) => name)).toEqual(['attempt_29']);
  expect(checkAttempt(solutionOf(), lettering).solved).toBe(false);
});

test('a notebook’s code cells are read as Python', () => {
  const cells = [{ cell_type: 'code', source: ['!pip install x\n', "mine = [['Piece A', 'Top left']]"] }];
  expect(readAttempts(JSON.stringify({ cells })).sets).toMatchObject([{ name: 'mine', errors: [] }]);
});
