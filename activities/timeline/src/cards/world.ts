import type { Card, Dated } from './card.ts';
import { arts } from './events/arts.ts';
import { buildings } from './events/buildings.ts';
import { inventions } from './events/inventions.ts';
import { journeys } from './events/journeys.ts';
import { rulers } from './events/rulers.ts';
import { science } from './events/science.ts';
import { society } from './events/society.ts';
import { sport } from './events/sport.ts';
import { wars } from './events/wars.ts';
import { type Topic, topicIds } from './topics.ts';

const events: Record<Topic, readonly Dated[]> = {
  rulers,
  wars,
  society,
  science,
  inventions,
  journeys,
  arts,
  buildings,
  sport,
};

/** The built-in events. sources.tsv names the page that each year was checked against. */
export const worldDeck: readonly Card[] = /* @__PURE__ */ topicIds.flatMap((topic) =>
  events[topic].map(([year, event]) => ({ event, year, topic })),
);
