import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { image, InputError, type Scene, scene } from '@tortile/core';
import { drawSheet } from '@tortile/engine';
import {
  casesOf,
  classOf,
  type ClassRecord,
  type ClassState,
  type ClassStudent,
  drawFigure,
  drawWall,
  type Figure,
  type MarkedStudent,
  markSheet,
  modulesIn,
  pause,
  type Result,
  rosterOf,
  settingOf,
  smallSide,
} from '@tortile/marking';
import { fileName, quote } from '@tortile/read';
import { classPage, feedbackPage } from '@tortile/report/pages';
import { writeOutput } from '../output.ts';
import { encodePicture } from '../picture.ts';
import { warn } from '../terminal.ts';
import { StoredClass } from './stored-class.ts';

/** What only saves time in a later run. */
const cache = '.cache';

const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** What a student's pictures and feedback were made from, as digests, and the pictures' names. */
interface Stamp {
  readonly ofPictures?: string;
  readonly ofPage?: string;
  readonly pictures: readonly string[];
}

function digestsOf(
  state: ClassState,
  { result, marked, score, entries, members }: ClassStudent,
): Omit<Stamp, 'pictures'> {
  const [ofPictures, ofPage] = [
    [result?.id, result?.turn, result?.setting, Object.values(score.checks).map(({ passed }) => passed)],
    [marked.name, members, [...state.entries, ...entries].map(({ id }) => id)],
  ].map((parts) => digestOf(JSON.stringify(parts)));
  return { ofPictures, ofPage };
}

/** The folder that `mark` writes. */
export class ReportFolder {
  readonly path: string;
  private readonly stored: StoredClass;
  private format: 'png' | 'svg' = 'png';

  constructor(path: string, inputs: readonly string[]) {
    this.path = path;
    const existing = statSync(resolve(path), { throwIfNoEntry: false });
    if (path === '-' || (existing ? !existing.isDirectory() : /\.(?:csv|html|json|png|svg|zip)$/i.test(path)))
      throw new InputError(`the report is a folder, and ${quote(path)} is not one. Give -o a folder, such as marks/.`);
    if (inputs.some((input) => resolve(input) === resolve(path)))
      throw new InputError('the report would be mixed with the submissions. Give -o a folder of its own.');
    this.stored = new StoredClass(path);
  }

  get record(): ClassRecord {
    return this.stored.record;
  }

  /** Keeps the new work before any of it is run. */
  begin(record: ClassRecord): void {
    const earlier = this.record;
    this.stored.add(record);
    if (this.record === earlier) return;
    this.removeStale(rosterOf(earlier).map(({ marked }) => marked.folder));
    this.stored.save();
  }

  /** Takes away feedback that the record has left behind, so that it cannot be sent. A marker's own files stay. */
  private removeStale(folders: readonly string[]): void {
    const state = classOf(this.record);
    const owners = new Map(state.students.map((student) => [student.marked.folder, student]));
    for (const folder of folders) {
      const owner = owners.get(folder);
      const wanted = owner?.isRun ? digestsOf(state, owner) : undefined;
      const stamp = this.readStamp(folder);
      if (!wanted || wanted.ofPictures !== stamp.ofPictures) this.clear(folder);
      else if (wanted.ofPage !== stamp.ofPage) rmSync(this.pageIn(folder), { force: true });
    }
  }

  private clear(folder: string): void {
    const path = join(this.path, folder);
    const pictures = this.readStamp(folder).pictures.map((name) => join(path, basename(name)));
    const cached = ['stamp', 'png', 'svg'].map((ending) => join(this.path, cache, `${folder}.${ending}`));
    for (const file of [this.pageIn(folder), ...pictures, ...cached]) rmSync(file, { force: true });
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }

  private pageIn(folder: string): string {
    return join(this.path, folder, 'feedback.html');
  }

  private readStamp(folder: string): Stamp {
    const file = join(this.path, cache, `${folder}.stamp`);
    const [ofPictures, ofPage, ...pictures] = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
    return { ofPictures, ofPage, pictures };
  }

  async addResult(result: Result, key: string): Promise<void> {
    this.stored.addResult(result);
    const state = classOf(this.record);
    for (const student of state.students.filter((each) => each.key === key)) await this.refresh(state, student);
  }

  /** Writes the wall, and each student's folder that is behind the record. */
  async writeTheRest(): Promise<void> {
    const state = classOf(this.record);
    for (const student of state.students.filter(({ isRun }) => isRun)) await this.refresh(state, student);
    const shown = state.students.filter(({ sharesWith }) => sharesWith === undefined).map(({ marked }) => marked);
    const wall = drawWall(state.rubric, shown, 400, (student) => this.smallPicture(student));
    await this.writePicture(join(this.path, 'class'), wall);
  }

  /** The stamp is written last, so Ctrl-C leaves none that is untrue. */
  private async refresh(state: ClassState, student: ClassStudent): Promise<void> {
    const { folder } = student.marked;
    const { ofPictures, ofPage } = digestsOf(state, student);
    const stamp = this.readStamp(folder);
    const areDrawn =
      stamp.ofPictures === ofPictures && stamp.pictures.every((name) => existsSync(join(this.path, folder, name)));
    if (areDrawn && stamp.ofPage === ofPage && existsSync(this.pageIn(folder))) return;
    if (!areDrawn) this.clear(folder);
    const pictures = areDrawn ? stamp.pictures : await this.writePictures(student);
    writeOutput(this.pageIn(folder), await feedbackPage(state, student));
    writeOutput(join(this.path, cache, `${folder}.stamp`), [ofPictures, ofPage, ...pictures].join('\n'));
  }

  /** A wall of hundreds is made from these, so that one late student does not cost drawing them all. */
  private smallPicture({ folder, cover }: MarkedStudent): Scene | undefined {
    const file = join(this.path, cache, `${folder}.png`);
    if (!cover || !existsSync(file)) return undefined;
    const { width, height } = cover.view;
    const source = `data:image/png;base64,${readFileSync(file).toString('base64')}`;
    return scene({ width, height }, [image({ x: 0, y: 0, width, height, source })]);
  }

  /** Gives the names of those in the student's folder. */
  private async writePictures({ marked: student, score }: ClassStudent): Promise<string[]> {
    const inFolder = (name: string): string => join(this.path, student.folder, name);
    const sideBySide = (figures: readonly Figure[] = []): Scene | undefined => {
      const cells = figures.map((figure) => ({ picture: drawFigure(student, figure), caption: figure.caption }));
      const isWide = figures.some(({ view }) => view.width > 1.5 * view.height);
      return cells.length < 2
        ? cells.at(0)?.picture
        : drawSheet(cells, { width: isWide ? 560 : 320, height: 320 }, 'picture', Math.min(4, cells.length));
    };
    const top = student.exhibits.filter(({ place }) => place === 'top');
    const pictures = new Map(top.map(({ title, figures }) => [fileName(title.toLowerCase()), sideBySide(figures)]));
    if (![...pictures.values()].some(Boolean)) pictures.set('picture', sideBySide(student.cover && [student.cover]));
    for (const [id, verdict] of Object.entries(score.checks)) {
      const fault = [verdict, ...casesOf(verdict)].find(({ passed, figures }) => passed === false && figures?.length);
      pictures.set(`fault-${id}`, sideBySide(fault?.figures));
    }
    for (const [name, picture] of pictures) await this.writePicture(inFolder(name), picture);
    const cover = student.cover && drawFigure(student, student.cover);
    await this.writePicture(
      join(this.path, cache, student.folder),
      cover,
      cover && smallSide / Math.max(cover.width, cover.height),
    );
    const names = [...pictures.keys()].flatMap((name) => [`${name}.png`, `${name}.svg`]);
    return names.filter((name) => existsSync(inFolder(name)));
  }

  /** Writes the record, index.html and marks.csv. It never waits, so it can run as the process ends. */
  writeClass(): ClassState {
    this.stored.save();
    const state = classOf(this.record);
    const script = readFileSync(new URL('./report.txt', import.meta.url), 'utf8');
    const [sheet, digest] = [join(this.path, 'marks.csv'), join(this.path, '.marks.sha256')];
    const old = existsSync(sheet) ? readFileSync(sheet) : undefined;
    if (old && !(existsSync(digest) && readFileSync(digest, 'utf8') === digestOf(old))) {
      const copy = join(this.path, `marks-edited-${digestOf(old).slice(0, 6)}.csv`);
      writeOutput(copy, old);
      warn({ file: sheet, message: `this had been edited, so it is kept as ${copy}.` });
    }
    // The page runs nothing, so it needs only the files that it shows.
    const setting = settingOf(this.record);
    const shown = new Set(state.students.flatMap(({ version }) => modulesIn(version, setting).map(([, each]) => each)));
    const files = this.record.files.filter(([each]) => shown.has(each));
    writeOutput(join(this.path, 'index.html'), classPage({ ...this.record, files }, script));
    const csv = markSheet(state).content;
    writeOutput(sheet, csv);
    writeOutput(digest, digestOf(csv));
    return state;
  }

  /** With no picture, it removes an earlier run's: the fault may be mended now. */
  private async writePicture(stem: string, picture: Scene | undefined, scale?: number): Promise<void> {
    if (picture) await pause();
    const content = picture && (await this.encode(picture, stem, scale));
    if (content) writeOutput(`${stem}.${this.format}`, content);
    else rmSync(`${stem}.${this.format}`, { force: true });
  }

  private async encode(picture: Scene, file: string, scale?: number): Promise<Uint8Array | string | undefined> {
    const { format } = this;
    try {
      return await encodePicture(picture, format, { scale });
    } catch (error) {
      if (error instanceof InputError)
        return void warn({ file, message: `this picture is left out: ${error.problems[0].message}` });
      if (format === 'svg') throw error;
      // The marks need no native library, so the lack of one should not cost them.
      if (this.format === 'png') warn(`the pictures are written as SVG. ${(error as Error).message}`);
      this.format = 'svg';
      return encodePicture(picture, 'svg');
    }
  }
}
