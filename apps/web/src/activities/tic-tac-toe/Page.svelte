<script lang="ts">
  import { ticTacToe } from '@tortile/tic-tac-toe';
  import { Game } from '../../kit/index.ts';
  import LinesPage from '../../parts/lines/LinesPage.svelte';

  const game = new Game(ticTacToe, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  });
  const strengths = {
    easy: 'Takes a win if it sees one, and otherwise plays at random.',
    medium: 'Wins and blocks, but can be caught by a fork.',
    hard: 'Plays perfectly. A draw is the best that you can get.',
  };
</script>

<LinesPage {game} {strengths} overlay="Outcomes">
  <p>Take turns to mark a square. Three in a row, a column or a diagonal wins. X starts.</p>
  <p>Click or tap a square, or move to it with the arrow keys and press <kbd>Enter</kbd>.</p>
  <p>To win, make a <strong>fork</strong>: two threats at once, of which only one can be blocked.</p>
  <p>
    <strong>Outcomes</strong> (<kbd>V</kbd>) shows whether each square wins, draws or loses if both sides then play
    perfectly. After a game, <strong>Review</strong> finds the move that decided it.
  </p>
  <p>The computer gives a reason for each move. On Hard it has worked out every game, and never loses.</p>
</LinesPage>
