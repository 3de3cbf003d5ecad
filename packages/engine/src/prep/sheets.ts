// From a prepared character to sheets for this table's system, and back.
import { numberedName, type System, type View } from '#kernel';
import type { Sheet } from '../campaign/documents.ts';
import { lotOf, stemOf } from '../campaign/faces/face.ts';
import { fittingFace } from '../campaign/faces/fitting.ts';
import type { Written } from '../campaign/prepared.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { settingAt } from '../setting/shipped.ts';

type Person = Written<'character'>;
/** The table's setting arms those who have only a rank. */
type At = { system: System; state: View };

const roleField = ({ sheets }: System) => sheets.roleField ?? 'role';

/** On the table, an obstacle is on nobody's side. */
export const roleOf = <Side extends string>(side: Side) =>
  (side === 'obstacle' ? 'hazard' : side) as Exclude<Side, 'obstacle'> | 'hazard';

/** The name seeds the generator, so those who come in are those who were forecast. */
function numbersOf(at: At, { name, side, rank = 'regular', sheets }: Person): object {
  const { id, foes, sheets: rules } = at.system;
  if (side === 'obstacle') return { ...rules.obstacle?.(rank), ...sheets?.[id] };
  return sheets?.[id] ?? foes?.(settingAt(at)).foe(rank, new SeededRandom(lotOf(name)), name) ?? {};
}

/** A group is numbered on from those of its name in the `cast`. */
export function sheetsOf(at: At, person: Person, cast: readonly Sheet[] = []): Sheet[] {
  const role = person.side === 'neutral' ? 'ally' : roleOf(person.side);
  const face = person.face ?? fittingFace({ name: person.name, role }, [], at.state.campaign.look);
  const sheet = { ...numbersOf(at, person), [roleField(at.system)]: role, face };
  const made: Sheet[] = [];
  while (made.length < person.count) {
    const name = person.count > 1 ? numberedName(person.name, [...cast, ...made]) : person.name;
    made.push({ ...sheet, name });
  }
  return made;
}

/** What a sheet has besides a name, a face and a side. */
export function numbersIn(system: System, { name, face, ...rest }: Sheet) {
  const { [roleField(system)]: role, ...numbers } = rest as Record<string, unknown>;
  return numbers;
}

/** Those who differ only by the number after their name become one group. Player characters are left out. */
export function peopleOf(system: System, sheets: Sheet[]): Person[] {
  const groups = new Map<string, Person>();
  for (const sheet of sheets) {
    const [{ name, face }, numbers] = [sheet, numbersIn(system, sheet)];
    const role: unknown = Reflect.get(sheet, roleField(system));
    if (role === 'player') continue;
    const key = JSON.stringify([stemOf(name), role, face, numbers]);
    const count = (groups.get(key)?.count ?? 0) + 1;
    groups.set(key, {
      kind: 'character',
      name: count > 1 ? stemOf(name) : name,
      side: role === 'ally' ? 'ally' : role === 'hazard' ? 'obstacle' : 'foe',
      count,
      ...(face && { face }),
      sheets: { [system.id]: numbers },
    });
  }
  return [...groups.values()];
}
