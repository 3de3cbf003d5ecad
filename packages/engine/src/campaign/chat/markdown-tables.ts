/** Short rows are filled out, so a few hundred letters could otherwise make a million cells. */
const MOST_CELLS = 5000;

/** Whether text is read with Markdown's tables, on the screen and in the export alike. */
export function hasTable(text: string): boolean {
  if (!text.includes('|')) return false;
  const lines = text.split('\n');
  const rules = lines.filter((line) => /^[\s>|:-]+$/.test(line) && line.includes('-'));
  const columns = Math.max(0, ...rules.map((rule) => rule.match(/-+/g)?.length ?? 0));
  return columns > 0 && columns * lines.length <= MOST_CELLS;
}
