// Puts one program's findings together.
import type { Drawing } from '@tortile/python';
import type { Finding } from '../check.ts';
import { FigureStore } from '../evidence/figure-store.ts';
import { closeUpOf, type Picture, pictureOf } from '../evidence/picture.ts';
import { storeExhibit, storeVerdict } from '../evidence/store.ts';
import type { Marking, OpenCause } from '../marks/results.ts';
import { checksOf, type Rubric } from '../marks/rubric.ts';
import type { RunningSubject } from './subject.ts';
import { uncommentedStretches } from '../source/uncommented.ts';

/** A check that has just been made. */
export interface Found {
  readonly id: string;
  readonly fingerprint: string;
  readonly finding: Finding;
}

const mostWindowItems = 20_000;

/** The marking of a student with no program that can be run. */
export function unmarked(rubric: Rubric, detail: string, cause: OpenCause = 'program'): Marking {
  const checks = Object.fromEntries(checksOf(rubric).map(({ id }) => [id, { passed: null, cause, detail }]));
  return { python: null, checks, warnings: [], main: '', source: '', uncommented: [], items: [], exhibits: [] };
}

/** What a check offers; or else the file's own window; or else the fullest picture of theirs that a check has. */
function coverOf(drawing: Drawing, findings: readonly Finding[]): Picture | undefined {
  const offered = findings.find(({ cover }) => cover)?.cover;
  if (offered) return offered;
  const window = pictureOf('The window', drawing);
  if ((window.drawn.length > 0 || window.window) && window.drawn.length < mostWindowItems)
    return closeUpOf([window])[0];
  const shown = findings
    .flatMap((finding) => [finding, ...(finding.cases ?? [])])
    .flatMap(({ figures = [] }) => figures);
  const own = shown.filter(({ isModels, fault }) => !isModels && !fault);
  const [fullest] = own.sort((a, b) => b.drawn.length - a.drawn.length);
  return own.length > 0 ? { ...fullest, guides: undefined } : undefined;
}

/** `earlier` is a marking of the same files, whose other checks are kept. */
export async function markingOf(subject: RunningSubject, found: readonly Found[], earlier?: Marking): Promise<Marking> {
  const { python, warnings: all, drawing, isEndless } = await subject.first();
  // A game's last warning is that it goes on for ever, which is no news to its marker.
  const ofRun = isEndless ? all.slice(0, -1) : all;
  const store = new FigureStore(earlier?.items);
  const findings = found.map(({ finding }) => finding);
  const verdicts = found.map(
    ({ id, finding, fingerprint }) => [id, storeVerdict(store, finding, fingerprint)] as const,
  );
  const shown = [...new Set(findings.flatMap(({ exhibits = [] }) => exhibits))];
  const exhibits = [...(earlier?.exhibits ?? []), ...shown.map((exhibit) => storeExhibit(store, exhibit))];
  const warnings = [
    ...(earlier?.warnings ?? []),
    ...ofRun.slice(0, 5).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)),
    ...findings.flatMap((finding) => finding.warnings ?? []),
  ];
  const picture = coverOf(drawing, findings);
  const cover = earlier?.cover ?? (picture ? store.figure(picture) : undefined);
  const overtime = subject.overtime ?? earlier?.overtime;
  return {
    python,
    checks: { ...earlier?.checks, ...Object.fromEntries(verdicts) },
    warnings: [...new Set(warnings)],
    ...(overtime && { overtime }),
    main: subject.program.main,
    source: subject.source,
    uncommented: uncommentedStretches(subject.source),
    items: store.items,
    ...(cover && { cover }),
    exhibits: [...new Map(exhibits.map((exhibit) => [exhibit.title, exhibit])).values()],
  };
}
