<script lang="ts">
  const words = [
    ['move 50, back 50', 'Go forward or back.'],
    ['left 90, right 90', 'Turn, in degrees.'],
    ['color sea green', 'Any Tk name, #3a7, rgb 255 128 0, hsl 200 80 50, or none.'],
    ['width 2, penup, pendown', 'Change the pen.'],
    ['arc 50 180', 'Follow a circle: its radius, then degrees.'],
    ['goto 10 -5, home, setheading 90', 'Go to a point, or face a direction.'],
    ['fill gold … end', 'Fill the shape that the lines between trace.'],
    ['dot 20, label "Hi", fontsize 24', 'Draw a disc, or write.'],
    ['background black, hide', 'Colour the paper; hide the tortoise.'],
    ['set size 10 * 3', 'Give a variable a value.'],
    ['repeat 4 as i … end', 'Repeat. "as i" counts from 1, and can be left out.'],
    ['while size < 99 … end', 'Repeat while a test holds.'],
    ['if size > 5 … else … end', 'Choose. Tests use == != < <= > >= and, or, not.'],
    ['to box w h … end', 'Define a procedure, and call it: box 10 (size / 2). "stop" leaves it.'],
    ['random 1 6, sqrt 2, sin 30', 'Also cos, tan, abs, round, floor, min, max, pi, xcor, ycor and heading.'],
  ];
</script>

<p>Write one command on each line, and the picture follows. <b>Programs</b> has examples to start from.</p>
<ul>
  <li>
    <b>Run</b> replays the program. Step or drag the slider either way to see the variables and calls at any step.
  </li>
  <li>Click a line's number, or press <kbd>F9</kbd>, to set a breakpoint. A run pauses there in both directions.</li>
  <li>Point at a stroke to see the line that drew it, or at a line to see its strokes.</li>
  <li>
    Drag, scroll or pinch to move the picture. With the focus on it, use the arrows, <kbd>+</kbd>, <kbd>-</kbd> and
    <kbd>0</kbd>.
  </li>
  <li>
    <kbd>F8</kbd> or <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs and pauses, and <kbd>F10</kbd> steps; add <kbd>Shift</kbd> to
    go backwards. <kbd>Ctrl</kbd> <kbd>Space</kbd> lists what can be typed.
  </li>
</ul>
<h3>The language</h3>
<table class="small">
  <tbody>
    {#each words as [written, does] (written)}
      <tr>
        <td><code>{written}</code></td>
        <td>{does}</td>
      </tr>
    {/each}
  </tbody>
</table>
