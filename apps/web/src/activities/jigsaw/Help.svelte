<script lang="ts"></script>

<p>
  Drag a piece to its neighbour, and they snap together. At its true place on the board it clicks and stays. Drag the
  bare table to look around, and use the wheel or a pinch to zoom. With rotation on, click or tap a piece to turn it.
</p>
<p>
  <strong>Tray</strong> keeps pieces at the size of a finger. Swipe along it, and drag a piece up. Hold the piece still
  over the board to zoom in there. Press <strong>+</strong> or <strong>Collect</strong>, and each piece that you tap
  goes to that tray.
</p>
<p>
  <strong>Edges</strong> hides the inner pieces until the frame is done. <strong>Select</strong>, or <kbd>Shift</kbd>,
  lets you drag a box around many pieces. <strong>Gather</strong> makes a pile of those, or else tidies all the loose
  ones. <strong>Sort</strong> goes by colour or by shape, and names the trays. <strong>Picture</strong> can be dragged
  and magnified.
</p>
<h3>By keyboard</h3>
<p>
  The arrow keys choose a piece, and <kbd>,</kbd> and <kbd>.</kbd> go through them all. <kbd>Enter</kbd> lifts it, the
  arrows carry it (further with <kbd>Shift</kbd>), and <kbd>Enter</kbd> puts it down. <kbd>Esc</kbd> puts it back.
</p>
<p>
  <kbd>T</kbd> to the tray and back · <kbd>[</kbd> <kbd>]</kbd> other trays · <kbd>N</kbd> new tray · <kbd>1</kbd> to
  <kbd>6</kbd> send to a tray · <kbd>R</kbd> turn · <kbd>X</kbd> select · <kbd>E</kbd> edges · <kbd>G</kbd> gather ·
  <kbd>I</kbd> ghost · <kbd>V</kbd> picture · <kbd>W A S D</kbd> pan · <kbd>+</kbd> <kbd>-</kbd> zoom ·
  <kbd>0</kbd> show everything · <kbd>P</kbd> pause
</p>
