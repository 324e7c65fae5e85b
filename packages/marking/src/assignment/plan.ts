// From what the file says of a check to the code that makes it.
import { didYouMean, quote } from '@tortile/read';
import * as v from 'valibot';
import type { AnyCheck, CheckSet } from '../check.ts';
import { commonChecks, kindOfWritten } from '../checks/index.ts';
import type { CheckSets, PlannedCase, PlannedCheck } from './assignment.ts';
import { keysAt, type LocatedYaml, type Path } from './located.ts';
import { checkEntries, type WrittenCheck } from './schema.ts';

/** The built-in check that `use` names, or why there is none. */
async function findBuiltIn(use: string, checkSets: CheckSets): Promise<{ kind: AnyCheck; set?: CheckSet } | string> {
  const [, setName, name] = /^(?:([^/]*)\/)?(.*)$/s.exec(use) as (string | undefined)[];
  if (setName !== undefined && !Object.hasOwn(checkSets, setName))
    return `no activity called ${quote(setName)} has checks.${didYouMean(setName, Object.keys(checkSets))}`;
  const set = setName === undefined ? undefined : await checkSets[setName]();
  const checks = set?.checks ?? commonChecks;
  if (name !== undefined && Object.hasOwn(checks, name)) return { kind: checks[name], set };
  const names = Object.keys(checks).map((each) => (set ? `${setName}/${each}` : each));
  return `no built-in check is called ${quote(use)}.${didYouMean(use, names, 3) || ` There are ${names.join(', ')}.`}`;
}

/** A check's cases, and its title if the file gives none. Its mistakes are noted in `yaml`. */
export async function planCheck(
  yaml: LocatedYaml,
  written: WrittenCheck,
  path: Path,
  checkSets: CheckSets,
): Promise<{ planned: PlannedCheck; title: string }> {
  const { id, use, cases: writtenCases } = written;
  const own = Object.fromEntries(Object.entries(written).filter(([key]) => !Object.hasOwn(checkEntries, key)));
  const builtIn = use === undefined ? undefined : await findBuiltIn(use, checkSets);
  if (typeof builtIn === 'string') {
    yaml.refuse([...path, 'use'], builtIn);
    return { planned: { id, cases: [], definition: '' }, title: id };
  }
  const cases = (writtenCases ?? [{}]).flatMap(({ weight, ...added }, index): PlannedCase[] => {
    const casePath = writtenCases ? [...path, 'cases', index] : path;
    const pathOf = (inner: Path): Path => [
      ...(Object.hasOwn(own, inner[0]) && !(inner[0] in added) ? path : casePath),
      ...inner,
    ];
    const keys = { ...own, ...added };
    const kind = builtIn?.kind ?? kindOfWritten(keys);
    const known = keysAt(kind.options);
    const unknown = known.length > 0 || !kind.options ? Object.keys(keys).filter((key) => !known.includes(key)) : [];
    for (const key of unknown) {
      const choices = [...known, ...(key in added ? ['weight'] : Object.keys(checkEntries))];
      yaml.refuse(
        pathOf([key]),
        `${quote(key)} is not a key here.${didYouMean(key, choices) || ` Use ${choices.join(', ')}.`}`,
      );
    }
    const options: unknown = unknown.length > 0 ? undefined : yaml.parse(kind.options ?? v.object({}), keys, pathOf);
    return options === undefined ? [] : [{ kind, options, weight, place: yaml.placeOf(casePath) }];
  });
  const titles = new Set(
    cases.map(({ kind, options }) => (typeof kind.title === 'string' ? kind.title : kind.title(options))),
  );
  return {
    planned: {
      id,
      cases,
      set: builtIn?.set,
      definition: JSON.stringify([use, builtIn?.set?.revision, own, writtenCases]),
    },
    title: titles.size === 1 ? [...titles][0] : id,
  };
}
