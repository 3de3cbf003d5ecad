// C21: the narrator gives several characters one order, and each follows it on their own turn.
import { requireCharacter } from '#campaign';
import { refuse, withoutKey, type CharacterId } from '#kernel';
import { deciderOf } from '../autopilot/pilots.ts';
import type { Character } from '../character/character.ts';
import { BARE_HANDS, weaponsOf } from '../character/weapons.ts';
import { command } from '../define-command.ts';
import type { Intent } from '../events.ts';
import { contestInPlay } from '../fight/parties.ts';
import { runningContest } from '../fight/queries.ts';
import type { Contest, ContestsTable, ContestsView } from '../state.ts';
import { cuesIn } from './cued.ts';
import { announceLink, linkIfLegal, linkOf } from '../chain/actions.ts';

/** Long enough for the table to read the last result, and for the narrator to step in. */
const PAUSE_SECONDS = 2;

function setCues(
  table: ContestsTable,
  { id, round }: Contest,
  intents: Record<CharacterId, Intent>,
) {
  table.confide('narrator', { type: 'cuesSet', cues: { contest: id, round, intents } });
}

/** The character whose turn it is and their cue, if they have one. */
function dueCue({ play, secrets: { server } }: ContestsView) {
  const contest = server?.cues && runningContest(play);
  if (contest?.step.kind !== 'turn') return undefined;
  const { character } = contest.step;
  const cues = cuesIn(contest, server);
  const intent = cues[character];
  return intent && { contest, character, intent, others: withoutKey(cues, character) };
}

/** Told to attack with a weapon that they lack, they use their own. */
function suited({ setup }: ContestsTable, one: Character, { move, target, words }: Intent): Intent {
  const carried = weaponsOf(setup.weapons, one).map(({ id }) => id);
  const weapon = carried.find((id) => id !== BARE_HANDS) ?? BARE_HANDS;
  return {
    move: move.kind === 'attack' && !carried.includes(move.weapon) ? { ...move, weapon } : move,
    ...(target && { target }),
    ...(words && { words }),
  };
}

const isRunByHand = ({ state, campaign }: ContestsTable, id: CharacterId) =>
  deciderOf(state, id) === campaign.narrator;

export function cueOthers(
  table: ContestsTable,
  contest: Contest,
  leader: CharacterId,
  others: CharacterId[],
  intent: Intent,
): void {
  if (!table.byNarrator) refuse('Only the narrator moves characters together.', 'forbidden');
  const intents = cuesIn(contest, table.secret);
  for (const id of others) {
    const one = requireCharacter(table, id);
    if (id === leader || !contest.ready.includes(id))
      refuse(`${one.name} has no turn to come in this round.`);
    if (!isRunByHand(table, id)) refuse(`${one.name} is not yours to move.`);
    intents[id] = suited(table, one, intent);
    linkOf(table, contest, id, intents[id]);
  }
  setCues(table, contest, intents);
}

/** Leaves the present turn to the narrator. After an undo, its cue would only be followed again. */
export function dropDueCue(table: ContestsTable): void {
  const due = dueCue(table.state);
  if (due) setCues(table, due.contest, due.others);
}

/**
 * Follows the cue that is due once `isTime`. One that cannot be followed, as when its target has
 * fallen, is dropped at once, and the narrator is asked. Returns whether the action was announced.
 */
export function followCue(table: ContestsTable, isTime: boolean): boolean {
  const due = dueCue(table.state);
  if (!due) return false;
  const { contest, character, intent } = due;
  const link = isRunByHand(table, character) && linkIfLegal(table, contest, character, intent);
  if (link && !isTime) return false;
  dropDueCue(table);
  if (link) announceLink(table, link);
  return Boolean(link);
}

export const cueTimer = (view: ContestsView) =>
  dueCue(view) ? { key: String(view.play.steps), seconds: PAUSE_SECONDS } : null;

export const cueCommands = {
  /** Takes back every order that has yet to be followed. */
  dropCues: command('narrator', {}, (table) => {
    const contest = contestInPlay(table);
    if (!Object.keys(cuesIn(contest, table.secret)).length)
      refuse('Nobody is waiting to follow an order.', 'expired');
    setCues(table, contest, {});
  }),
};
