<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { attempt, Button } from '../../kit/index.ts';
  import { makeJigsaw } from '../make-jigsaw.ts';
  import { jigsawPiece } from './icons.ts';

  const { name, picture, disabled }: { name: string; picture: () => Scene; disabled: boolean } = $props();
  const make = (): Promise<void> => makeJigsaw(picture(), name.trim() || 'My drawing');
</script>

<span>
  <Button
    icon={jigsawPiece}
    label="Make a jigsaw"
    title="Make a jigsaw"
    quiet
    {disabled}
    onclick={() => attempt(make)}
  />
</span>

<style>
  span {
    white-space: nowrap;
  }

  @media (max-width: 1000px) {
    span :global(button) {
      gap: 0;
      width: 40px;
      padding: 0;
      font-size: 0;
    }
  }
</style>
