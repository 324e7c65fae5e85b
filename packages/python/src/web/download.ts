import { InputError } from '@tortile/core';
import { type PyodideFiles, pyodideSizes } from './files.ts';

/** How far a download has got. */
export interface DownloadProgress {
  readonly bytes: number;
  readonly total: number;
  /** Whether the connection has dropped, and is being tried again. */
  readonly isInterrupted: boolean;
}

/** How to download Pyodide. */
export interface DownloadOptions {
  readonly onProgress?: (progress: DownloadProgress) => void;
  /** Where the files are kept for use offline. */
  readonly cache?: Cache;
  /** The milliseconds to wait before each new try. Any progress starts them afresh. */
  readonly retries?: readonly number[];
}

/** A connection that brings nothing for this many milliseconds counts as dropped. */
const longestSilence = 20_000;
const usualRetries = [500, 1000, 2000, 4000, 4000, 4000, 8000, 8000, 8000, 8000, 8000, 8000];

interface Part {
  readonly url: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  length: number;
  isInterrupted: boolean;
}

/**
 * Fetches Pyodide from a folder. After a dropped connection it goes on from the byte that it had reached, by itself
 * for a minute, and then at the next call of `files`.
 */
export class PyodideDownload {
  readonly #parts: [name: string, part: Part][];
  readonly #options: DownloadOptions;

  /** `folder` is an absolute URL that ends with `/`. */
  constructor(folder: string | URL, options: DownloadOptions = {}) {
    this.#options = options;
    this.#parts = Object.entries(pyodideSizes).map(([name, size]) => [
      name,
      { url: new URL(name, folder).href, bytes: new Uint8Array(size), length: 0, isInterrupted: false },
    ]);
  }

  /** Call it again only after it has failed. */
  async files(): Promise<PyodideFiles> {
    const outcomes = await Promise.allSettled(this.#parts.map(([, part]) => this.#complete(part)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return Object.fromEntries<Uint8Array>(this.#parts.map(([name, { bytes }]) => [name, bytes])) as PyodideFiles;
  }

  async #complete(part: Part): Promise<void> {
    const { cache, retries = usualRetries } = this.#options;
    const kept = await cache
      ?.match(part.url)
      .then(async (response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (kept?.byteLength === part.bytes.length) {
      part.bytes.set(new Uint8Array(kept));
      part.length = kept.byteLength;
      return this.#report();
    }
    if (kept) await cache?.delete(part.url);
    for (let failures = 0, most = part.length; part.length < part.bytes.length;) {
      try {
        await this.#fetchRest(part);
      } catch (error) {
        if (error instanceof InputError) throw error;
        if (part.length > most) failures = 0;
        most = Math.max(most, part.length);
        if (failures === retries.length)
          throw new InputError(
            'Python could not be downloaded. It needs a connection once: check yours, and try again.',
          );
        part.isInterrupted = true;
        this.#report();
        await new Promise((resolve) => setTimeout(resolve, retries[failures++]));
      }
    }
    // With no room to keep it, Python still works on this visit.
    await cache?.put(part.url, new Response(part.bytes)).catch(() => undefined);
  }

  async #fetchRest(part: Part): Promise<void> {
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), longestSilence);
    const wrongFile = (): InputError => {
      part.length = 0;
      return new InputError(`this site does not have Python at ${part.url}. Ask its owner to upload all of its files.`);
    };
    try {
      const headers: HeadersInit = part.length > 0 ? { Range: `bytes=${part.length}-` } : {};
      const response = await fetch(part.url, { headers, signal: silence.signal });
      if (response.status >= 500 || response.status === 429) throw new Error('The server is busy.');
      if (!response.ok || !response.body || response.headers.get('Content-Type')?.includes('html')) throw wrongFile();
      if (response.status !== 206) part.length = 0;
      part.isInterrupted = false;
      const reader = response.body.getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        if (part.length + chunk.value.length > part.bytes.length) throw wrongFile();
        part.bytes.set(chunk.value, part.length);
        part.length += chunk.value.length;
        this.#report();
        clearTimeout(timer);
        timer = setTimeout(() => silence.abort(), longestSilence);
      }
      if (part.length < part.bytes.length) throw new Error('The file was cut short.');
    } finally {
      clearTimeout(timer);
    }
  }

  #report(): void {
    const parts = this.#parts.map(([, part]) => part);
    this.#options.onProgress?.({
      bytes: parts.reduce((sum, { length }) => sum + length, 0),
      total: parts.reduce((sum, { bytes }) => sum + bytes.length, 0),
      isInterrupted: parts.some(({ isInterrupted }) => isInterrupted),
    });
  }
}
