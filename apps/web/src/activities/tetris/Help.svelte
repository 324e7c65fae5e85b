<script lang="ts">
  import { type Handling, keyNames, type KeyRole, keyText } from '@tortile/tetris';

  const { handling }: { handling: Handling } = $props();
  const touches: Readonly<Partial<Record<KeyRole, string>>> = {
    left: 'Drag left',
    right: 'Drag right',
    down: 'Drag down',
    turn: 'Tap',
    turnBack: 'Tap on the left',
    drop: 'Flick down',
    hold: 'Flick up',
  };
</script>

<p>Steer each piece as it falls. A full row clears, and the game ends when the pieces reach the top.</p>
<p>
  <strong>Marathon, Endless, Sprint and Ultra</strong> deal all seven pieces before any repeats. Hold keeps one piece
  for later. Score more by clearing four rows at once, by turning a T into a tight gap, or by clearing with piece after
  piece.
</p>
<p>
  <strong>Classic</strong> deals at random and has no hold or half turn. Rows cleared together score their count
  squared.
</p>
<table>
  <thead>
    <tr>
      <th>To</th>
      <th>Keys</th>
      <th>Touch</th>
    </tr>
  </thead>
  <tbody>
    {#each Object.keys(keyNames) as KeyRole[] as role (role)}
      <tr>
        <td>{keyNames[role]}</td>
        <td>
          <span class="row">
            {#each handling.keys[role] as key (key)}<kbd>{keyText(key)}</kbd>{/each}
          </span>
        </td>
        <td>{touches[role]}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p>Change the keys, and how fast they repeat, in the menu.</p>
<p>
  The computer tries every landing, and likes a low, even stack with no gaps. <strong>Hint</strong> outlines its choice,
  and in <strong>New game</strong> you can watch it play.
</p>
