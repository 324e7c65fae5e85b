import { ticTacToe } from '@tortile/tic-tac-toe';
import { serveGame } from '../../kit/worker.ts';

serveGame(ticTacToe);
