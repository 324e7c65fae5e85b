<!-- A brief keeps its paragraphs, lists and indented lines. A long line that was only wrapped in its file runs on. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  const flowing = $derived(text.trim().replace(/(?<=^.{80,})\n(?=\p{L})/gmu, ' '));
</script>

<p dir="auto">{flowing}</p>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
