<script lang="ts">
  import { withCommas } from '@tortile/engine';
  import { libraryOf, studioLimits, turtleGuides } from '@tortile/python-studio';

  const { functions, methods } = libraryOf('import tkinter');
  const tables = {
    "Turtle's functions": [...turtleGuides.values()],
    "Tkinter's widgets and methods": [...functions.values(), ...methods.values()],
  };
</script>

<p>
  This is real Python, with <code>turtle</code>, <code>tkinter</code> and the standard library. It runs on this device,
  where it can reach nothing but its own files, and only when you press <b>Run</b>. <b>Programs</b> has examples to
  start from.
</p>
<ul>
  <li>
    Step or drag the slider either way, to see the picture, variables and calls at any of the first
    {withCommas(studioLimits.steps)} steps.
  </li>
  <li>Click a line's number, or press <kbd>F9</kbd>, to set a breakpoint. A run pauses there in both directions.</li>
  <li>
    While it is paused, click a stroke, a shape or a widget to go to the line and the moment that made it. Point at a
    line to see what it made.
  </li>
  <li>While a program runs, keys and clicks go to its windows. A game's keys are also buttons underneath.</li>
  <li>Drop <code>.py</code> files on the page to open them, together with any modules and pictures that they use.</li>
  <li>For an assignment, open your teacher’s link, or choose one under <a href="#/check-my-work">Check my work</a>.</li>
  <li>
    <code>random</code> differs from run to run. To repeat the last run's numbers, switch on the die beside the name.
  </li>
  <li>
    <kbd>F8</kbd> or <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs and pauses, and <kbd>F10</kbd> steps; add <kbd>Shift</kbd> to
    go backwards. <kbd>Ctrl</kbd> <kbd>Space</kbd> lists what can be typed. <kbd>Tab</kbd> indents at the start of a
    line; to leave the editor from there, press <kbd>Esc</kbd> first.
  </li>
</ul>
{#each Object.entries(tables) as [title, guides] (title)}
  <h3>{title}</h3>
  <table class="small">
    <tbody>
      {#each
        guides.filter(({ does }, at) => does !== guides[at - 1]?.does).slice(0, 40) as { name, takes, does } (name)
      }
        <tr>
          <td>
            <code><b>{name}</b>({takes})</code>
          </td>
          <td>{does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/each}
