<script lang="ts">
  interface Props {
    label: string;
    accept: string;
    multiple?: boolean;
    onchoose(files: File[]): void;
  }

  const { label, accept, multiple = false, onchoose }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) onchoose(files);
  }
</script>

<button type="button" onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" hidden {accept} {multiple} {onchange} />
