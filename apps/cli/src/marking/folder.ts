import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { drawSheet } from '@tortile/engine';
import {
  casesOf,
  drawFigure,
  drawWall,
  type Figure,
  type Identity,
  type MarkedStudent,
  type Marking,
  marksCsv,
  readMarking,
  type Rubric,
  scoreOf,
} from '@tortile/marking';
import { fileName, quote } from '@tortile/read';
import { classPage, feedbackPage } from '@tortile/report/pages';
import { writeOutput } from '../output.ts';
import { encodePicture } from '../picture.ts';
import { warn } from '../terminal.ts';

declare const TORTILE_VERSION: string;

/** In each student's folder. A later run starts from it. */
const resultsFile = '.results.json';

const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** The folder that `mark` writes. */
export class ReportFolder {
  readonly path: string;
  private readonly rubric: Rubric;
  private format: 'png' | 'svg' = 'png';

  constructor(path: string, inputs: readonly string[], rubric: Rubric) {
    this.rubric = rubric;
    this.path = path;
    const existing = statSync(resolve(path), { throwIfNoEntry: false });
    if (path === '-' || (existing ? !existing.isDirectory() : /\.(?:csv|html|json|png|svg|zip)$/i.test(path)))
      throw new InputError(`the report is a folder, and ${quote(path)} is not one. Give -o a folder, such as marks/.`);
    if (inputs.some((input) => resolve(input) === resolve(path)))
      throw new InputError('the report would be mixed with the submissions. Give -o a folder of its own.');
  }

  /** What an earlier run of this version of Tortile found for a student. A file that is damaged only costs their runs. */
  readResults({ folder }: Identity): Marking | undefined {
    try {
      const text = readFileSync(join(this.path, folder, resultsFile), 'utf8');
      const { version, marking } = JSON.parse(text) as { version: unknown; marking: unknown };
      return version === TORTILE_VERSION ? readMarking(marking) : undefined;
    } catch {
      return undefined;
    }
  }

  /** `ofDownload` are the student's warnings that are about the download, which each run finds afresh. */
  async writeStudent(student: MarkedStudent, ofDownload: readonly string[]): Promise<void> {
    const inFolder = (name: string): string => join(this.path, student.folder, name);
    const sideBySide = (figures: readonly Figure[] = []): Scene | undefined => {
      const cells = figures.map((figure) => ({ picture: drawFigure(student, figure), caption: figure.caption }));
      const isWide = figures.some(({ view }) => view.width > 1.5 * view.height);
      return cells.length < 2
        ? cells.at(0)?.picture
        : drawSheet(cells, { width: isWide ? 560 : 320, height: 320 }, 'picture', Math.min(4, cells.length));
    };
    writeOutput(inFolder('feedback.html'), feedbackPage(this.rubric, student));
    const top = student.exhibits.filter(({ place }) => place === 'top');
    const pictures = new Map(top.map(({ title, figures }) => [fileName(title.toLowerCase()), sideBySide(figures)]));
    if (![...pictures.values()].some(Boolean)) pictures.set('picture', sideBySide(student.cover && [student.cover]));
    for (const [id, verdict] of Object.entries(scoreOf(this.rubric, student).checks)) {
      const fault = [verdict, ...casesOf(verdict)].find(({ passed, figures }) => passed === false && figures?.length);
      pictures.set(`fault-${id}`, sideBySide(fault?.figures));
    }
    for (const [name, picture] of pictures) await this.writePicture(inFolder(name), picture);
    const marking = { ...student, warnings: student.warnings.filter((warning) => !ofDownload.includes(warning)) };
    if (student.digest) writeOutput(inFolder(resultsFile), JSON.stringify({ version: TORTILE_VERSION, marking }));
  }

  writeWall(students: readonly MarkedStudent[]): Promise<void> {
    return this.writePicture(join(this.path, 'class'), drawWall(this.rubric, students, 400));
  }

  /** Writes index.html and marks.csv. It never waits, so it can run as the process ends. */
  writeClass(title: string, students: readonly MarkedStudent[], total: number): void {
    const script = readFileSync(new URL('./report.txt', import.meta.url), 'utf8');
    const [sheet, digest] = [join(this.path, 'marks.csv'), join(this.path, '.marks.sha256')];
    const old = existsSync(sheet) ? readFileSync(sheet) : undefined;
    if (old && !(existsSync(digest) && readFileSync(digest, 'utf8') === digestOf(old))) {
      const copy = join(this.path, `marks-edited-${digestOf(old).slice(0, 6)}.csv`);
      writeOutput(copy, old);
      warn({ file: sheet, message: `this had been edited, so it is kept as ${copy}.` });
    }
    writeOutput(join(this.path, 'index.html'), classPage({ title, rubric: this.rubric, students, total }, script));
    const csv = marksCsv(this.rubric, students);
    writeOutput(sheet, csv);
    writeOutput(digest, digestOf(csv));
  }

  /** With no picture, it removes an earlier run's: the fault may be mended now. */
  private async writePicture(stem: string, picture: Scene | undefined): Promise<void> {
    const content = picture && (await this.encode(picture, stem));
    if (content) writeOutput(`${stem}.${this.format}`, content);
    else rmSync(`${stem}.${this.format}`, { force: true });
  }

  private async encode(picture: Scene, file: string): Promise<Uint8Array | string | undefined> {
    const { format } = this;
    try {
      return await encodePicture(picture, format);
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
