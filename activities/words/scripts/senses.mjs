// Which of WordNet's senses are not fit for a classroom.
import { entriesOf, isOffensive } from './offensive.mjs';

/** WordNet's usage domains: disparagement, ethnic slur and obscenity. */
const marked = /;u (?:06730109|06731706|07139048) n /;

const insulting =
  /\b(?:slurs?\)|ethnic slur|(?:offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|contemptuous|dismissive|coarse) (?:terms?|names?|words?|slang|reference))|\((?:[^)]* )?(?:offensive|obscene|vulgar|derogatory)\b|\b(?:mental(?:ly)?|intellectually) retard|\bretard(?:ation|ed) (?:in|more|suff)|subnormal intelligence/i;

/** Where a listed word is harmless in a meaning: sex as a class or an orientation, biology, names and plain uses. */
const harmless = [
  /\b(?:same|opposite|either|both|own|male|female|basis of|regardless of|being the|to the) sex(?:es)?\b(?! organ)/g,
  /\bsex (?:chromosome|cell|hormone|gland)s?\b|\banal (?:fins?|and dorsal)\b|\brape plants?\b/g,
  /\bsexual(?:ly)? (?:reproduc\w+|attract(?:ed|ion) to (?:\(.*\) )?(?:persons|members|both)|orientation|spores?|produced|phase|cells?)/g,
  /\(or sexual relations with\)|\b(?!Negro)[A-Z]\w+/g,
  /\b(?:horny|cock|butts?|ass(?:es)?|tits?|pricks?|dikes?|chinks?|p[iy]gmy|oriental|wantonly|cripple|retard(?:s|ing)?|spastic)\b/g,
  /\b(?:sperm|anus|rectum|rectal|excrement|feces|urination|defecation|castrated|gonads?)\b/g,
];

/** Those that none of the rules above can tell, by their part of speech and their place in its data file. */
const chosen = new Set(entriesOf('left-out-senses.txt').map((entry) => entry.split(':')[1]));

/** Whether a line of a data file, whose meaning is given without its examples, is a crude, sexual or insulting sense. */
export function isOffensiveSense(fields, meaning) {
  const [offset, , part] = fields.split(' ', 3);
  if (chosen.has(part + offset) || marked.test(fields) || insulting.test(meaning)) return true;
  const rest = harmless.reduce((text, pattern) => text.replace(pattern, ''), meaning);
  return (rest.toLowerCase().match(/[a-z]+/g) ?? []).some(isOffensive);
}
