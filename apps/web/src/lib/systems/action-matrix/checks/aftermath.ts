import {
  succeeds,
  type MatrixView,
  type Result,
  type Trace,
} from '@riposte/engine/systems/action-matrix';
import { counted, joined } from '$lib/ui/text.ts';

function inWords({ play, campaign }: MatrixView, trace: Trace): string | false | undefined {
  const name = play.characters[trace.character]?.name;
  if (!name) return undefined;
  switch (trace.kind) {
    case 'tally':
      return `${name} takes ${counted(trace.by, 'hit')}.`;
    case 'flag':
      return (
        trace.flag === 'out' &&
        `${name} ${trace.to ? (trace.to === 'down' ? 'is down' : 'is taken out') : 'gets up'}.`
      );
    case 'wound':
      return `${name} takes wound ${trace.number}.`;
    case 'healing':
      return `${name} is healed of wound ${trace.number}.`;
    case 'spell':
      return `${name} now knows the spell.`;
    case 'detail': {
      const entry = campaign.journal.find(({ id }) => id === trace.entry);
      return entry && `${entry.label}: ${entry.title}.`;
    }
  }
}

function progress({ aim, outcome }: Result): string | false {
  if (aim.kind !== 'craft') return false;
  if (outcome === 'failure') return 'The spell collapses.';
  const left = aim.steps.length - aim.done - (outcome === 'boon' ? 2 : 1);
  return left > 0 ? `${counted(left, 'step')} to go.` : 'The spell is complete.';
}

/** What has come of a roll so far. */
export function aftermath(view: MatrixView, result: Result): string {
  const isSave = ['withstand', 'dire', 'extraSave'].includes(result.aim.kind);
  const traces = result.traces.map((trace) => inWords(view, trace));
  return joined(
    [progress(result), isSave && succeeds(result.outcome) && 'No harm done.', ...traces],
    ' ',
  );
}
