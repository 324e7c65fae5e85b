import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, type Scene } from '@tortile/core';
import { drawSheet } from '@tortile/engine';
import { checkIds, drawFigure, drawWall, type Figure, type MarkedStudent, marksCsv } from '@tortile/jigsaw/marking';
import { quote } from '@tortile/read';
import { classPage, feedbackPage } from '@tortile/report/pages';
import { writeOutput } from '../output.ts';
import { encodePicture } from '../picture.ts';
import { warn } from '../terminal.ts';

const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** The folder that `jigsaw mark` writes. */
export class ReportFolder {
  readonly path: string;
  private format: 'png' | 'svg' = 'png';

  constructor(path: string, inputs: readonly string[]) {
    this.path = path;
    const existing = statSync(resolve(path), { throwIfNoEntry: false });
    if (path === '-' || (existing ? !existing.isDirectory() : /\.(?:csv|html|json|png|svg|zip)$/i.test(path)))
      throw new InputError(`the report is a folder, and ${quote(path)} is not one. Give -o a folder, such as marks/.`);
    if (inputs.some((input) => resolve(input) === resolve(path)))
      throw new InputError('the report would be mixed with the submissions. Give -o a folder of its own.');
  }

  async writeStudent(student: MarkedStudent): Promise<void> {
    const inFolder = (name: string): string => join(this.path, student.folder, name);
    const sideBySide = (figures: readonly Figure[] = []): Scene | undefined => {
      const cells = figures.map((figure) => ({ picture: drawFigure(student, figure), caption: figure.caption }));
      const isWide = figures.some(({ view }) => view.width > 1.5 * view.height);
      return cells.length < 2
        ? cells.at(0)?.picture
        : drawSheet(cells, { width: isWide ? 560 : 320, height: 320 }, 'picture', Math.min(4, cells.length));
    };
    writeOutput(inFolder('feedback.html'), feedbackPage(student));
    const pictures: [string, Scene | undefined][] = [
      ['solution', sideBySide(student.solved && [student.solved])],
      ['pieces', sideBySide(student.pieces)],
      ...checkIds.map((id): [string, Scene | undefined] => [`fault-${id}`, sideBySide(student.checks[id].figures)]),
    ];
    for (const [name, picture] of pictures) await this.writePicture(inFolder(name), picture);
  }

  writeWall(students: readonly MarkedStudent[]): Promise<void> {
    return this.writePicture(join(this.path, 'class'), drawWall(students, 400));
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
    writeOutput(join(this.path, 'index.html'), classPage({ title, students, total }, script));
    const csv = marksCsv(students);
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
