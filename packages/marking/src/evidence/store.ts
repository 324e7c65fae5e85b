// Turns what checks found into what is stored, and keeps that small: a class has thousands of cases.
import type { Finding } from '../check.ts';
import type { Case, Evidence, Exhibit, Film, Verdict } from '../marks/results.ts';
import type { FigureStore } from './figure-store.ts';
import type { Picture } from './picture.ts';

const mostCharacters = 2000;
const mostExhibitCharacters = 50_000;
const mostFrames = 120;
/** Each frame holds its own widgets. */
const mostWidgetCharacters = 300_000;
/** Of a check's cases, those that keep their pictures. */
const mostShown = { passed: 1, others: 3 };

function cut(text: string | undefined, most: number = mostCharacters): string | undefined {
  return text !== undefined && text.length > most ? `${text.slice(0, most)}…` : text;
}

function withoutAbsent<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as Value;
}

/** A long film keeps its length, and its last frame. */
function storeFilm(store: FigureStore, { caption, frames }: Film<Picture>): Film {
  const ofWidgets = Math.max(...[0, -1].map((at) => JSON.stringify(frames.at(at)?.figure.window ?? 0).length));
  const step = Math.ceil(frames.length / Math.min(mostFrames, Math.ceil(mostWidgetCharacters / ofWidgets)));
  const kept: Film['frames'][number][] = [];
  for (let at = 0; at < frames.length; at += step) {
    const group = frames.slice(at, at + step);
    const figure = store.figure(group[group.length - 1].figure);
    if (figure) kept.push({ figure, ms: group.reduce((sum, { ms }) => sum + ms, 0) });
  }
  return { caption, frames: kept };
}

function storePictures(store: FigureStore, { figures, film }: Evidence<Picture>): Pick<Evidence, 'figures' | 'film'> {
  return {
    figures: figures?.length ? figures.flatMap((picture) => store.figure(picture) ?? []) : undefined,
    film: film?.frames.length ? storeFilm(store, film) : undefined,
  };
}

function storeCase(store: FigureStore | undefined, found: Case<Picture>): Case {
  const { passed, detail, cause, share, isFree, weight, did, expected, came, line } = found;
  return withoutAbsent({
    ...{ passed, detail: cut(detail) ?? '', cause, share, isFree, weight },
    ...{ did: cut(did), expected: cut(expected), came: cut(came), line },
    ...(store && storePictures(store, found)),
  });
}

export function storeVerdict(store: FigureStore, finding: Finding, fingerprint: string): Verdict {
  const room = { ...mostShown };
  const cases = finding.cases?.map((each) => {
    const hasPictures = Boolean(each.figures?.length || each.film);
    return storeCase(hasPictures && room[each.passed ? 'passed' : 'others']-- > 0 ? store : undefined, each);
  });
  return withoutAbsent({ ...storeCase(store, finding), cases, fingerprint });
}

export function storeExhibit(store: FigureStore, exhibit: Exhibit<Picture>): Exhibit {
  const { title, place, text } = exhibit;
  return withoutAbsent({ title, place, text: cut(text, mostExhibitCharacters), ...storePictures(store, exhibit) });
}
