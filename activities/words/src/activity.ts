// This is the only module that draws in the bundled list, so a bundler leaves the list out of code that does not use it.
import type { Activity } from '@tortile/engine/rules';
import type { BoggleParts } from './boggle/types.ts';
import { boggleWith } from './boggle/activity.ts';
import { english } from './english.ts';
import type { ScrabbleParts } from './scrabble/types.ts';
import { scrabbleWith } from './scrabble/activity.ts';

/** Boggle, with the bundled English list. */
export const boggle: Activity<BoggleParts> = boggleWith(english);

/** Racks to find the best word in, with the bundled English list. */
export const scrabble: Activity<ScrabbleParts> = scrabbleWith(english);
