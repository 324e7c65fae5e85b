import * as v from 'valibot';
import { Remembered } from '../storage/remembered.svelte.ts';

const mostDeals = 400;

/** The names of the latest deals of one game that were played in this browser. */
export class PlayedDeals {
  private readonly stored: Remembered<readonly string[]>;

  constructor(id: string) {
    this.stored = new Remembered(`played:${id}`, (stored = []) => v.parse(v.array(v.string()), stored));
  }

  has(deal: string): boolean {
    return this.stored.value.includes(deal);
  }

  add(deal: string): void {
    if (!this.has(deal)) this.stored.value = [...this.stored.value, deal].slice(-mostDeals);
  }
}
