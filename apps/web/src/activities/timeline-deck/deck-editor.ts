import { countOf, newSession, type Save, toSave } from '@tortile/engine';
import {
  checkCards,
  type Deck,
  timeline,
  timelineDeck,
  type TimelineDeckDocument,
  timelineLimits,
} from '@tortile/timeline';
import { Editor } from '../../kit/index.ts';

/** A new game of Timeline with a deck. */
export const gameOf = (deck: Deck): Save => toSave(newSession(timeline, { deck }, `${Math.random()}`));

/** The editor of a deck. Its first link is a game, since the editor shows every year. */
export class DeckEditor extends Editor<TimelineDeckDocument> {
  constructor() {
    super(timelineDeck, { progress: ({ rows }) => countOf(rows.length, 'card') });
  }

  override shareable(): ReturnType<Editor<TimelineDeckDocument>['shareable']> {
    const { title, rows } = this.document;
    const { cards, problems } = checkCards(rows);
    const toEdit = {
      name: 'The deck, to edit',
      stored: this.stored(),
      note: 'This opens the editor, which shows every year.',
    };
    if (cards.length < timelineLimits.fewestCards) return [toEdit];
    const leftOut = problems.length > 0 ? ` It leaves out ${countOf(problems.length, 'row')} still to be mended.` : '';
    const note = `This opens a game with your cards, and shows no year until its card is played.${leftOut}`;
    return [{ name: 'A game, to play', stored: gameOf({ title, cards }), note }, toEdit];
  }
}
