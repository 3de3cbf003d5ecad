import type { Commit, DiceDrawn, KernelEvent, View } from '#kernel';
import type { CampaignEvent, DocumentEvent } from '../campaign/events.ts';
import { evaluate, facesFrom, type RolledNotation } from '../dice/evaluate.ts';
import { NOTATION_LIMITS } from '../dice/formula.ts';
import { parseNotation } from '../dice/notation.ts';
import { facesOf, hashOf } from './keys.ts';

/** What became of one roll. `older` rolls were made before a key was promised, such as in setting a campaign up. */
export type Finding = { number: number } & (
  | { verdict: 'checked' | 'hidden' | 'entered' | 'older' }
  | { verdict: 'altered' | 'missing'; fault: string }
);

type Event = KernelEvent | CampaignEvent | DocumentEvent;
type Shown = Pick<DiceDrawn, 'dice' | 'faces' | 'key'> & { roll?: RolledNotation };

/** A commit's dice as far as they have been read. */
interface Reading {
  id: string;
  nextFace?: ReturnType<typeof facesOf>;
  isHidden?: boolean;
}

/** Stands for a promise that went missing with its roll, so that the next roll is not blamed too. */
const LOST = Symbol();

function isResultOf(roll: RolledNotation, { dice, faces }: Shown): boolean {
  // Written out in full, a formula can outgrow what may be typed.
  if (roll.formula.length > NOTATION_LIMITS.length) return true;
  let place = 0;
  try {
    const { total, working } = evaluate(
      parseNotation(roll.formula),
      facesFrom((sides) => (dice[place] === sides ? (faces[place++] ?? NaN) : NaN)),
    );
    return total === roll.total && working === roll.working && place === faces.length;
  } catch {
    return false;
  }
}

/** Follows a campaign's rolls from some point on. Phones and `riposte verify` both use it. */
export class Audit {
  private draws: number;
  private promised?: string | typeof LOST;

  constructor({ draws, seal }: Pick<View, 'draws' | 'seal'> = { draws: 0, seal: null }) {
    this.draws = draws;
    this.promised = seal?.hash;
  }

  read(commit: Pick<Commit, 'events'> & { id: string }): Finding[] {
    const events = commit.events.map(([, event]) => event as Event);
    const reading: Reading = { id: commit.id };
    return events.flatMap((event, index) => {
      if (event.type === 'copyOpened') this.promised = undefined;
      if (event.type === 'diceSealed') this.promised = event.next;
      if (event.type !== 'diceDrawn' && event.type !== 'diceHidden') return [];

      const [missing, told] = [this.missingUpTo(event.number - 1), events[index + 1]];
      const shown =
        event.type === 'diceDrawn'
          ? { ...event, ...(told?.type === 'rolledOpenly' && { roll: told.roll }) }
          : told?.type === 'rolledInSecret'
            ? told
            : undefined;
      const finding = this.judge(event.number, shown, reading);
      this.draws = event.number;
      this.promised = event.next ?? this.promised;
      return [...missing, finding];
    });
  }

  /** Rolls that were counted and have not been read. */
  missingUpTo(last: number): Finding[] {
    const number = this.draws + 1;
    if (last < number) return [];
    this.promised = LOST;
    const which = last > number ? `Rolls ${number} to ${last} are` : `Roll ${number} is`;
    return [{ number, verdict: 'missing', fault: `${which} missing.` }];
  }

  private judge(number: number, shown: Shown | undefined, reading: Reading): Finding {
    const altered = (cause: string): Finding => ({
      number,
      verdict: 'altered',
      fault: `Roll ${number} was altered: ${cause}.`,
    });
    if (number <= this.draws) return altered(`it comes after roll ${this.draws}`);
    if (!shown) {
      reading.isHidden = true;
      return { number, verdict: 'hidden' };
    }
    if (shown.key !== undefined) {
      reading.nextFace = facesOf(shown.key, reading.id);
    } else if ('enteredFor' in shown) return { number, verdict: 'entered' };
    else if (reading.isHidden) return { number, verdict: 'hidden' };
    if (!reading.nextFace)
      return this.promised ? altered('it has no key') : { number, verdict: 'older' };

    const due = shown.dice.map(reading.nextFace);
    if (shown.key !== undefined && this.promised !== LOST && hashOf(shown.key) !== this.promised)
      return altered('its key is not the one that was promised');
    if (String(due) !== String(shown.faces))
      return altered(`it shows ${shown.faces.join(', ')}, but its key gives ${due.join(', ')}`);
    if (shown.roll && !isResultOf(shown.roll, shown))
      return altered('its result does not follow from its faces');
    return { number, verdict: 'checked' };
  }
}
