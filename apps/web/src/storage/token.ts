/** Text that no other call gives: for a key, a revision, or the seed of a new game. */
export function freshToken(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
