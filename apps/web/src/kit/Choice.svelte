<!-- One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    /** Captions by value, or `[value, caption]` pairs where the values are not strings. */
    choices: Readonly<Record<string, string>> | readonly (readonly [NoInfer<Value>, string])[];
    onchange?: (value: Value) => void;
  }

  let { label, value = $bindable(), choices, onchange }: Props = $props();
  const name = $props.id();
  const pairs = $derived((Array.isArray(choices) ? choices : Object.entries(choices)) as [Value, string][]);

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each pairs as [choice, caption] (choice)}
      <label><input type="radio" {name} checked={choice === value} onchange={() => choose(choice)} />{caption}</label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 4px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    flex: 1 1 auto;
    padding: 7px 5px;
    border-radius: 9px;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  input:focus-visible {
    outline-offset: 2px;
  }
</style>
