import { mastermind } from '@tortile/codebreaker';
import { serveGame } from '../../kit/worker.ts';

serveGame(mastermind);
