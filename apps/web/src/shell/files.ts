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
