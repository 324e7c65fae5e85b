<script lang="ts">
  import { qubic } from '@tortile/tic-tac-toe';
  import { Game } from '../../kit/index.ts';
  import LinesPage from '../../parts/lines/LinesPage.svelte';

  const game = new Game(qubic, {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  });
  const strengths = {
    easy: 'Wins and blocks, but makes no plans.',
    medium: 'Makes forks, and stops yours.',
    hard: 'Finds long chains of threats that you have to answer.',
  };
</script>

<LinesPage {game} {strengths} overlay="Threats">
  <p>
    The four layers make a cube. Take turns to mark a cell. Four in a straight line wins: within one layer, or with one
    cell in each layer, straight down or on a slant. There are 76 lines.
  </p>
  <p>
    Click or tap a cell, or use the arrow keys, <kbd>Page Up</kbd>, <kbd>Page Down</kbd> and <kbd>Enter</kbd>. Pointing
    at a cell tints the lines through it that are still open.
  </p>
  <p>
    Start in the eight corners and the eight inner cells, which are on seven lines each. Three in a line forces a block,
    so look for a chain of such threats that ends in a <strong>fork</strong>: two at once.
  </p>
  <p><strong>Threats</strong> (<kbd>V</kbd>) marks the cells where either side would win or fork.</p>
  <p>The computer gives a reason for each move. On Hard it searches for chains of threats, both its own and yours.</p>
</LinesPage>
