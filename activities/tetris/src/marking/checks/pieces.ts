import { type BuiltInCheck, definitionLine, describeFault, lineOfFault, ofCases, pictureOf } from '@tortile/marking';
import { turned } from '../../rules/pieces.ts';
import { classicShapes, isSame, kindOf, pieceNames } from '../boards.ts';
import type { Verdict } from '../evidence.ts';
import { deals, type Dealt, study } from '../study.ts';

const pictureOfDeal = ({ view }: Dealt, caption: string): Verdict['figures'] => [pictureOf(caption, view.drawing)];

/** Many games let a tick pass before their first frame, and either rounding of the middle will do. */
function isAtTheTop({ piece }: Dealt, cols: number): boolean {
  return !piece || (piece.row <= 2 && Math.abs(piece.col + piece.shape[0].length / 2 - cols / 2) <= 0.5);
}

export const pieces: BuiltInCheck = {
  title: 'Each of the seven pieces can come, at the top in the middle',
  async run(subject) {
    const { grid } = await subject.once(study);
    const { dealt } = await subject.once(deals);
    const { main } = subject.program;
    const line = definitionLine(subject.source, 'newFallingPiece');
    const odd = dealt.filter(({ piece }) => !piece || kindOf(piece.shape) < 0);
    const cases = classicShapes.map((shape, kind): Verdict => {
      const name = `The ${pieceNames[kind]} piece`;
      const found = dealt.find(({ piece }) => isSame(piece?.shape, shape));
      if (found) return { passed: true, detail: `${name} comes.`, figures: pictureOfDeal(found, name) };
      const onItsSide = odd.find(({ piece }) => [1, 2, 3].some((turns) => isSame(piece?.shape, turned(shape, turns))));
      const instead = onItsSide ?? odd[0];
      return {
        passed: false,
        detail: onItsSide ? `${name} comes turned.` : `${name} never comes.`,
        expected: shape.join('\n'),
        came: instead?.piece?.shape.join('\n'),
        figures: instead && pictureOfDeal(instead, 'What came'),
        share: onItsSide ? 0.5 : 0,
        line,
      };
    });
    if (dealt.every(({ piece }) => !piece)) {
      const isWritten =
        line !== undefined && /\brandom\b[^]*\b(randint|randrange|choice|shuffle)\(/.test(subject.source);
      const detail = isWritten
        ? 'No falling piece could be found on the board. Play it to see.'
        : 'No falling piece is drawn.';
      return { passed: isWritten ? null : false, detail, figures: pictureOfDeal(dealt[0], 'The first frame'), line };
    }
    const astray = dealt.find((each) => !isAtTheTop(each, grid.cols));
    const [error] = dealt.filter(({ piece }) => !piece).flatMap(({ errors }) => errors);
    const start: Verdict = astray
      ? {
          passed: false,
          detail: 'A new piece is not at the top, in the middle.',
          figures: pictureOfDeal(astray, 'What came'),
          line,
        }
      : error && cases.every(({ passed }) => passed)
        ? {
            passed: false,
            detail: `Some draws give no piece. ${describeFault(error, main)}`,
            line: lineOfFault(error, main),
          }
        : { passed: true, detail: 'A new piece is at the top, in the middle.' };
    return ofCases([...cases, { ...start, weight: 2 }], 'All seven come, at the top in the middle.');
  },
};
