// A class inside a page. Its pictures are most of its size, so each student's are parsed only when they are looked at.
import type { ClassRecord, Marking } from '@tortile/marking';
import { jsonInHtml } from '@tortile/read/escape';

type Bulk = Pick<Marking, 'items' | 'exhibits'>;

const script = (id: string, value: unknown): string =>
  `<script type="application/json" id="${id}">${jsonInHtml(value)}</script>`;

/** Elements that hold a record. */
export function embed(record: ClassRecord): string {
  const results = record.results.map((result) => ({
    ...result,
    marking: { ...result.marking, items: [], exhibits: [] },
  }));
  const bulks = record.results.map(({ marking: { items, exhibits } }, index) =>
    script(`bulk-${index}`, { items, exhibits }),
  );
  return script('class', { ...record, results }) + bulks.join('');
}

/** A list that is filled when it is first read. A getter would not do, since a marking is copied by spreading it. */
function deferred<Item>(read: () => readonly Item[]): readonly Item[] {
  let isFilled = false;
  const filled = (list: Item[]): Item[] => {
    if (!isFilled) Object.assign(list, read());
    isFilled = true;
    return list;
  };
  return new Proxy<Item[]>([], {
    get: (list, key) => Reflect.get(filled(list), key) as unknown,
    has: (list, key) => Reflect.has(filled(list), key),
    ownKeys: (list) => Reflect.ownKeys(filled(list)),
  });
}

/** The reverse of `embed`. `textOf` gives the text of the element that has an id. */
export function readEmbedded(textOf: (id: string) => string): ClassRecord {
  const record = JSON.parse(textOf('class')) as ClassRecord;
  const results = record.results.map((result, index) => {
    let bulk: Bulk | undefined;
    const read = (): Bulk => (bulk ??= JSON.parse(textOf(`bulk-${index}`)) as Bulk);
    const parts = { items: deferred(() => read().items), exhibits: deferred(() => read().exhibits) };
    return { ...result, marking: { ...result.marking, ...parts } };
  });
  return { ...record, results };
}
