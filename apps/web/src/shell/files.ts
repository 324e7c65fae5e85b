import { fileName } from '@tortile/read/escape';

/** Hands a file to the browser to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.download = fileName(name);
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Lets the person choose one file. `accept` is as in `<input type="file">`. Apple's phones and tablets grey out the files
 * of an extension that they do not know, so there only a filter for pictures is used.
 */
export async function chooseFile(accept: string): Promise<File | undefined> {
  return (await chooseFiles(accept, false))[0];
}

/** Lets the person choose any number of files. */
export function chooseFiles(accept: string = '', multiple: boolean = true): Promise<File[]> {
  const isAppleTouch = /iP(hone|ad)|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const filter = isAppleTouch && accept !== 'image/*' ? '' : accept;
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: filter,
    multiple,
    hidden: true,
  });
  // iOS can forget an input that is not in the document, and then never gives its file.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.click();
  });
}

const fileTakers = new Set<(file: File, all: readonly File[]) => void>();

/** Hands the page a file, as if it had been dropped there. */
export function giveFile(file: File): void {
  [...fileTakers].at(-1)?.(file, [file]);
}

/** Calls back with a file that is dropped or pasted anywhere on the page, and all that came with it. Returns a cleanup function. */
export function onFileGiven(take: (file: File, all: readonly File[]) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data?.files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    take(data.files[0], [...data.files]);
  };
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    options,
  );
  addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
  // A spreadsheet copies its cells both as text and as a picture, and the text is what is meant.
  addEventListener(
    'paste',
    (event) => !event.clipboardData?.getData('text/plain').includes('\t') && receive(event, event.clipboardData),
    options,
  );
  fileTakers.add(take);
  return () => {
    listening.abort();
    fileTakers.delete(take);
  };
}
