export { fileName, fileNames } from './file-name.ts';
export { escapeHtml, jsonInHtml } from './html.ts';
export { terminalLine, terminalText } from './terminal.ts';
