import { battleshipArena } from '@tortile/battleship';
import type { Arena } from '@tortile/engine';

export { battleshipContest as contest } from '@tortile/battleship';

export const arena: Arena = battleshipArena();
