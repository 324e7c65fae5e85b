/** Text without the Markdown fences that it was copied with. They become spaces, so every line and column stays. */
export function withoutFences(text: string): string {
  return text.replace(/^[ \t]*```[^`\n]*$/gm, (fence) => ' '.repeat(fence.length));
}
