// What makes a page behave alike on every run, on any machine and on any day. The tests' server adds it to the site.

declare global {
  interface Window {
    /** Reads, loads and writes under way, and the short timers that put finishing touches to a picture. */
    underWay?: { work: number; touches: number };
    /** Counts some work as under way until the function that it gives is called. */
    beginWork?(kind?: 'work' | 'touches'): () => void;
    /** How many milliseconds the page's calendar is ahead of the machine's. */
    clockShift: number;
    /** Whether the finger that is down is meant to rest there. */
    isLongPress?: boolean;
    restingLayout?: string;
  }
}

/** The moment, in local time, at which a run of the tests begins as far as its pages can tell. */
export const firstMoment = new Date(2027, 2, 10, 12);

/** Runs in the page. The app says when it is busy, but not when it has only asked the browser for something. */
function countWork() {
  const underWay = (window.underWay = { work: 0, touches: 0 });
  const begin = (window.beginWork = (kind = 'work') => {
    let isOver = false;
    underWay[kind]++;
    return () => {
      if (!isOver) underWay[kind]--;
      isOver = true;
    };
  });

  function watch(owner, names: string[], follow: (result) => unknown) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...given) {
        const result = original.apply(this, given);
        follow(result);
        return result;
      };
    }
  }
  const untilSettled = (promise: Promise<unknown>, end = begin()) => promise.then(end, end);
  const until =
    (...events: string[]) =>
    (target: EventTarget, end = begin()) =>
      events.forEach((event) => target.addEventListener(event, end));

  watch(window, ['fetch', 'createImageBitmap'], untilSettled);
  watch(Response.prototype, ['arrayBuffer', 'blob', 'json', 'text'], untilSettled);
  watch(Blob.prototype, ['arrayBuffer', 'text'], untilSettled);
  watch(FontFace.prototype, ['load'], untilSettled);
  watch(HTMLImageElement.prototype, ['decode'], untilSettled);
  watch(OffscreenCanvas.prototype, ['convertToBlob'], untilSettled);
  watch(IDBFactory.prototype, ['databases'], untilSettled);
  watch(IDBFactory.prototype, ['open', 'deleteDatabase'], until('success', 'error', 'blocked'));
  watch(IDBDatabase.prototype, ['transaction'], until('complete', 'abort'));
  // A part of the app is imported only once its style sheet has come.
  watch(document.head, ['appendChild'], (added) => added.rel === 'stylesheet' && until('load', 'error')(added));

  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = new Map<unknown, () => void>();
  window.setTimeout = (run, delay, ...given) => {
    if (delay > 100) return set(run, delay, ...given);
    const timer = set(() => (clearTimeout(timer), run(...given)), delay);
    timers.set(timer, begin(delay === undefined ? 'work' : 'touches'));
    return timer;
  };
  window.clearTimeout = (timer) => {
    timers.get(timer)?.();
    timers.delete(timer);
    clear(timer);
  };
}

/** Runs in the page. The day's games and its picture, and which links count as a daily, all follow the date. */
function shiftCalendar(shift: number) {
  window.clockShift = shift;
  const { now } = Date;
  Date.now = () => now() + window.clockShift;
  window.Date = new Proxy(Date, {
    construct: (date, given, kind) => Reflect.construct(date, given.length > 0 ? given : [Date.now()], kind),
  });
}

/** Runs in the page. Seeds count up, in the tab's name so that a reload repeats none. The keys of entries stay random. */
function countSeeds() {
  const keyLength = 2;
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => {
    if (!(values instanceof Uint32Array) || values.length === keyLength) return random(values);
    window.name = `${Number(window.name) + 1}`;
    return values.fill(Number(window.name));
  };
}

/** Runs in the page. On a busy machine, no tap becomes a long press, and no notice goes before it has been read. */
function allowForSlowness() {
  const noticeTimes = [5000, 15_000];
  const set = window.setTimeout;
  window.setTimeout = (run, delay, ...given) => {
    const awaitsRest = window.event?.type === 'pointerdown' && delay > 350 && delay < 1000;
    if (awaitsRest && !window.isLongPress) return set(() => undefined, delay);
    return set(run, noticeTimes.includes(delay) ? 50_000 : delay, ...given);
  };
}

/** The script that goes before the app's own. */
export function steadyingScript() {
  const calendar = `(${shiftCalendar})(${firstMoment.getTime() - Date.now()});`;
  return [countWork, countSeeds, allowForSlowness].map((step) => `(${step})();`).join('') + calendar;
}

/** A script of the app, with its imports counted as work. No script can watch those from outside. */
export const withImportsCounted = (script: string) =>
  script.replaceAll(/\bimport\(`[^`]+`\)/g, '$&.finally(globalThis.beginWork?.())');

export interface Rest {
  /** What the page must hold. */
  selector: string;
  /** Also waits for each picture's finishing touches. */
  isFinished?: boolean;
  /** The milliseconds after which the answer is no. */
  patience?: number;
}

/** Runs in the page. Says whether it comes to rest: no work is under way, and it has been drawn at its present size. */
export async function comesToRest({ selector, isFinished = false, patience = 2000 }: Rest) {
  const layoutNow = () =>
    JSON.stringify([
      [innerWidth, innerHeight, matchMedia('(prefers-color-scheme: dark)').matches],
      document.querySelector('[data-page]')?.getAttribute('data-page'),
      [...document.querySelectorAll('[data-board], main [role=img]')].map(({ parentElement: room }) => [
        room!.clientWidth,
        room!.clientHeight,
      ]),
    ]);
  const pause = 5;
  for (let waited = 0; waited < patience; waited += pause) {
    const { work = 0, touches = 0 } = window.underWay ?? {};
    if (work === 0 && !(isFinished && touches > 0) && document.querySelector(selector)) {
      const layout = layoutNow();
      if (layout === window.restingLayout) return true;
      // A page hears of a new size or theme in its next frame.
      await new Promise(requestAnimationFrame);
      window.restingLayout = layout;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return false;
}

/** Runs in the page. A board's controls follow its picture a moment later, and in real time only now and then. */
export function controlsCatchUp() {
  const isCaughtUp = () => !document.querySelector('[data-stale]');
  if (isCaughtUp()) return undefined;
  return new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => isCaughtUp() && (observer.disconnect(), resolve()));
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-stale'] });
  });
}
