<script lang="ts">
  import { englishLicence } from '@tortile/words/english';
</script>

<p class="muted small">
  The English list has British and American spellings, and no names or slurs. A crude word scores, but is never listed,
  hinted or defined. The list is made from the Letterpress list, as packaged by Sindre Sorhus, and from Kevin Atkinson’s
  SCOWL. Under New game you can use your own list: a text file with one word on each line, which may have a count, a
  definition or Hunspell’s flags beside it. Games on your own list set no records.
</p>
<p class="muted small">
  Definitions are from WordNet 3.1, copyright 2011 by Princeton University, under
  <a href="wordnet-licence.txt" target="_blank" rel="noreferrer">its licence</a>.
</p>
<details class="muted small">
  <summary>The English list’s licences</summary>
  <pre>{englishLicence}</pre>
</details>

<style>
  pre {
    font: inherit;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
