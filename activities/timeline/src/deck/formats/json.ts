import { InputError } from '@tortile/core';
import { createLocator, readJson } from '@tortile/read';
import { type Node, parseTree } from 'jsonc-parser';
import { timelineLimits } from '../../cards/card.ts';
import { sizeProblem } from '../check.ts';
import { mentionsYear } from '../headings.ts';
import { type DeckTable, rowOf, withoutHtml } from '../table.ts';

const startsAsJson = /^\s*(?:\/[/*]|\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[[\]{"/]|\d+\s*,|-\d|$))/;
const mostKeys = 200;

const fieldsOf = (node: Node): [string, Node][] =>
  node.type === 'object'
    ? (node.children ?? []).map(({ children = [] }) => [String(children[0].value), children[1]])
    : [];

const textOf = (node: Node | undefined): string =>
  node?.type === 'string' || node?.type === 'number' || node?.type === 'boolean' ? String(node.value) : '';

/** An object's values by their paths, such as `start_date.year`. */
function flatten(node: Node, prefix: string = '', depth: number = 0): [path: string, text: string][] {
  return fieldsOf(node).flatMap(([key, value]): [string, string][] =>
    value.type === 'object' && depth < 2
      ? flatten(value, `${prefix}${key.slice(0, 100)}.`, depth + 1)
      : [[prefix + key, textOf(value)]],
  );
}

const isList = (node: Node): boolean => node.type === 'array' && (node.children ?? []).some(({ children }) => children);

/** The list of cards, at the top or a little way inside, and the title beside it. */
function findList(node: Node, depth: number): { title: string; list: Node } | undefined {
  if (node.type === 'array') return depth === 0 || isList(node) ? { title: '', list: node } : undefined;
  const fields = fieldsOf(node);
  const named = fields.find(([key]) => /^(?:cards|events|rows|deck)$/i.test(key));
  const [path, text = ''] = flatten(node).find(([key]) => /^(?:title|name|title\.text\.headline)$/i.test(key)) ?? [];
  const title = path?.includes('.') ? withoutHtml(text) : text;
  if (named?.[1].type === 'array') return { title, list: named[1] };
  const found = depth < 3 ? fields.map(([, value]) => findList(value, depth + 1)).find(Boolean) : undefined;
  return found && { ...found, title: found.title || title };
}

/** An entry of a map such as `{"Moon landing": {"year": 1969}}` has its key as one more field. */
function entriesOf(item: Node): [string, string][] | undefined {
  if (item.type === 'object') return flatten(item);
  const [key, value] = item.type === 'property' ? (item.children ?? []) : [];
  return value?.type === 'object' ? [['', textOf(key)], ...flatten(value)] : undefined;
}

/** JSON Lines as one list, with every value on its own line still. Other text is unchanged. */
function joinLines(text: string): string {
  const [first, second = ''] = text
    .replace(/^\/\/.*/gm, '')
    .trim()
    .split(/\n\s*/, 2);
  const isWhole = /^(?:\{.*\}|\[.*\]),?\s*$/.test(first) && second[0] === first[0] && !/^\[\s*[[{]/.test(first);
  return isWhole ? `[${text.replace(/([}\]])[ \t]*$/gm, '$1,')}\n]` : text;
}

/** Reads a list of objects, a list of pairs, JSON Lines, or one object that maps events to years, if the text is JSON. */
export function tableOfJson(written: string): DeckTable | undefined {
  if (!startsAsJson.test(written)) return undefined;
  const text = joinLines(written);
  readJson(text);
  let root: Node | undefined;
  try {
    root = parseTree(text, [], { allowTrailingComma: true });
  } catch {
    throw new InputError('the brackets here are nested too deeply for a deck. Give a list of cards.');
  }
  const { title = '', list = root } = (root && findList(root, 0)) ?? {};
  const items = list?.children ?? [];
  const tooMany = items.length > timelineLimits.mostCards + 1 && sizeProblem(items.length);
  if (tooMany) throw new InputError(tooMany);
  const entries = items.map(entriesOf);
  const spellings = new Map(entries.flatMap((fields = []) => fields.map(([key]) => [key.toLowerCase(), key] as const)));
  const keys = [...spellings.keys()].slice(0, mostKeys);
  const table = items.map((item, index) => {
    if (!entries[index]) return (item.children ?? [item]).slice(0, mostKeys).map(textOf);
    const fields = new Map(entries[index].map(([key, value]) => [key.toLowerCase(), value]));
    return keys.map((key) => fields.get(key) ?? '');
  });
  const isHeaded = keys.length === 0 && table[0]?.some(mentionsYear) && !/\d/.test(table[0].join());
  const locate = createLocator(text);
  const rows = table.map((cells, index) => rowOf(cells.length > 0 ? cells : [''], locate(items[index].offset).line));
  return {
    title,
    headings: isHeaded ? table[0] : [...spellings.values()].slice(0, mostKeys),
    rows: rows.slice(isHeaded ? 1 : 0),
    notes: [],
    isHtml: spellings.has('text.headline'),
  };
}
