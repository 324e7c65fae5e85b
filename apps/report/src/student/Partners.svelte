<script lang="ts">
  import { type ClassStudent, type Member, memberOf } from '@tortile/marking';
  import { everyone, narrow } from '../class/filters.ts';
  import { useDesk } from '../desk.svelte.ts';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  let search = $state('');
  let number = $state('');
  const isFree = (other: ClassStudent): boolean =>
    other.key !== student.key &&
    !other.versions.some(({ id }) => student.members.some(({ version }) => version === id));
  const matches = $derived(search.trim() ? narrow(desk.state.students, { ...everyone, search }).filter(isFree) : []);

  const keep = (value: readonly Member[]): void => desk.decide({ kind: 'members', student: student.key, value });

  function add(member: Member): void {
    keep([...student.members, member]);
    search = number = '';
  }
</script>

{#each student.members as member, index (index)}
  <div class="member">
    <span>{member.name} <small>{member.number}</small></span>
    <button type="button" class="compact" onclick={() => keep(student.members.toSpliced(index, 1))}>
      Remove<span class="spoken">{member.name}</span>
    </button>
  </div>
{/each}
<label class="field">
  <span>Add a partner, who gets these marks</span>
  <input dir="auto" autocomplete="off" placeholder="Name or number" bind:value={search} />
</label>
{#each matches.slice(0, 5) as other (other.key)}
  <button type="button" class="compact" onclick={() => add(memberOf(other))}>
    Add {other.marked.name} <small>{other.marked.number}</small>
  </button>
{/each}
{#if search.trim() && matches.length === 0}
  <p class="muted small">They are not in the download. Their number finds their row in a gradebook.</p>
  <div class="member">
    <input aria-label="Their number" placeholder="Their number" bind:value={number} />
    <button type="button" onclick={() => add({ name: search.trim(), number: number.trim() || null })}>Add</button>
  </div>
{/if}

<style>
  .member {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }
</style>
