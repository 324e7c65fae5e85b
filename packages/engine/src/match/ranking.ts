import type { Parts } from '../activity.ts';
import { hashText } from '../hash.ts';
import { moveCount, type Session } from '../session.ts';

/** The names of the deals that have been played. A `Set` will do. */
export interface PlayedDeals {
  has(deal: string): boolean;
  add(deal: string): unknown;
}

/** A short name for a deal, the same wherever it was dealt. */
function nameOfDeal(setup: unknown): string {
  const json = JSON.stringify(setup ?? null);
  return hashText(json).toString(36) + hashText(json, 1).toString(36);
}

/** Whether a game is the person's own first try at its deal. */
export class Ranking {
  isUnranked: boolean = false;
  private readonly played: PlayedDeals;
  private isNoted: boolean = false;

  constructor(played: PlayedDeals = new Set()) {
    this.played = played;
  }

  /** Unless it is already known, a game is unranked if it comes with moves, or its deal has been played. */
  begin(session: Session<Parts>, isUnranked: boolean | undefined): void {
    this.isUnranked = isUnranked ?? (moveCount(session) > 0 || this.played.has(nameOfDeal(session.setup)));
    this.isNoted = false;
  }

  notePlay({ setup }: Session<Parts>): void {
    if (!this.isNoted) this.played.add(nameOfDeal(setup));
    this.isNoted = true;
  }
}
