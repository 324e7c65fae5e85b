import { dotsAndBoxes } from '@tortile/dots-and-boxes';
import { serveGame } from '../../kit/worker.ts';

serveGame(dotsAndBoxes);
