import type { Sandbox } from '@tortile/python';
import { type DownloadProgress, PyodideDownload, pyodideVersion, webSandbox } from '@tortile/python/web';

/** The app's one Python. Nothing is downloaded until a page asks for it. */
class PythonLoader {
  phase: 'idle' | 'downloading' | 'starting' | 'ready' = $state('idle');
  progress: DownloadProgress | undefined = $state.raw();
  private download: PyodideDownload | undefined;
  private loading: Promise<Sandbox> | undefined;

  /** Resolves when Python is ready. After a failure, the next call tries again. Pages share it, so never close it. */
  sandbox(): Promise<Sandbox> {
    return (this.loading ??= this.load().catch((error: unknown) => {
      this.loading = undefined;
      this.phase = 'idle';
      throw error;
    }));
  }

  /** Starts to load, for someone who is about to need it. A failure shows only when they do. */
  prepare(): void {
    this.sandbox().catch(() => undefined);
  }

  private async load(): Promise<Sandbox> {
    this.phase = 'downloading';
    const cache = await openCache();
    this.download ??= new PyodideDownload(new URL(`python/${pyodideVersion}/`, document.baseURI), {
      cache,
      onProgress: (progress) => (this.progress = progress),
    });
    const sandbox = webSandbox(await this.download.files(), { cache });
    this.download = undefined;
    this.phase = 'starting';
    await sandbox.ready().catch((error: unknown) => {
      sandbox.close();
      throw error;
    });
    this.phase = 'ready';
    return sandbox;
  }
}

/**
 * The service worker's cache of what is fetched on demand. On a first visit the worker may not be running yet, so the
 * page fills the cache itself. There is none on plain http, or in some private windows.
 */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open('tortile-on-demand');
  } catch {
    return undefined;
  }
}

export const python: PythonLoader = new PythonLoader();
