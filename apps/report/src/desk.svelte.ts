import {
  type Change,
  classOf,
  type ClassRecord,
  type ClassState,
  type ClassStore,
  type ClassStudent,
  decide,
} from '@tortile/marking';
import type { Program } from '@tortile/python';
import { createContext, type Snippet } from 'svelte';
import { everyone, type Narrowing, narrow } from './class/filters.ts';
import { Remembered } from './remembered.ts';

/** What the page around a report does for it. */
export interface ReportHost {
  readonly store: ClassStore;
  /** The key of the student on show. */
  readonly opened: string | undefined;
  onopen(key: string | undefined): void;
  download(file: File): void;
  /** Runs a program for the marker to play. */
  readonly play?: Snippet<[program: Program, python: 2 | 3 | undefined]>;
  debug?(program: Program, line: number | undefined): void;
}

export const tabs = {
  students: 'Students',
  criterion: 'By criterion',
  checks: 'Checks',
  similar: 'Similar',
  rules: 'Rules',
  markers: 'Markers',
  send: 'Send back',
} as const;

export type Tab = keyof typeof tabs;

const pauseInTyping = 700;

/** A marker at work on a class: who they are, what they are looking at, and what they are typing. */
export class Desk {
  readonly host: ReportHost;
  private readonly keptName: Remembered = new Remembered('localStorage', 'marker');
  private readonly keptTab: Remembered;
  private readonly keptCriterion: Remembered;
  /** The last student who was on show, to whom a list comes back. */
  left: string | undefined;
  private typed: { readonly change: Change; readonly classId: string; readonly timer: number } | undefined;

  record: ClassRecord;
  readonly state: ClassState;
  readonly student: ClassStudent | undefined;
  name: string = $state(this.keptName.value);
  tab: Tab;
  criterion: string;
  narrowing: Narrowing = $state.raw(everyone);
  /** The keys that Previous and Next go through. Someone who gets marked stays among them. */
  private chosen: readonly string[] | undefined = $state.raw();

  constructor(host: ReportHost) {
    this.host = host;
    this.record = $state.raw(host.store.record);
    this.state = $derived(classOf(this.record));
    this.student = $derived(host.opened === undefined ? undefined : this.state.student(host.opened));
    this.keptTab = new Remembered('sessionStorage', `tab:${this.record.ids[0]}`);
    this.keptCriterion = new Remembered('sessionStorage', `criterion:${this.record.ids[0]}`);
    this.tab = $state(Object.hasOwn(tabs, this.keptTab.value) ? (this.keptTab.value as Tab) : 'students');
    this.criterion = $state(this.keptCriterion.value);
  }

  get narrowed(): ClassStudent[] {
    return narrow(this.state.students, this.narrowing);
  }

  get order(): readonly string[] {
    const { chosen, student } = this;
    return student && chosen?.includes(student.key) ? chosen : this.state.students.map(({ key }) => key);
  }

  rename(name: string): void {
    this.name = this.keptName.value = name;
  }

  show(tab: Tab, narrowing: Narrowing = this.narrowing): void {
    this.tab = this.keptTab.value = tab;
    this.narrowing = narrowing;
    this.left = undefined;
  }

  showCriterion(id: string): void {
    this.criterion = this.keptCriterion.value = id;
  }

  /** Shows a student, or the class. */
  open(key: string | undefined, among: readonly string[] | undefined = this.chosen): void {
    this.keepTyped();
    this.chosen = among?.length === this.state.students.length ? undefined : among;
    this.left = this.student?.key;
    this.host.onopen(key);
  }

  /** Whether a list has just come back from this student. It says so once. */
  isLeft(key: string): boolean {
    if (key !== this.left) return false;
    this.left = undefined;
    return true;
  }

  /** Goes to a neighbour of the student on show, if there is one. */
  step(by: number): boolean {
    const { order, student } = this;
    const key = order[order.indexOf(student?.key ?? '') + by] as string | undefined;
    if (key !== undefined) this.open(key);
    return key !== undefined;
  }

  decide(...changes: readonly Change[]): void {
    this.keepTyped();
    decide(this.host.store, this.name.trim(), ...changes);
  }

  /** A record keeps every decision, so what is being typed waits for a pause. Each call takes the place of the last. */
  type(change: Change | undefined): void {
    clearTimeout(this.typed?.timer);
    const classId = this.record.ids[0];
    this.typed = change && { change, classId, timer: window.setTimeout(() => this.keepTyped(), pauseInTyping) };
  }

  keepTyped(): void {
    const { typed } = this;
    this.type(undefined);
    if (typed && this.host.store.record.ids.includes(typed.classId)) this.decide(typed.change);
  }

  download(name: string, content: string | Uint8Array): void {
    const types = { csv: 'text/csv', html: 'text/html', json: 'application/json', zip: 'application/zip' };
    const type = types[name.split('.').at(-1) as keyof typeof types];
    this.host.download(new File([content as BlobPart], name, { type }));
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();
