import { qubic } from '@tortile/tic-tac-toe';
import { serveGame } from '../../kit/worker.ts';

serveGame(qubic);
