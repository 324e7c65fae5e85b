// The script of the command's index.html.
import { countOf } from '@tortile/engine';
import { BrowserStore, classOf, type ClassRecord, readCopy, saveRecord } from '@tortile/marking';
import { hostOf } from './host.ts';
import { html } from './html.ts';
import { Report } from './report.ts';

const record = JSON.parse(document.querySelector('#class')?.textContent ?? '') as ClassRecord;
const store = new BrowserStore(record, localStorage, location.pathname);
const { title, rubric, students } = classOf(record);

const main = document.querySelector('main') as HTMLElement;
main.innerHTML = html`<header class="report top">
    <h1>${title} <small>${countOf(students.length, 'student')}</small></h1>
    <p class="quiet">
      Your marks and comments stay in this browser. <button type="button" class="link" id="save">Save a copy</button>
      <button type="button" class="link" id="load">Load a copy</button>
    </p>
    <input type="file" hidden />
    <p class="note" role="status"></p>
  </header>
  <div></div>`.markup;

const say = (message: string): void => main.querySelector('[role=status]')?.replaceChildren(message);

function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function saveCopy(): void {
  download(new File([saveRecord(store.record)], 'my-marking.tortile.json'));
}

async function loadCopy(file: File): Promise<void> {
  try {
    store.add(readCopy(store, JSON.parse(await file.text())));
    showRoute();
  } catch {
    say('That file is not a copy of this class. Choose the one that "Save a copy" gave.');
  }
}

const opened = (key: string | undefined): void =>
  history.pushState(null, '', `#${new URLSearchParams(key === undefined ? {} : { student: key })}`);
const report = new Report(main.lastElementChild as HTMLElement, rubric, { ...hostOf(store), download, opened });
const showRoute = (): void => report.open(new URLSearchParams(location.hash.slice(1)).get('student') ?? undefined);
const chooser = main.querySelector('input') as HTMLInputElement;

report.setStudents(students.map(({ marked }) => marked));
showRoute();
addEventListener('storage', () => store.refresh());
addEventListener('popstate', showRoute);
addEventListener('beforeunload', (event) => store.isUnsaved && event.preventDefault());
main.querySelector('#save')?.addEventListener('click', saveCopy);
main.querySelector('#load')?.addEventListener('click', () => chooser.click());
chooser.addEventListener('change', () => {
  for (const file of chooser.files ?? []) void loadCopy(file).finally(() => (chooser.value = ''));
});
