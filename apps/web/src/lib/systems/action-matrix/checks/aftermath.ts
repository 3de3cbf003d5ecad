import { say, sheetOrRemoved, type Effect, type LedgerEntry } from '@riposte/engine';
import { stepsLeft, succeeds } from '@riposte/engine/systems/action-matrix';
import type { MatrixResult, MatrixView } from '@riposte/engine/systems/action-matrix';
import { counted, joined } from '$lib/ui/text.ts';

function inWords({ field, by = 0, to, adds, at = 0 }: Effect): string | undefined {
  if (field === 'hits') return `takes ${counted(by, 'hit')}`;
  if (field === 'out') return to ? (to === 'down' ? 'is down' : 'is taken out') : 'gets up';
  // A wound marks as many cells as its number.
  if (field === 'wounds')
    return Array.isArray(adds) ? `takes wound ${adds.length}` : `is healed of wound ${at + 1}`;
  return field === 'kit' ? 'now knows the spell' : undefined;
}

function progress({ aim, outcome }: MatrixResult): string | false {
  if (aim.kind !== 'craft') return false;
  if (outcome === 'failure') return 'The spell collapses.';
  const left = stepsLeft(aim, outcome);
  return left > 0 ? `${counted(left, 'step')} to go.` : 'The spell is complete.';
}

/** What has come of a roll so far. */
export function aftermath(
  { play, campaign, setup }: MatrixView,
  result: LedgerEntry<MatrixResult>,
) {
  const isSave = ['withstand', 'dire', 'extraSave'].includes(result.aim.kind);
  const effects = result.effects.map((effect) => {
    const name = sheetOrRemoved(play, effect.character)?.name;
    return (
      name && !effect.isCost && inWords(effect) && `${name} ${say(setup, inWords(effect) ?? '')}.`
    );
  });
  const details = campaign.journal
    .filter(({ id }) => result.details.includes(id))
    .map(({ label, title }) => `${label}: ${title}.`);
  const isUnharmed = isSave && succeeds(result.outcome);
  return joined(
    [say(setup, progress(result) || ''), isUnharmed && 'No harm done.', ...effects, ...details],
    ' ',
  );
}
