import type { Problem } from '@tortile/core';
import type { Row } from '@tortile/read';
import { decodeXML } from 'entities/decode';
import { parseYear } from './year.ts';

/** A deck's file as a table, whatever its format, before any column has been chosen. */
export interface DeckTable {
  readonly title: string;
  /** Empty if the file has none. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** Anything that had to be judged. */
  readonly notes: readonly Problem[];
  /** Rows at the top that were taken as a title or as headings, but may be cards with no year. */
  readonly doubtful?: readonly Row[];
  /** The file's lines, if it has two columns and a row may have been split at a comma of its own. */
  readonly lines?: readonly string[];
  /** Whether the format holds its text as HTML. */
  readonly isHtml?: boolean;
}

export const textsOf = (row: Row): string[] => row.map(({ text }) => text);

export const isYear = (text: string): boolean => parseYear(text) !== undefined;

export const hasYear = (row: Row): boolean => row.some(({ text }) => isYear(text));

export const rowOf = (texts: readonly string[], line: number): Row =>
  texts.map((text, index) => ({ text: text.trim(), line, column: index + 1 }));

export const hasTags = (text: string): boolean => /<\/[a-z]+>|<(?:br|img|p)\b[^<>]*>/i.test(text);

/** The words of a piece of HTML. Exports name only `&nbsp;` and XML's entities, and the full table is slow to load. */
export function withoutHtml(html: string): string {
  const words = html.replace(/<\/?(?:br|p|div|li)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeXML(words.replaceAll('&nbsp;', ' ')).replace(/\s+/g, ' ').trim();
}

/** A line of Markdown without its emphasis, links and escapes. */
export function withoutMarkdown(text: string): string {
  return text
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\)){0,500}\)/g, '$1')
    .replace(/(?<![\p{L}\p{N}\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([|*_`])/g, '$1');
}
