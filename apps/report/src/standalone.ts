// The script of the command's index.html.
import { countOf } from '@tortile/engine';
import { type Decision, decisionSchema } from '@tortile/marking';
import * as v from 'valibot';
import { html } from './html.ts';
import type { ClassData } from './pages.ts';
import { Report } from './report.ts';

const { title, rubric, students, total } = JSON.parse(document.querySelector('#class')?.textContent ?? '') as ClassData;
/** Some browsers give all pages on a disk one storage, so each page's keys begin with its path. */
const prefix = `tortile-marks:${location.pathname}:`;
/** What the browser would not store. */
const unsaved = new Map<string, Decision>();
const workSchema = v.object({
  format: v.literal('tortile-marking'),
  decisions: v.array(v.tuple([v.string(), decisionSchema])),
});

const main = document.querySelector('main') as HTMLElement;
main.innerHTML = html`<header class="report top">
    <h1>${title} <small>${countOf(students.length, 'student')}</small></h1>
    <p class="quiet">
      Your marks and comments stay in this browser. <button type="button" class="link" id="save">Save a copy</button>
      <button type="button" class="link" id="load">Load a copy</button>
    </p>
    <input type="file" hidden />
    <p class="note" role="status">
      ${students.length < total && `The command was stopped after ${students.length} of ${total} students. Run it again for the rest.`}
    </p>
  </header>
  <div></div>`.markup;

const say = (message: string): void => main.querySelector('[role=status]')?.replaceChildren(message);

function decisionOf(key: string): Decision | undefined {
  try {
    return (
      unsaved.get(key) ??
      v.parse(v.nullable(decisionSchema), JSON.parse(localStorage.getItem(prefix + key) ?? 'null')) ??
      undefined
    );
  } catch {
    return undefined;
  }
}

function decide(key: string, decision: Decision): void {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(decision));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, decision);
    say('This browser is not keeping your marks. Choose "Save a copy" before you leave.');
  }
}

function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function saveCopy(): void {
  const decisions = students.flatMap(({ key }) => (decisionOf(key) ? [[key, decisionOf(key)]] : []));
  download(new File([JSON.stringify({ format: 'tortile-marking', decisions })], 'my-marking.json'));
}

/** What is here already wins, so loading an old copy loses nothing. */
async function loadCopy(file: File): Promise<void> {
  try {
    const { decisions } = v.parse(workSchema, JSON.parse(await file.text()));
    const known = decisions.filter(([key]) => students.some((student) => student.key === key));
    for (const [key, copy] of known) {
      const own = decisionOf(key) ?? copy;
      decide(key, {
        marks: { ...copy.marks, ...own.marks },
        comment: own.comment || copy.comment,
        version: own.version,
      });
    }
    say(`Loaded the marks of ${countOf(known.length, 'student')}. Those that you had given here are kept.`);
    showRoute();
  } catch {
    say('That file is not a copy of a marking. Choose the my-marking.json that "Save a copy" gave.');
  }
}

const opened = (key: string | undefined): void =>
  history.pushState(null, '', `#${new URLSearchParams(key === undefined ? {} : { student: key })}`);
const report = new Report(main.lastElementChild as HTMLElement, rubric, { decisionOf, decide, download, opened });
const showRoute = (): void => report.open(new URLSearchParams(location.hash.slice(1)).get('student') ?? undefined);
const chooser = main.querySelector('input') as HTMLInputElement;

report.setStudents(students);
showRoute();
addEventListener('popstate', showRoute);
addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());
main.querySelector('#save')?.addEventListener('click', saveCopy);
main.querySelector('#load')?.addEventListener('click', () => chooser.click());
chooser.addEventListener('change', () => {
  for (const file of chooser.files ?? []) void loadCopy(file).finally(() => (chooser.value = ''));
});
