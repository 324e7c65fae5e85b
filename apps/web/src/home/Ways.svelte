<!-- The three ways in. -->
<script lang="ts">
  const { onplay }: { onplay: () => void } = $props();
</script>

<nav aria-label="Ways in">
  <div class="card" style:--hue="var(--orange)">
    <h2>Play</h2>
    <p>For everyone<span>: puzzles and games, with a computer that shows its working.</span></p>
    <button type="button" onclick={onplay}>All the games</button>
    <a class="button" href="#/today">Daily games</a>
  </div>
  <div class="card" style:--hue="var(--teal)">
    <h2>Learn</h2>
    <p>For students<span>: write Python, watch it run, and find each fault before you hand in.</span></p>
    <a class="button" href="#/python">Write Python</a>
    <a class="button" href="#/check-my-work">Check my work</a>
  </div>
  <div class="card" style:--hue="var(--purple)">
    <h2>Teach</h2>
    <p>For teachers<span>: turn your answer into checks, and mark a class from its pictures.</span></p>
    <a class="button" href="#/set-an-assignment">Set an assignment</a>
    <a class="button" href="#/mark-a-class">Mark a class</a>
  </div>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 18px;
    margin-top: 16px;
  }

  div {
    display: grid;
    grid-template: auto 1fr auto / auto auto;
    gap: 4px 8px;
    border-color: color-mix(in srgb, var(--hue) 45%, var(--line));
    border-radius: 16px;
    background: color-mix(in srgb, var(--hue) 13%, var(--surface));
  }

  nav div h2 {
    margin: 0;
    font-size: var(--text-title);
  }

  h2,
  p {
    grid-column: 1 / -1;
  }

  p {
    margin-bottom: 8px;
    line-height: 1.3;
  }

  .button,
  button {
    padding: 0 6px;
    line-height: 1.1;
    text-align: center;
  }

  @media (max-width: 760px) {
    nav {
      gap: 8px;
      margin-top: 12px;
    }

    div {
      grid-template: auto auto 1fr 1fr / minmax(0, 1fr);
      gap: 0;
      padding: 10px 6px 8px;
      font-size: clamp(0.75rem, 3.6vw, var(--text-small));
      text-align: center;
    }

    nav div h2 {
      font-size: 1.375rem;
    }

    p {
      margin-bottom: 2px;
    }

    span {
      display: none;
    }

    .button,
    button {
      margin-top: 6px;
      padding: 0 2px;
    }
  }
</style>
