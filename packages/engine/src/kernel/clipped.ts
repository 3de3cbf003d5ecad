/** Cut at a word if there is one, and never inside an emoji. */
export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')}…`;
}
