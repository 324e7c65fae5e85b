import { listOf } from '@tortile/engine/rules';
import { type BuiltInCheck, definitionLine, describeFault, lineOfFault, pictureOf } from '@tortile/marking';
import { findStart } from '../study.ts';

const prescribed = [
  ...['drawBoard', 'drawCell', 'newFallingPiece', 'drawFallingPiece', 'moveFallingPiece', 'fallingPieceIsLegal'],
  ...['rotateFallingPiece', 'placeFallingPiece', 'removeFullRows', 'drawScore'],
];

export const board: BuiltInCheck = {
  title: 'The board is a grid of cells',
  async run(subject) {
    const { grid, drawing, error, opening, startsEmpty } = await subject.once(findStart);
    const { main } = subject.program;
    const first = pictureOf('The first frame', drawing);
    const did = [opening.call, opening.script].filter(Boolean).join('; ') || undefined;
    if (grid) {
      const warnings = [
        ...(opening.call ? [`The file does not start the game, so ${opening.call} was called.`] : []),
        ...(grid.rows === 15 && grid.cols === 10 ? [] : ['The board is not the usual 15 rows by 10 columns.']),
      ];
      const detail = `It has ${grid.rows} rows and ${grid.cols} columns.`;
      const shown = { did, figures: [first], warnings };
      if (startsEmpty) return { passed: true, detail, ...shown };
      return { passed: false, share: 0.8, detail: `${detail} Its corners are not empty at the start.`, ...shown };
    }
    if (error) return { passed: false, detail: describeFault(error, main), line: lineOfFault(error, main) };
    if (drawing.items.length + (drawing.widgets?.length ?? 0) > 10)
      return { passed: null, detail: 'No grid of cells was found in what it draws. Play it to see.', figures: [first] };
    const detail = drawing.id === undefined ? 'It opens no window.' : 'No board is drawn.';
    return { passed: false, detail, figures: [first], line: definitionLine(subject.source, 'drawBoard') };
  },
};

export const design: BuiltInCheck = {
  title: 'It has the prescribed functions',
  run({ source }) {
    const lacking = prescribed.filter((name) => definitionLine(source, name) === undefined);
    if (lacking.length === 0) return { passed: true, detail: `It defines all ${prescribed.length}.` };
    return { passed: false, detail: `It does not define ${listOf(lacking, 'or')}.` };
  },
};
