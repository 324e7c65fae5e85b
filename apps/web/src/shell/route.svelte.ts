import { isEmbedded } from './embedding.ts';

/** Something to open on a page. */
export type Arrival =
  /** The packed part of a link. */
  | { readonly link: string }
  /** A save or a document, as parsed JSON. */
  | { readonly json: unknown }
  /** The key of an entry in the library. */
  | { readonly entry: string }
  /** The day of a daily game, as YYYY-MM-DD. */
  | { readonly day: string }
  /** A file for the page's own reader. */
  | { readonly file: File };

/** The page on show. An address is `#/ID`, with `/LINK`, `?entry=KEY` or `?day=DAY` after it for something to open. */
class Route {
  id: string = $state('');
  arrival: Arrival | undefined = $state.raw();

  constructor() {
    this.follow();
    // Unlike "hashchange", this also comes on going back to another entry of the same page.
    addEventListener('popstate', () => this.follow());
  }

  /** Goes to a page, with a save or a document for it to open. */
  open(id: string, json: unknown): void {
    this.go(id, { json });
  }

  go(id: string, arrival?: Arrival): void {
    if (id !== this.id) history.pushState(null, '', `#/${id}`);
    this.id = id;
    this.arrival = arrival;
  }

  /** Hands over what has arrived, once. */
  takeArrival(): Arrival | undefined {
    const { arrival } = this;
    if (arrival) this.arrival = undefined;
    return arrival;
  }

  /**
   * Takes a link out of the address, and notes the open entry in the tab's history, for a reload to go on with. A frame
   * keeps its link, as it may have no storage.
   */
  showEntry(id: string, entry: string | undefined): void {
    if (id === this.id && !isEmbedded) history.replaceState({ entry }, '', `#/${id}`);
  }

  private follow(): void {
    const [, id = '', query, link] = /^#\/?([^/?]*)(?:\?(.*)|\/?(.*))$/s.exec(location.hash) ?? [];
    const asked = new URLSearchParams(query);
    const day = asked.get('day');
    const entry: string | undefined = asked.get('entry') ?? history.state?.entry;
    this.id = id;
    this.arrival = link ? { link } : day ? { day } : entry ? { entry } : undefined;
  }
}

export const route: Route = new Route();
