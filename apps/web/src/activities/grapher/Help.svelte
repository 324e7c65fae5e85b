<script lang="ts"></script>

<p>
  Points fall at random in a rectangle. The share of them that lands below the graph, times the rectangle's area,
  estimates the integral. If the rectangle does not stand on the x axis, <code>yMin × width</code> is added.
</p>
<h3>Typing a function</h3>
<p>
  Write Python, such as <code>math.sqrt(4 - x**2)</code> or <code>x if x &lt; 1 else 2 - x</code>, or write as on paper:
  <code>3x^2</code>, <code>sin^2(x)</code>, <code>ln(x)</code>, <code>2π</code>. Bounds can be sums too, such as
  <code>2*pi</code>. Leave a y bound blank to have it found.
</p>
<h3>Reading the figures</h3>
<p>
  The 95% interval holds the true value in about 19 runs of 20. A hundred times the points gives a tenth of the error.
  Sobol points spread more evenly than random ones, so their error falls faster. The reference value comes from
  quadrature, which uses no chance.
</p>
<h3>Moving about</h3>
<p>
  Drag the rectangle, or one of its sides or corners. Drag outside it, or with <kbd>Shift</kbd>, to pan. The wheel or a
  pinch zooms. On the graph, the arrow keys pan, <kbd>+</kbd> and <kbd>-</kbd> zoom, and <kbd>0</kbd> fits the
  rectangle.
</p>
<p>
  On a phone, a finger that moves up or down scrolls the page. To drag that way too, turn on the button with four
  arrows.
</p>
