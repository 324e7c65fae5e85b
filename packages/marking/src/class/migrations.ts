// The forms that a marked class has had. The first knew one assignment, the jigsaw, and stored no rubric.
import type { Migration } from '@tortile/engine';
import type { Exhibit, Figure, Verdict } from '../marks/results.ts';
import type { Rubric, RubricCheck } from '../marks/rubric.ts';

type FirstFigure = Omit<Figure, 'background'>;

interface FirstIdentity {
  readonly flags: readonly string[];
}

interface FirstStudent extends FirstIdentity {
  readonly checks: Readonly<Record<string, Omit<Verdict, 'figures'> & { readonly figures?: readonly FirstFigure[] }>>;
  readonly marks: Readonly<Record<'relocating' | 'partB', number>>;
  readonly background: string;
  readonly solved?: FirstFigure;
  readonly pieces: readonly FirstFigure[];
  readonly sets: readonly { readonly figure: FirstFigure; readonly isFaulty: boolean }[];
}

interface FirstClass {
  readonly students: readonly FirstStudent[];
  readonly waiting: readonly { readonly identity: FirstIdentity }[];
}

const check = (id: string, title: string, weight: number = 1): RubricCheck => ({ id, title, weight });

const firstRubric: Rubric = {
  title: 'Jigsaw',
  criteria: [
    {
      ...{ id: 'pieces', title: 'Pieces', marks: 4 },
      checks: [
        check('size', 'Each piece is a 300-px square'),
        { ...check('tabs', 'No tab reaches more than 100 px'), partOf: 'size' },
        check('distinct', 'The four outlines differ'),
        check('interlock', 'A tab crosses each inner edge'),
        check('fit', 'Solved, the pieces make the 600-px square'),
      ],
    },
    {
      ...{ id: 'picture', title: 'Picture', marks: 4, byEye: true },
      checks: [check('spans', 'Each piece holds its own part of a picture')],
    },
    {
      ...{ id: 'relocating', title: 'Relocating', marks: 5 },
      checks: [
        check('relocates', 'Each piece is the same, and centred, at every place', 3),
        check('attempts', 'Each list draws just its pieces, in order', 2),
      ],
    },
    { id: 'solution', title: 'Solution', marks: 2, checks: [check('solution', 'The solution is a complete list')] },
    { id: 'quality', title: 'Code quality', marks: 2, byEye: true, checks: [] },
    { id: 'partB', title: 'Part B', marks: 8, checks: [check('missing', 'A symbol stands in for a missing piece')] },
  ],
  flags: [
    check('runs', 'The file runs to its end'),
    check('authorship', 'The name and number are filled in'),
    check('imports', 'It imports only what the template does'),
    check('dataSets', 'The data sets are unchanged'),
  ],
};

function withFlagsAsData(identity: FirstIdentity): object {
  return { ...identity, flags: identity.flags.map((text) => ({ kind: 'note', text })) };
}

function withSharesForMarks({ checks, marks, background, solved, pieces, sets, ...rest }: FirstStudent): object {
  const figureOf = (figure: FirstFigure): Figure => ({ ...figure, background });
  const shares: Readonly<Record<string, number>> = {
    relocates: Math.max(0, marks.relocating - (checks.attempts.passed ? 2 : 0)) / 3,
    missing: marks.partB / 8,
  };
  const verdicts = Object.entries(checks).map(([id, { figures, ...verdict }]): [string, Verdict] => [
    id,
    {
      ...verdict,
      ...(figures && { figures: figures.map(figureOf) }),
      ...(verdict.passed === false && id in shares && { share: shares[id] }),
      ...(verdict.passed === null && { cause: 'program', detail: verdict.detail.replace('Not checked. ', '') }),
    },
  ]);
  const exhibits: Exhibit[] = [
    { title: 'Solution', place: 'top', figures: solved ? [figureOf(solved)] : [] },
    { title: 'Pieces', place: 'top', figures: pieces.map(figureOf) },
    {
      title: 'Attempts',
      place: 'appendix',
      figures: sets.map(({ figure, isFaulty }) => ({ ...figureOf(figure), isFaulty })),
    },
  ];
  const shown = exhibits.filter(({ figures }) => figures?.length);
  const cover = shown.find(({ place }) => place === 'top')?.figures?.[0];
  return { ...withFlagsAsData(rest), checks: Object.fromEntries(verdicts), exhibits: shown, ...(cover && { cover }) };
}

export const migrations: readonly Migration<unknown>[] = [
  {
    name: 'keep the rubric as data, apart from the results',
    migrate(stored) {
      const { students, waiting, ...rest } = stored as FirstClass;
      return {
        ...rest,
        assignment: 'jigsaw',
        rubric: firstRubric,
        students: students.map(withSharesForMarks),
        waiting: waiting.map((each) => ({ ...each, identity: withFlagsAsData(each.identity) })),
      };
    },
  },
];
