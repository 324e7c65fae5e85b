const address = 'python-snapshot';
const header = 'Snapshot-Digest';

async function digestOf(bytes: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join();
}

/** The copy of Python's memory that an earlier visit made. A cache that fails only costs the time to make another. */
export class KeptSnapshot {
  readonly #cache: Cache | undefined;
  readonly #origins: string;

  /** `origins` is all that goes into a snapshot. */
  constructor(cache: Cache | undefined, origins: string) {
    this.#cache = cache;
    this.#origins = origins;
  }

  /** Undefined if there is none, or it is damaged, or was made of something else. */
  async read(): Promise<Uint8Array | undefined> {
    try {
      const response = await this.#cache?.match(address);
      if (!response) return undefined;
      const snapshot = new Uint8Array(await response.arrayBuffer());
      return response.headers.get(header) === (await this.#digestWith(snapshot)) ? snapshot : undefined;
    } catch {
      return undefined;
    }
  }

  async write(snapshot: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      await this.#cache?.put(
        address,
        new Response(snapshot, { headers: { [header]: await this.#digestWith(snapshot) } }),
      );
    } catch {
      // There is no room.
    }
  }

  async #digestWith(snapshot: BufferSource): Promise<string> {
    return (await Promise.all([new TextEncoder().encode(this.#origins), snapshot].map(digestOf))).join(' ');
  }
}
