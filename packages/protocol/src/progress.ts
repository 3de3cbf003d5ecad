/** Accept this from an import or a copy to get a line of JSON for each step, and then the report or an error. */
export const JSON_LINES = 'application/x-ndjson';

export interface Progress {
  step: 'moves' | 'notes' | 'pictures';
  done: number;
  total: number;
}
