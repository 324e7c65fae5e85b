import { countDistinct } from '../files.ts';
import { groupsOf, type Label, type Labelled, type System } from './system.ts';

const folder = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<own>.*))?$/s;
/** What stands for every name under anonymous marking, after the name of a group if there is one. */
const participant =
  /(?:^|-)(?:parti[cz]ipante?|partecipante|teilnehmer(?:.?in)?|deelnemer|delta[gk](?:er|are)|osallistuja|uczestnik|účastník|участник|参加者|参与者)(?: \d+)?$/iu;

function labelOf(text: string): Label | undefined {
  const { name, id, own } = groupsOf(folder, text) ?? {};
  if (name === undefined) return undefined;
  return { id: id ?? name, name, group: id === undefined ? name : undefined, own };
}

async function complete(all: readonly Labelled[]): Promise<Labelled[]> {
  // In any other language, the word is known by being everybody's name.
  const isOneName = countDistinct(all.map(({ id }) => id)) > 2 && all.every(({ name }) => name === all[0].name);
  return all.map((label) => {
    const { id, name = '', group } = label;
    if (group !== undefined || !(isOneName || participant.test(name))) return label;
    return { ...label, isAnonymous: true, name: `${name.replace(/ \d+$/, '').replace('_', '/')} ${id}` };
  });
}

export const moodle: System = { name: 'Moodle', labelOf, complete };
