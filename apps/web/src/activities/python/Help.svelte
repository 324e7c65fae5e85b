<script lang="ts">
  import { withCommas } from '@tortile/engine';
  import { studioLimits, turtleGuides } from '@tortile/python-studio';

  const guides = [...turtleGuides.values()].filter(({ does }, at, all) => does !== all[at - 1]?.does).slice(0, 40);
</script>

<p>
  This is real Python, with <code>turtle</code> and the standard library. It runs on this device, where it can reach
  nothing but its own files, and only when you press <b>Run</b>. <b>Programs</b> has examples to start from.
</p>
<ul>
  <li>
    Step or drag the slider either way, to see the picture, variables and calls at any of the first {withCommas(
      studioLimits.steps,
    )} steps.
  </li>
  <li>Click a line's number, or press <kbd>F9</kbd>, to set a breakpoint. A run pauses there in both directions.</li>
  <li>Click a stroke to go to the line and the moment that drew it. Point at a line to see its strokes.</li>
  <li>While a game runs, its keys and clicks go to the picture. Its keys are also buttons underneath.</li>
  <li>Drop <code>.py</code> files on the page to open them, together with any modules and pictures that they use.</li>
  <li><code>random</code> gives the same numbers in each run, until you switch on the die beside the name.</li>
  <li>
    <kbd>F8</kbd> or <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs and pauses, and <kbd>F10</kbd> steps; add <kbd>Shift</kbd> to
    go backwards. <kbd>Ctrl</kbd> <kbd>Space</kbd> lists what can be typed. <kbd>Tab</kbd> indents at the start of a
    line; to leave the editor from there, press <kbd>Esc</kbd> first.
  </li>
</ul>
<h3>Turtle's functions</h3>
<table class="small">
  <tbody>
    {#each guides as { name, takes, does } (name)}
      <tr><td><code><b>{name}</b>({takes})</code></td><td>{does}</td></tr>
    {/each}
  </tbody>
</table>
