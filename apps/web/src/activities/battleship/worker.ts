import { battleship } from '@tortile/battleship';
import { serveGame } from '../../kit/worker.ts';

serveGame(battleship);
