import { bagels } from '@tortile/codebreaker';
import { serveGame } from '../../kit/worker.ts';

serveGame(bagels);
