import { minesweeper } from '@tortile/minesweeper';
import { serveGame } from '../../kit/worker.ts';

serveGame(minesweeper);
