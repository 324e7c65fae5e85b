// Python's values, compared and written outside Python, where a program's own `__eq__` and `__repr__` have no say.
import type { PythonValue } from '@tortile/python';

const floatOf = (text: string): number => Number(text.replace('inf', 'Infinity'));

function areFloatsEqual(a: number, b: number): boolean {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return Object.is(a, b);
  return Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a), Math.abs(b));
}

/** Whether each of some values has its own equal among the others. */
function arePaired(a: readonly PythonValue[], b: readonly PythonValue[]): boolean {
  if (a.length !== b.length) return false;
  const left = new Map(b.map((value) => [reprOf(value), value]));
  const unpaired = a.filter((value) => objectIn(value) !== undefined || !left.delete(reprOf(value)));
  return unpaired.every((value) => {
    const found = [...left].find(([, other]) => areEqual(value, other));
    return found !== undefined && left.delete(found[0]);
  });
}

/** Types count, so `1`, `1.0` and `True` all differ. Floats agree to 1e-9, and an object of any other class equals nothing. */
export function areEqual(a: PythonValue, b: PythonValue): boolean {
  if (a === null || b === null || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const inOrder = (one: readonly PythonValue[], other: readonly PythonValue[]): boolean =>
    one.length === other.length && one.every((value, index) => areEqual(value, other[index]));
  if ('int' in a) return 'int' in b && a.int === b.int;
  if ('float' in a) return 'float' in b && areFloatsEqual(floatOf(a.float), floatOf(b.float));
  if ('list' in a) return 'list' in b && inOrder(a.list, b.list);
  if ('tuple' in a) return 'tuple' in b && inOrder(a.tuple, b.tuple);
  if ('set' in a) return 'set' in b && arePaired(a.set, b.set);
  if ('dict' in a)
    return (
      'dict' in b &&
      arePaired(
        a.dict.map((tuple) => ({ tuple })),
        b.dict.map((tuple) => ({ tuple })),
      )
    );
  return false;
}

/** The class of the first part of a value that cannot be compared, if it has one. */
export function objectIn(value: PythonValue): string | undefined {
  if (value === null || typeof value !== 'object' || 'int' in value || 'float' in value) return undefined;
  if ('object' in value) return value.object;
  const parts =
    'dict' in value ? value.dict.flat() : 'list' in value ? value.list : 'set' in value ? value.set : value.tuple;
  return parts.map(objectIn).find((name) => name !== undefined);
}

/** The name of a value's type. */
export function typeOf(value: PythonValue): string {
  if (value === null || typeof value !== 'object')
    return value === null ? 'None' : typeof value === 'string' ? 'str' : 'bool';
  return 'object' in value ? value.object : Object.keys(value)[0];
}

/** A value as Python writes it. */
export function reprOf(value: PythonValue): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value);
    return value.includes("'")
      ? quoted
      : `'${quoted.slice(1, -1).replace(/\\(.)/g, (all, next) => (next === '"' ? next : all))}'`;
  }
  const joined = (parts: readonly PythonValue[]): string => parts.map(reprOf).join(', ');
  if ('int' in value) return value.int;
  if ('float' in value) return value.float;
  if ('list' in value) return `[${joined(value.list)}]`;
  if ('tuple' in value) return `(${joined(value.tuple)}${value.tuple.length === 1 ? ',' : ''})`;
  if ('set' in value) return value.set.length > 0 ? `{${joined(value.set)}}` : 'set()';
  if ('dict' in value) return `{${value.dict.map(([key, part]) => `${reprOf(key)}: ${reprOf(part)}`).join(', ')}}`;
  return `<${value.object} object>`;
}
