import * as z from 'zod';
import { commandsFor, id, isSame, known, LIMITS, obeyAs, parse, refuse, ruleIn } from '#kernel';
import { stored, wholeNumber } from '#kernel';
import type { CharacterId, Prompt, Shapes, Table } from '#kernel';
import { actingSeat, requireCharacter } from '../campaign/actors.ts';
import { deadlineOf } from './deadline.ts';
import { anyMove, STAND_INS, type StandInKind } from './events.ts';
import { MOST_HOURS } from './state.ts';
import { moverIn, owedPrompts, planFor, reactionTo } from './waiting.ts';

const { command } = commandsFor<Shapes>();
const prompt = z.string().max(80);

/** Not even the narrator instructs a player's character, since that would be to know its orders. */
function playerOf(table: Table, character: CharacterId) {
  const { name } = requireCharacter(table, character);
  const seat = actingSeat(table).id;
  if (table.campaign.players[character] !== seat)
    refuse(`Only whoever plays ${name} can do that.`, 'forbidden');
  return seat;
}

const owed = ({ system, state }: Table, id: string) =>
  owedPrompts(system, state).find((open) => open.id === id) ??
  refuse('Too late: the table has moved on.', 'expired');

/** The server chose the move from an earlier state, so what it relied on is checked again. */
function isDue({ system, state, context }: Table, asked: Prompt, by: StandInKind, move: object) {
  if (state.campaign.paused) return false;
  if (by === 'plan') return isSame(planFor(system, state, asked)?.move, move);
  if (by === 'orders') return reactionTo(system, state, asked) !== undefined;
  return (deadlineOf(state, asked) ?? Infinity) <= context.now;
}

function clearPlan(table: Table, asked: Prompt, lapsed?: string): void {
  const character = known(moverIn(table.system, asked));
  table.confide([asked.seat], { type: 'planSet', character, ...(lapsed && { lapsed }) });
}

export const ordersCommands = {
  /** With no `hours`, the table plays live. */
  setPost: command(
    'narrator',
    { hours: wholeNumber('The hours for a move', 1, MOST_HOURS).optional() },
    (table, { hours }) => {
      if (table.campaign.practice) refuse('A practice table is played live.');
      if (hours !== table.campaign.post?.hours)
        table.announce({ type: 'postSet', ...(hours && { hours }) });
    },
  ),

  lookAway: command('anyone', { on: z.boolean() }, (table, { on }) => {
    const { id: seat, name } = actingSeat(table);
    if (on && table.byNarrator) refuse('The narrator has the autopilot instead.');
    if (on && table.campaign.post) refuse('By post, standing orders always answer.');
    if (on !== (table.campaign.away ?? []).includes(seat))
      table.announce({ type: 'lookedAway', seat, name, on });
  }),

  giveOrders: command('anyone', { character: id, orders: z.unknown() }, (table, fields) => {
    const { character } = fields;
    const seat = playerOf(table, character);
    const standing = table.system.orders?.standing ?? refuse('This game has no orders to give.');
    const orders = parse(standing.schema, fields.orders);
    standing.check(table, character, orders);
    table.confide([seat], { type: 'ordersGiven', character, orders });
  }),

  /** `move` is the command for the character's next turn, without a prompt. With none, the plan is taken back. */
  planMove: command(
    'anyone',
    { character: id, move: anyMove.optional() },
    (table, { character, move }) => {
      const seat = playerOf(table, character);
      if (!move) return table.confide([seat], { type: 'planSet', character });
      const { type, ...fields } = move;
      const rule = ruleIn(table.system.commands, type);
      if (rule.by !== 'anyone' || !rule.answers?.includes(table.system.orders?.turn ?? ''))
        refuse('Only a turn can be planned.');
      parse(rule.fields, { ...fields, prompt: '' });
      if (JSON.stringify(move).length > LIMITS.passage) refuse('That plan is too long.', 'limit');
      const fight = table.play.fight?.id ?? refuse('There is no fight to plan for.', 'expired');
      table.confide([seat], { type: 'planSet', character, plan: { fight, move } });
    },
  ),

  dropPlan: command('server', { prompt, why: stored.passage }, (table, { prompt, why }) => {
    const asked = owed(table, prompt);
    if (!planFor(table.system, table.state, asked)) refuse('That plan is gone.', 'expired');
    clearPlan(table, asked, why);
  }),

  standIn: command(
    'server',
    { prompt, by: z.enum(STAND_INS), move: anyMove },
    (table, { prompt, by, move }) => {
      const asked = owed(table, prompt);
      if (!isDue(table, asked, by, move)) refuse('That move is not due.', 'expired');
      if (by === 'plan') clearPlan(table, asked);
      const hasOrders = table.system.orders?.standing && asked.seat !== table.campaign.narrator;
      const isQuiet =
        by === 'orders' && (!hasOrders || reactionTo(table.system, table.state, asked)?.isSecret);
      const names = asked.names ?? [asked.who];
      if (!isQuiet) table.announce({ type: 'stoodIn', by, names, question: asked.kind });
      obeyAs(table, asked.seat, { ...move, prompt });
    },
  ),
};
