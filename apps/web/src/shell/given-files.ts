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
