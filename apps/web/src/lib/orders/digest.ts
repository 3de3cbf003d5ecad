import type { Passage, StoryLine } from '@riposte/engine';

/**
 * The story in brief, for the player of `names`. Each commit's results are one entry without their
 * sums, led by the action that began it and by what the player's orders did. An action that
 * has its dice is settled already, so it begins an entry.
 */
export function digestOf(passages: Passage[], names: string[]): StoryLine[] {
  const digest: StoryLine[] = [];
  let unsettled: StoryLine[] = [];
  for (const { lines } of passages) {
    let entry: StoryLine | undefined;
    for (const line of lines) {
      const { kind, concerns, dice, isTalk, text } = line;
      const isRolled = kind === 'action' && dice;
      if (isTalk) digest.push(line);
      else if (kind === 'result' && entry) entry.text += ` ${text}`;
      else if (kind === 'result' || isRolled) {
        const action = unsettled.find((one) => one.kind === 'action');
        const told = unsettled.filter((one) => one === action || one.concerns);
        const leads = told.map((one) => one.text.replace(/\.$/, ''));
        if (isRolled && line.lead) leads.push(line.lead);
        // An action's words do not say whose they are, so its face goes with them.
        const who = (!isRolled && action?.who) || line.who;
        digest.push((entry = { ...line, who, dice: undefined, lead: leads.join(' · ') }));
        unsettled = [];
      } else if (kind === 'action' || concerns?.some((name) => names.includes(name)))
        unsettled.push(line);
      else if (!concerns && !(kind === 'note' && dice)) digest.push(line);
    }
  }
  return [...digest, ...unsettled];
}
