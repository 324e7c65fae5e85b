import type { Hue } from '@tortile/engine/view';

/** The name and colour of each topic of the built-in deck. */
export const topics = {
  rulers: { name: 'Rulers and nations', hue: 'purple' },
  wars: { name: 'Wars and revolutions', hue: 'red' },
  society: { name: 'People and ideas', hue: 'yellow' },
  science: { name: 'Science and medicine', hue: 'teal' },
  inventions: { name: 'Inventions', hue: 'orange' },
  journeys: { name: 'Voyages and space', hue: 'blue' },
  arts: { name: 'Books and art', hue: 'pink' },
  music: { name: 'Music', hue: 'purple' },
  film: { name: 'Film and television', hue: 'red' },
  buildings: { name: 'Cities and landmarks', hue: 'yellow' },
  sport: { name: 'Sport', hue: 'green' },
  games: { name: 'Games and toys', hue: 'blue' },
} as const satisfies Record<string, { name: string; hue: Hue }>;

/** The id of a topic. */
export type Topic = keyof typeof topics;

export const topicIds: Topic[] = Object.keys(topics) as Topic[];

/** A teacher's cards have no topic. */
export function topicOf(id: string | undefined): { readonly name: string; readonly hue: Hue } {
  return topicIds.includes(id as Topic) ? topics[id as Topic] : { name: 'Where does it go?', hue: 'teal' };
}
