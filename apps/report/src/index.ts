export { default as Checks } from './Checks.svelte';
export { default as Report } from './Report.svelte';
