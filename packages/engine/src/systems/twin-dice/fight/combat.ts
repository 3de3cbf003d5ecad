// The rounds of a combat (T6).
import { characterIn } from '#cast';
import { fightCommands, fightersIn, isFighting, joinFight, requireFight } from '#fight';
import { dropRolls, idsOf, refuse, type CharacterId } from '#kernel';
import { requireAble } from '../checks/requests.ts';
import { answer } from '../define-command.ts';
import type { TwinDice, TwinDiceTable } from '../state.ts';

function startRound(table: TwinDiceTable, round: number): void {
  const fighters = fightersIn(table.play);
  if (fighters.some(({ fate }) => fate))
    table.announce({ type: 'rosterSet', fighters: idsOf(fighters.filter(({ fate }) => !fate)) });
  table.announce({ type: 'roundStarted', round });
}

export const combatCommands = {
  ...fightCommands<TwinDice>({
    between: 'roundOver',
    checkAble: requireAble,
    started(table) {
      if (table.play.downtime) refuse('End the downtime first.');
      if (fightersIn(table.play).length < 2) refuse('A combat takes at least two.');
      startRound(table, 1);
    },
    ended: (table) => dropRolls(table, ({ purpose }) => purpose.kind === 'round'),
  }),

  nextRound: answer('narrator', ['roundOver'], {}, (table) =>
    startRound(table, requireFight(table).round + 1),
  ),
};

/** Someone whose fall is voided makes this round's attempt after all, or goes back on the roster. */
export function rejoin(table: TwinDiceTable, character: CharacterId): void {
  const { fight, ledger } = table.play;
  const lapsed = fight?.list.find(
    ({ who, reading }) => who.id === character && reading?.kind === 'lapsed',
  );
  if (lapsed)
    table.announce({
      type: 'entryReopened',
      attempt: lapsed.id,
      who: lapsed.who,
      onlyLapsed: true,
    });
  const tookPart = ledger.some(
    (entry) =>
      fight &&
      entry.fight === fight.id &&
      entry.kind === 'harm' &&
      entry.void &&
      entry.who.id === character,
  );
  if (tookPart && !isFighting(table.play, character) && !characterIn(table.play, character).fate)
    joinFight(table, character);
}
