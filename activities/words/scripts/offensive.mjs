// Reads the lists of offensive words. Their format is at the top of crude.txt.
import { readFileSync } from 'node:fs';

const rot13 = (text) =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)));

/** The words of a list beside this script, without its comments. */
export const entriesOf = (name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8')
    .replace(/#.*/g, '')
    .trim()
    .split(/\s+/);

function formsOf(entry) {
  const word = entry.replace('+', '');
  const forms = [word, /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`];
  const add = (stem, ...endings) => forms.push(...endings.map((ending) => stem + ending));
  if (word.endsWith('o')) add(word, 'es');
  if (word.endsWith('y')) add(word.slice(0, -1), 'ies', 'ier', 'iest', 'ily', 'iness', 'inesses');
  if (entry.endsWith('+')) {
    const stems = word.endsWith('e') ? [word.slice(0, -1)] : [word, word + word.at(-1)];
    for (const stem of stems) add(stem, 'ed', 'ing', 'ings');
  }
  return forms;
}

function matcherOf(entries) {
  const words = new Set(entries.filter((entry) => !entry.includes('*')).flatMap(formsOf));
  const patterns = entries.filter((entry) => entry.includes('*')).map((entry) => entry.replaceAll('*', '.*'));
  const pattern = new RegExp(`^(?:${patterns.join('|')})$`);
  return (word) => words.has(word) || pattern.test(word);
}

function listOf(name) {
  const entries = entriesOf(name).map(rot13);
  const isListed = matcherOf(entries.filter((entry) => !entry.startsWith('-')));
  const isSpared = matcherOf(entries.filter((entry) => entry.startsWith('-')).map((entry) => entry.slice(1)));
  return (word) => isListed(word) && !isSpared(word);
}

/** Whether a word is a slur or an obscenity, which the bundled list does not have. */
export const isLeftOut = listOf('left-out.txt');

/** Whether a word scores, but is never listed, hinted or defined. */
export const isCrude = listOf('crude.txt');

export const isOffensive = (word) => isCrude(word) || isLeftOut(word);
