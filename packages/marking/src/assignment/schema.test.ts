import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { commonChecks, writtenChecks } from '../checks/index.ts';
import { assignmentEntries, checkEntries, criterionEntries } from './schema.ts';

const jsonOf = (entries) =>
  toJsonSchema(v.strictObject(entries), { errorMode: 'ignore', typeMode: 'input' }) as Record<string, never>;
const propertiesOf = (entries): Record<string, object> => jsonOf(entries).properties;

test('the published JSON Schema has every key that the reader takes', async () => {
  const kinds = [...Object.values(commonChecks), ...writtenChecks];
  const ofKinds = Object.assign(
    {},
    ...kinds.map(({ options }) => propertiesOf((options as { entries?: object } | undefined)?.entries ?? {})),
  );
  const listOf = (name: string, described: object) => ({ ...described, items: { $ref: `#/definitions/${name}` } });
  const [file, criterion, check] = [assignmentEntries, criterionEntries, checkEntries].map(propertiesOf);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Tortile assignment',
    type: 'object',
    properties: { ...file, criteria: listOf('criterion', file.criteria), flags: listOf('check', file.flags) },
    required: ['title', 'criteria'],
    additionalProperties: false,
    definitions: {
      criterion: {
        type: 'object',
        properties: { ...criterion, checks: listOf('check', criterion.checks) },
        required: ['id', 'marks'],
        additionalProperties: false,
      },
      // An activity's checks may have keys of their own.
      check: {
        type: 'object',
        properties: { ...check, cases: listOf('case', check.cases), ...ofKinds },
        required: ['id'],
      },
      case: { type: 'object', properties: { weight: { type: 'number', exclusiveMinimum: 0 }, ...ofKinds } },
    },
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../assignment.schema.json');
});

test('the package has the text of python/checking.py', async () => {
  const source = readFileSync(new URL('../../python/checking.py', import.meta.url), 'utf8');
  await expect(
    `// python/checking.py, as schema.test.ts writes it with --update.\nexport const checkingSource: string = ${JSON.stringify(source)};\n`,
  ).toMatchFileSnapshot('../teacher/checking.generated.ts');
});
