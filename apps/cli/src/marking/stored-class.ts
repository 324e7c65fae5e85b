// The record in the folder that `mark` writes.
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@tortile/core';
import {
  type ClassRecord,
  emptyRecord,
  mergeRecords,
  openFirstReport,
  openRecord,
  readResult,
  type Result,
  saveRecord,
} from '@tortile/marking';
import { readJson } from '@tortile/read';
import { writeOutput } from '../output.ts';

/** The web app opens it as it is. */
export const recordName = 'class.tortile.json';
const journalPattern = /^\.results-\d+\.jsonl$/;

/** A class on disk. Each result goes to a journal as it comes, so not even a power cut loses one. */
export class StoredClass {
  record: ClassRecord = emptyRecord;
  private readonly folder: string;
  private readonly file: string;
  private readonly journal: string;
  /** The file's time and size when it was last read or written. */
  private stamp: string | undefined;

  constructor(folder: string) {
    this.folder = folder;
    this.file = join(folder, recordName);
    this.journal = join(folder, `.results-${process.pid}.jsonl`);
    if (!existsSync(this.file)) this.record = this.readFirstReport();
    this.catchUp();
  }

  add(part: Partial<ClassRecord>): void {
    this.record = mergeRecords(this.record, part);
  }

  addResult(result: Result): void {
    appendFileSync(this.journal, `${JSON.stringify(result)}\n`);
    this.add({ results: [result] });
  }

  /** It never waits, so it can run as the process ends. */
  save(): void {
    const journals = this.catchUp();
    writeOutput(this.file, saveRecord(this.record), { overInput: true });
    this.stamp = this.stampOnDisk();
    for (const journal of journals) rmSync(journal, { force: true });
  }

  private stampOnDisk(): string | undefined {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    return stats && `${stats.mtimeMs} ${stats.size}`;
  }

  /** Takes in what other runs have written, and gives the journals that the record then holds. */
  private catchUp(): string[] {
    const stamp = this.stampOnDisk();
    if (stamp !== undefined && stamp !== this.stamp) this.add(this.readRecord());
    this.stamp = stamp;
    const names = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => journalPattern.test(name)) : [];
    const journals = names.map((name) => join(this.folder, name));
    for (const journal of journals.filter((each) => each !== this.journal || this.record.results.length === 0))
      this.add({
        results: readFileSync(journal, 'utf8')
          .split('\n')
          .flatMap((line) => readResult(line) ?? []),
      });
    return journals;
  }

  private readRecord(): ClassRecord {
    try {
      return openRecord(readJson(readFileSync(this.file)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = `${error.problems[0].message} It is left as it is: put back a good copy, or give -o another folder.`;
      throw new InputError({ file: this.file, message });
    }
  }

  /** The first release kept its class only in index.html. A later page without its record is not a class to go on with. */
  private readFirstReport(): ClassRecord {
    const page = join(this.folder, 'index.html');
    const pattern =
      /<script type="application\/json" id="class">(\{"title":"(?:[^"\\]|\\.)*","students":.*?)<\/script>/s;
    const [, json] = (existsSync(page) && pattern.exec(readFileSync(page, 'utf8'))) || [];
    try {
      return json ? openFirstReport(readJson(json)) : emptyRecord;
    } catch (error) {
      throw error instanceof InputError ? error.inFile(page) : error;
    }
  }
}
