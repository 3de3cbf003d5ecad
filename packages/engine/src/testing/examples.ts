import { readFileSync } from 'node:fs';

/** The sheets of a system's example encounter. */
export function exampleSheets(system: string): object[] {
  const file = new URL(`../../../../examples/encounter-${system}.json`, import.meta.url);
  return (JSON.parse(readFileSync(file, 'utf8')) as { sheets: object[] }).sheets;
}
