import type { Decision, DecisionOf, MarkedStudent, Rubric } from '@tortile/marking';
import { feedbackFile, feedbackZip, marksFile } from './downloads.ts';
import { LazyPictures } from './pictures.ts';
import { studentPage, totalText, withEdit } from './student.ts';
import { addStyle } from './add-style.ts';
import { type Filter, filterButtons, filters, tile, wallFrame } from './wall.ts';

/** What the page around a report does for it. */
export interface ReportHost {
  decisionOf: DecisionOf;
  /** Keeps a decision, so that `decisionOf` gives it from now on. */
  decide(key: string, decision: Decision): void;
  download(file: File): void;
  /** Told which student is on show, so that a reload can come back to them. */
  opened(key: string | undefined): void;
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A marked class: a wall of pictures, and a page for each student. */
export class Report {
  private readonly root: HTMLElement;
  private readonly rubric: Rubric;
  private readonly host: ReportHost;
  private readonly pictures: LazyPictures = new LazyPictures();
  private readonly listening: AbortController = new AbortController();
  private students: readonly MarkedStudent[] = [];
  private student: MarkedStudent | undefined;
  /** The keys that Previous and Next go through. A student who is marked stays among them until the wall is shown again. */
  private order: readonly string[] = [];
  private tiles: Map<MarkedStudent, Element> = new Map();
  private filter: Filter = 'all';
  private search: string = '';

  constructor(root: HTMLElement, rubric: Rubric, host: ReportHost) {
    this.rubric = rubric;
    this.root = root;
    this.host = host;
    addStyle(root.ownerDocument);
    root.classList.add('report');
    const { signal } = this.listening;
    root.addEventListener('click', (event) => this.onClick(event), { signal });
    root.addEventListener('input', ({ target }) => this.onInput(target as HTMLInputElement), { signal });
    root.addEventListener('focusout', ({ target }) => this.showKeptMark(target as HTMLInputElement), { signal });
    root.addEventListener('submit', (event) => event.preventDefault(), { signal });
    root.ownerDocument.addEventListener('keydown', (event) => this.onKey(event), { signal });
    this.showWall();
  }

  /** Shows these students. More can come while the marker works, and nothing that is being typed is disturbed. */
  setStudents(students: readonly MarkedStudent[]): void {
    const known = new Set(this.students.map(({ key }) => key));
    this.students = students;
    if (!this.student) return this.fillWall();
    this.order = students.map(({ key }) => key).filter((key) => this.order.includes(key) || !known.has(key));
    if (students.includes(this.student)) this.showPosition();
    else this.open(this.student.key);
  }

  /** Shows a student, or the wall. */
  open(key: string | undefined): void {
    const left = this.student;
    this.student = this.students.find((student) => student.key === key);
    this.pictures.clear();
    if (!this.student) {
      this.showWall();
      return this.find<HTMLElement>(`[data-open="${CSS.escape(left?.key ?? '')}"]`)?.focus();
    }
    if (!this.order.includes(this.student.key)) this.order = this.students.map((student) => student.key);
    this.root.innerHTML = studentPage(
      this.pictures,
      this.rubric,
      this.student,
      this.host.decisionOf(this.student.key),
    ).markup;
    this.pictures.watch(this.root);
    this.showPosition();
    // A frame leaves the keys and the scrolling to the page around it, until it is clicked.
    if (window !== top && !document.hasFocus()) return;
    this.find<HTMLElement>('h2')?.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: 'start' });
  }

  destroy(): void {
    this.listening.abort();
    this.pictures.clear();
    this.root.replaceChildren();
  }

  private find<Found extends Element>(selector: string): Found | null {
    return this.root.querySelector<Found>(selector);
  }

  private setText(selector: string, text: string): void {
    this.find(selector)?.replaceChildren(text);
  }

  private showWall(): void {
    this.root.innerHTML = wallFrame().markup;
    this.find('[name=search]')?.setAttribute('value', this.search);
    this.tiles = new Map();
    this.fillWall();
  }

  private tileOf(student: MarkedStudent): Element {
    const known = this.tiles.get(student);
    if (known) return known;
    const holder = this.root.ownerDocument.createElement('ul');
    holder.innerHTML = tile(this.pictures, this.rubric, student, this.host.decisionOf(student.key)).markup;
    const [made] = holder.children;
    this.pictures.watch(made);
    this.tiles.set(student, made);
    return made;
  }

  private fillWall(): void {
    const [wall, buttons] = [this.find('.wall'), this.find('.filters')];
    if (!wall || !buttons) return;
    const { decisionOf } = this.host;
    const shown = this.students.filter(
      (student) =>
        filters[this.filter].keeps(this.rubric, student, decisionOf(student.key)) &&
        plain(`${student.name} ${student.number ?? ''}`).includes(plain(this.search.trim())),
    );
    this.order = shown.map(({ key }) => key);
    const tiles = shown.map((student) => this.tileOf(student));
    // Tiles that stay are not moved, so they keep the focus.
    for (const old of [...wall.children]) if (!tiles.includes(old)) old.remove();
    for (const [index, next] of tiles.entries())
      if (wall.children[index] !== next) wall.insertBefore(next, wall.children[index] ?? null);
    const hadFocus = buttons.matches(':focus-within');
    buttons.innerHTML = filterButtons(this.rubric, this.students, decisionOf, this.filter).markup;
    if (hadFocus) this.find<HTMLElement>('[aria-pressed=true]')?.focus();
    this.find('.nobody')?.toggleAttribute('hidden', shown.length > 0 || this.students.length === 0);
  }

  private showPosition(): void {
    const at = this.order.indexOf(this.student?.key ?? '');
    this.setText('.position', `${at + 1} of ${this.order.length}`);
    this.find('[data-go=previous]')?.toggleAttribute('disabled', at === 0);
    this.find('[data-go=next]')?.toggleAttribute('disabled', at === this.order.length - 1);
  }

  private go(key: string | undefined): void {
    this.open(key);
    this.host.opened(key);
  }

  private step(by: number): boolean {
    const key = this.order[this.order.indexOf(this.student?.key ?? '') + by] as string | undefined;
    if (key !== undefined) this.go(key);
    return key !== undefined;
  }

  private onClick({ target }: MouseEvent): void {
    (target as Element).closest('.figures figure')?.classList.toggle('enlarged');
    const button = (target as Element).closest('button');
    const { open, go, filter, line, download } = button?.dataset ?? {};
    if (open !== undefined || go === 'class') this.go(open);
    else if (go) this.step(go === 'next' ? 1 : -1);
    else if (line) this.showLine(line);
    else if (download && button) void this.download(download, button);
    else if (filter) {
      this.filter = filter as Filter;
      this.fillWall();
    }
  }

  private showLine(line: string): void {
    this.find('.source .here')?.classList.remove('here');
    const row = this.find(`#line-${line}`);
    row?.classList.add('here');
    row?.scrollIntoView({ block: 'center' });
  }

  private async download(what: string, button: HTMLButtonElement): Promise<void> {
    const { students, student, host } = this;
    if (what === 'marks') return host.download(marksFile(this.rubric, students, host.decisionOf));
    if (student) return host.download(feedbackFile(this.rubric, student, host.decisionOf));
    const label = button.textContent;
    button.disabled = true;
    try {
      host.download(
        await feedbackZip(
          this.rubric,
          students,
          host.decisionOf,
          (done) => (button.textContent = `Writing ${done} of ${students.length}`),
        ),
      );
    } finally {
      button.textContent = label;
      button.disabled = false;
    }
  }

  private onInput(field: HTMLInputElement): void {
    const { student, host } = this;
    if (!student) {
      this.search = field.value;
      return this.fillWall();
    }
    const decision = withEdit(this.rubric, student, host.decisionOf(student.key), field.name, field.value);
    const isRefused = typeof decision === 'string';
    field.setAttribute('aria-invalid', String(isRefused));
    this.setText('.refusal', isRefused ? decision : '');
    // "45" was "4" a moment ago, and that was not meant either.
    const kept = isRefused
      ? withEdit(this.rubric, student, host.decisionOf(student.key), field.name, field.defaultValue)
      : decision;
    if (typeof kept === 'string') return;
    host.decide(student.key, kept);
    this.setText('.sum', totalText(this.rubric, student, kept));
  }

  /** When a mark is left, its field shows the one that counts. */
  private showKeptMark(field: HTMLInputElement): void {
    if (!field.matches('.mark input')) return;
    if (field.getAttribute('aria-invalid') === 'true') field.value = field.defaultValue;
    field.removeAttribute('aria-invalid');
    field.value ||= field.placeholder;
    field.defaultValue = field.value;
  }

  /** Moves to the next mark that waits for the marker, and after those to the comment. */
  private focusNextField(from?: Element): void {
    const fields = [...this.root.querySelectorAll<HTMLInputElement>('.marks input, .marks textarea')];
    const next = fields
      .slice(fields.findIndex((field) => field === from) + 1)
      .find(({ placeholder }) => placeholder === '');
    next?.focus();
    if (next?.name !== 'comment') next?.select();
  }

  private onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
    const target = event.target as HTMLElement;
    const isOurs = this.root.contains(target) || target === this.root.ownerDocument.body;
    if (!this.student || !isOurs || altKey || isComposing) return;
    const isTyping = target.matches('input, textarea');
    const isRefused = target.getAttribute('aria-invalid') === 'true';
    if (key === 'Enter' && (ctrlKey || metaKey)) {
      if (isRefused || repeat) return;
      if (this.step(1)) this.focusNextField();
      else this.go(undefined);
    } else if (ctrlKey || metaKey) return;
    else if (key === 'Enter' && !target.matches('button, textarea, summary')) {
      if (!isRefused) this.focusNextField(target);
    } else if (key === 'Escape' && isTyping) this.find<HTMLElement>('h2')?.focus({ preventScroll: true });
    else if (key === 'Escape') this.go(undefined);
    else if (/^Arrow(?:Left|Right)$/.test(key) && !isTyping && !target.matches('.source'))
      this.step(key === 'ArrowLeft' ? -1 : 1);
    else return;
    event.preventDefault();
  }
}
