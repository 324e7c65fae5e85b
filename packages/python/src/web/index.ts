export { type DownloadOptions, type DownloadProgress, PyodideDownload } from './download.ts';
export { type PyodideFiles, pyodideSizes, pyodideVersion } from './files.ts';
export { sandboxPolicy } from './frame.ts';
export { webSandbox, type WebSandboxOptions } from './sandbox.ts';
