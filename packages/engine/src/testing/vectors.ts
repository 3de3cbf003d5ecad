import { readFileSync } from 'node:fs';

export function readVectors<Row>(name: string): Row[] {
  const lines = readFileSync(new URL(`../../vectors/${name}.jsonl`, import.meta.url), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

/** "3/8" as a number. */
export function fraction(text: string): number {
  const [numerator = NaN, denominator = 1] = text.split('/').map(Number);
  return numerator / denominator;
}

export interface OddsVector {
  question: { system: string };
  odds: Record<string, string>;
}
