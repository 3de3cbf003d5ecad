type Fields = Record<string, unknown>;

interface Moment {
  /** The build of the page, since a form's fields may be others after an upgrade. */
  version: string;
  cast: string[];
}

/** A draft as it is stored: only what was changed. Lists, because JSON drops a field that is `undefined`. */
export interface Kept extends Moment {
  changes: { field: string; was?: unknown; is?: unknown }[];
}

export function keptOf(edits: object, seen: object, unkept: string[], now: Moment) {
  const changes = Object.entries(edits as Fields)
    .filter(([field]) => !unkept.includes(field) && !/password/i.test(field))
    .map(([field, is]) => ({ field, was: (seen as Fields)[field], is }));
  return changes.length ? { ...now, changes } : undefined;
}

/** The part of a stored draft that still means what its writer meant. */
export function fitting(kept: Kept | undefined, fresh: object, now: Moment) {
  const [edits, seen]: [Fields, Fields] = [{}, {}];
  const isGone = (value: unknown) =>
    typeof value === 'string' && kept?.cast.includes(value) && !now.cast.includes(value);

  for (const { field, was, is } of kept?.changes ?? []) {
    const current = (fresh as Fields)[field];
    const isText = typeof is === 'string' && typeof current === 'string';
    // "Health 3" was a change to 5, and says nothing now that it is 1.
    const isOvertaken = ['number', 'boolean'].includes(typeof is) && current !== was;
    if ((kept?.version !== now.version && !isText) || isOvertaken || isGone(is)) continue;
    edits[field] = Array.isArray(is) ? is.filter((item) => !isGone(item)) : is;
    // What has become the same since is no longer a change.
    seen[field] = JSON.stringify(is) === JSON.stringify(current) ? current : was;
  }
  return { edits, seen };
}
