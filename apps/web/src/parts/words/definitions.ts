import { define, type Definition, type DefinitionsPage } from '@tortile/words';

const pages = new Map<string, Promise<DefinitionsPage>>();
let isStoringAll = false;

async function fetchPage(letter: string): Promise<Response> {
  const response = await fetch(`on-demand/wordnet-3.1-edition-2/${letter}.json`);
  if (!response.ok) throw new Error(`The definitions for "${letter}" did not load.`);
  return response;
}

function pageOf(letter: string): Promise<DefinitionsPage> {
  const page = pages.get(letter) ?? fetchPage(letter).then((response) => response.json() as Promise<DefinitionsPage>);
  pages.set(letter, page);
  page.catch(() => pages.delete(letter));
  return page;
}

/** The service worker keeps whatever is fetched, so after this every word can be looked up offline. */
async function storeAll(): Promise<void> {
  if (isStoringAll || !navigator.serviceWorker?.controller) return;
  isStoringAll = true;
  try {
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') await (await fetchPage(letter)).blob();
  } catch {
    isStoringAll = false;
  }
}

/** What a word means. Nothing is downloaded until the first call. */
export async function lookUp(word: string): Promise<Definition[]> {
  const definitions = await define(word, pageOf);
  void storeAll();
  return definitions;
}
