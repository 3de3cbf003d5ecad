// The first half of a round: everyone declares, the dice roll, and the list sorts itself (T6, T10).
import * as z from 'zod';
import { deciderOf, isOnAutopilot } from '#autopilot';
import { requireCharacter } from '#campaign';
import { characterIn, whoIs, type Who } from '#cast';
import { hasEntered, requireFight } from '#fight';
import {
  allDiffer,
  AUTOPILOT,
  draw,
  id,
  known,
  mapped,
  ownWords,
  refuse,
  roll,
  shuffled,
} from '#kernel';
import type { CharacterId, Throw, Thrown } from '#kernel';
import { INTENTS, opposes, type Character, type Intent } from '../character/character.ts';
import { attemptFrom, checkSuggestion, throwFor } from '../checks/attempts.ts';
import { PLAIN } from '../checks/outcomes.ts';
import { requireAble } from '../checks/requests.ts';
import { answer, command } from '../define-command.ts';
import type { Attempt, Entry } from '../events.ts';
import { terms } from '../fields.ts';
import type { Combat, TwinDiceTable } from '../state.ts';
import { absenceOf } from '../wording.ts';
import { absence, declarers, fightersNow, isHarmful, undeclared } from './queries.ts';

function roundThrow(table: TwinDiceTable, fighter: Character): Throw | undefined {
  const terms = fighter.shown ? PLAIN : requireFight(table).declared[fighter.id]?.terms;
  if (!terms) return undefined;
  const aThrow = throwFor(fighter, terms);
  return terms.approachDice ? aThrow : { ...aThrow, dice: [...aThrow.dice, fighter.dice.approach] };
}

function rollRound(table: TwinDiceTable): void {
  const throws = mapped(fightersNow(table.play), (one) => roundThrow(table, one)).filter(
    (aThrow) => aThrow !== undefined,
  );
  table.announce({ type: 'declarationsClosed' });
  roll(table, { kind: 'round' }, throws);
}

export function rollRoundIfAccepted(table: TwinDiceTable, combat: Combat): void {
  const isSettled = ({ id }: Character) =>
    id in combat.declared && combat.declared[id]?.accepted !== false;
  if (declarers(table.play).every(isSettled)) rollRound(table);
}

/** G8: nobody waits for the real dice of a fighter who has fallen or left. Their throw is left empty. */
export function excuseAbsent(table: TwinDiceTable): void {
  const round = table.state.rolls.find(({ purpose }) => purpose.kind === 'round');
  round?.throws.forEach((aThrow, index) => {
    const fighter = table.play.characters[aThrow.character];
    if (fighter && absence(table.play, fighter) && !('faces' in aThrow))
      table.announce({ type: 'throwMade', roll: round.id, index, faces: [], entered: false });
  });
}

function suggestTarget(table: TwinDiceTable, npc: Character, intent: Intent): Who | null {
  if (!isHarmful({ intent })) return intent === 'defend' ? whoIs(npc) : null;
  const foes = fightersNow(table.play).filter((one) => opposes(npc, one));
  const [pick = 1] = foes.length > 1 ? draw(table, [foes.length]) : [];
  const target = foes[pick - 1];
  return target ? whoIs(target) : null;
}

function entryFrom(table: TwinDiceTable, thrown: Thrown): Entry | undefined {
  const { declared } = requireFight(table);
  if (!hasEntered(table.play, thrown.character) || !thrown.faces.length) return undefined;
  const declaration = declared[thrown.character];
  // Someone who has left and come back meanwhile has lost their declaration.
  if (!declaration && !characterIn(table.play, thrown.character).shown) return undefined;
  const asked = declaration ?? { words: '', terms: PLAIN };
  const attempt = attemptFrom(table, asked, thrown);
  const intent = declaration?.intent ?? known(attempt.action.row.intent);
  const target = declaration
    ? declaration.target
    : suggestTarget(table, characterIn(table.play, thrown.character), intent);
  const place = known(thrown.faces[asked.terms.actionDice]);
  return Object.assign(attempt as Omit<Attempt, 'kind'>, {
    kind: 'entry' as const,
    intent,
    target,
    place,
    reading: null,
  });
}

export function roundRolled(table: TwinDiceTable, throws: Thrown[]): void {
  const entries = mapped(throws, (thrown) => entryFrom(table, thrown)).filter(
    (entry) => entry !== undefined,
  );
  const hasTies = !allDiffer(entries.map(({ place }) => place));
  const list = (hasTies ? shuffled(table, entries) : entries).sort((a, b) => a.place - b.place);
  table.announce({ type: 'roundListed', list });
}

export function presentTarget(table: TwinDiceTable, target: CharacterId): Character {
  const character = requireCharacter(table, target);
  const absent = absence(table.play, character);
  return absent ? refuse(`${absenceOf(table.setup, absent)}. Choose another target.`) : character;
}

const declarationFields = {
  terms,
  intent: z.enum(INTENTS),
  target: id.optional(),
  words: ownWords,
};

function declare(
  table: TwinDiceTable,
  fighter: Character,
  { terms, intent, target, words }: z.output<z.ZodObject<typeof declarationFields>>,
): void {
  checkSuggestion(table, terms);
  if (!target && isHarmful({ intent })) refuse('Choose a target.');
  const aimedAt = target ?? (intent === 'defend' ? fighter.id : null);
  const declaration = {
    terms,
    intent,
    words,
    target: aimedAt ? whoIs(presentTarget(table, aimedAt)) : null,
    accepted: table.byNarrator || table.setup.playersRollAtOnce || isOnAutopilot(table, fighter.id),
  };
  const overruled = fighter.id in requireFight(table).declared;
  table.announce({ type: 'attemptDeclared', who: whoIs(fighter), declaration, overruled });
}

function skip(table: TwinDiceTable, fighter: Character): void {
  table.announce({
    type: 'attemptDeclared',
    who: whoIs(fighter),
    declaration: null,
    overruled: false,
  });
}

function declarer(table: TwinDiceTable, character: CharacterId): Character {
  const fighter = requireAble(table, character);
  const { phase, declared } = requireFight(table);
  if (phase !== 'declaring' || !(character in declared))
    refuse('Too late: that attempt is no longer waiting for the dice.', 'expired');
  return fighter;
}

export const declarationCommands = {
  declareAttempt: answer('anyone', ['declare'], declarationFields, (table, fields, prompt) => {
    declare(table, characterIn(table.play, prompt.character), fields);
  }),

  sitOut: answer('anyone', ['declare'], {}, (table, _, prompt) => {
    skip(table, characterIn(table.play, prompt.character));
  }),

  withdrawDeclaration: command('anyone', { character: id }, (table, { character }) => {
    table.announce({ type: 'declarationWithdrawn', who: whoIs(declarer(table, character)) });
  }),

  amendDeclaration: command(
    'narrator',
    { character: id, ...declarationFields },
    (table, { character, ...fields }) => declare(table, declarer(table, character), fields),
  ),

  /** Stops waiting for the players. The narrator's own fighters have still to declare. */
  skipUndeclared: answer('narrator', ['declare'], {}, (table, _, { character }) => {
    const { campaign, play } = table;
    for (const fighter of undeclared(play, requireFight(table))) {
      const isOwn = [campaign.narrator, AUTOPILOT].includes(deciderOf(table, fighter.id));
      if (isOwn && fighter.id !== character) continue;
      table.announce({ type: 'narratorStoodIn', names: [fighter.name] });
      skip(table, fighter);
    }
  }),

  acceptDeclarations: answer('narrator', ['accept'], {}, rollRound),
};
