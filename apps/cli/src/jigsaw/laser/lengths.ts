import { InputError, type Size } from '@tortile/core';
import { InvalidArgumentError } from 'commander';

/** A puzzle's size, in millimetres or, with no unit, in pixels. */
export interface Sheet extends Size {
  readonly unit: 'mm' | undefined;
  /** The unit that it was typed in. */
  readonly typedUnit?: string | undefined;
}

/** A length as it was typed. */
export interface Length {
  readonly amount: number;
  readonly unit: string | undefined;
}

const millimetresIn: Readonly<Record<string, number | undefined>> = { mm: 1, cm: 10, in: 25.4 };

/** Reads `--size`. */
export function sheetSize(typed: string): Sheet {
  const pattern = /^(\d+(?:\.\d+)?) *(mm|cm|in|px)? *[x×] *(\d+(?:\.\d+)?) *(mm|cm|in|px)?$/;
  const [, width, firstUnit, height, unit = firstUnit] = pattern.exec(typed.trim().toLowerCase()) ?? [];
  if (!(Number(width) > 0 && Number(height) > 0) || (firstUnit && firstUnit !== unit)) {
    throw new InvalidArgumentError('Give a width and a height in mm, cm, in or px, such as 300x200mm.');
  }
  const factor = millimetresIn[unit];
  return {
    width: Number(width) * (factor ?? 1),
    height: Number(height) * (factor ?? 1),
    unit: factor ? 'mm' : undefined,
    typedUnit: unit,
  };
}

/** Reads a flag that is a length, such as `0.2mm`. */
export function length(typed: string): Length {
  const [, amount, unit] = /^(\d{1,6}(?:\.\d*)?|\.\d+) *(mm|cm|in|px)?$/.exec(typed.trim().toLowerCase()) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give a length in mm, cm, in or px, such as 0.2mm.');
  return { amount: Number(amount), unit };
}

/** A length in a sheet's own numbers. It may leave out its unit only where that cannot be mistaken. */
export function lengthOn(sheet: Sheet, given: Length | undefined, flag: string): number | undefined {
  if (!given) return undefined;
  if (!given.unit && sheet.unit && sheet.typedUnit !== 'mm') {
    throw new InputError(
      `${flag} ${given.amount} could be in mm or ${sheet.typedUnit}. Add its unit, as in ${given.amount}mm.`,
    );
  }
  const factor = millimetresIn[given.unit ?? sheet.unit ?? 'px'];
  if (factor && !sheet.unit)
    throw new InputError(
      `${flag} is in ${given.unit}, so the puzzle needs a real size. Add --size, such as --size 300x200mm.`,
    );
  if (!factor && sheet.unit) throw new InputError(`${flag} is in px, and --size is not. Give it in mm.`);
  return given.amount * (factor ?? 1);
}
