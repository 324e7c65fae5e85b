import { isEmbedded } from '../shell/embedding.ts';
import { isListed, isWorkedOn, unsaved } from './entries.ts';
import type { Entry } from './types.ts';

/** A game in a frame holds up no one's page. */
function matters(entry: Entry): boolean {
  return isEmbedded ? entry.stage === 'document' && isWorkedOn(entry) : isListed(entry);
}

/** Has the browser ask before the tab closes on work that storage has refused. */
export function askBeforeLosingWork(): void {
  addEventListener('beforeunload', (event) => {
    if ([...unsaved.values()].some(({ hasFailed, entry }) => hasFailed && matters(entry))) event.preventDefault();
  });
}
