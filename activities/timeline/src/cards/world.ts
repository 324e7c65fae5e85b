import type { Card } from './card.ts';
import { arts } from './events/arts.ts';
import { buildings } from './events/buildings.ts';
import { film } from './events/film.ts';
import { games } from './events/games.ts';
import { inventions } from './events/inventions.ts';
import { journeys } from './events/journeys.ts';
import { music } from './events/music.ts';
import { rulers } from './events/rulers.ts';
import { science } from './events/science.ts';
import { society } from './events/society.ts';
import { sport } from './events/sport.ts';
import { wars } from './events/wars.ts';
import { type Topic, topicIds } from './topics.ts';

/** What the built-in deck knows of an event besides its year. */
export interface Background {
  /** One sentence, to show once the card is placed. */
  readonly note: string;
  /** The address of its article in the English Wikipedia. */
  readonly link: string;
  /** Whether most people have heard of it. Easy games start with these. */
  readonly isFamous: boolean;
}

/**
 * A line is `year | event | note | title of the article`. A star before it marks a famous event. Saves hold a card's
 * words, so a reworded event ends with `| its earlier words`. Dailies are dealt by place, so the lines keep their order.
 */
const lists: Record<Topic, string> = {
  rulers,
  wars,
  society,
  science,
  inventions,
  journeys,
  arts,
  music,
  film,
  buildings,
  sport,
  games,
};

function entriesOf(topic: Topic): [Card, Background, earlier?: string][] {
  return lists[topic]
    .trim()
    .split('\n')
    .map((line) => {
      const [year, event, note, article, earlier] = line.replace('* ', '').split(' | ');
      const link = `https://en.wikipedia.org/wiki/${encodeURIComponent(article.replaceAll(' ', '_'))}`;
      return [{ event, year: Number(year), topic }, { note, link, isFamous: line.startsWith('*') }, earlier];
    });
}

const entries = /* @__PURE__ */ topicIds.flatMap(entriesOf);
const backgrounds = /* @__PURE__ */ new Map(/* @__PURE__ */ entries.map(([{ event }, about]) => [event, about]));

const rewordings = /* @__PURE__ */ new Map(/* @__PURE__ */ entries.map(([{ event }, , earlier]) => [earlier, event]));

/** An event from a save, as the deck words it. */
export const currentWording = (event: string): string => rewordings.get(event) ?? event;

/** The built-in events. sources.tsv names what each year was checked against. */
export const worldDeck: readonly Card[] = /* @__PURE__ */ entries.map(([card]) => card);

/** The background of a built-in card. It is looked up by the card's words, so a save need not carry it. */
export function backgroundOf({ event, topic }: Pick<Card, 'event' | 'topic'>): Background | undefined {
  return topic === undefined ? undefined : backgrounds.get(currentWording(event));
}
