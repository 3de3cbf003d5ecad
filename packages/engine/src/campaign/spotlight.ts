// Someone or something that the narrator holds up within a scene.
import { characterName, commandsFor, id, itemOf, LIMITS, optionalLine, refuse } from '#kernel';
import type { Shapes, Table } from '#kernel';
import { clipped } from '../kernel/clipped.ts';
import { requireCharacter } from './actors.ts';
import { documentsOf } from './documents.ts';
import { faceSchema } from './faces/schema.ts';
import { isMadeBy, shownEntry } from './people/entries.ts';
import { neutralWith } from './people/neutrals.ts';
import { featuredHandout, type Featured } from './state.ts';

const { command } = commandsFor<Shapes>();

/** For an event that puts something in the spotlight. */
export const duringFight = ({ play }: Table) => play.fight && { during: play.fight.id };

function feature(table: Table, featured: Featured): void {
  // The story has just introduced someone who was met by this very move.
  const isNew = featured.kind === 'person' && isMadeBy(table.state.seq + 1, featured.character);
  const spotlight = { ...featured, ...duringFight(table) };
  table.announce({ type: 'spotlightSet', spotlight, ...(isNew && { untold: true }) });
}

/** A fight needs the room. Each system starts one in its own way, so this looks after every command. */
export function yieldSpotlight(table: Table): void {
  const [{ spotlight }, { fight }] = [table.campaign, table.play];
  if (spotlight && fight && spotlight.during !== fight.id)
    table.announce({ type: 'spotlightCleared' });
}

export const spotlightCommands = {
  /** One of the cast, a neutral in the scene, or anyone with a name. The line is their description, unless one is given. */
  showPerson: command(
    'narrator',
    {
      character: id.optional(),
      name: characterName.optional(),
      face: faceSchema.optional(),
      text: optionalLine('The line', LIMITS.phrase).optional(),
    },
    (table, { character, text, ...fields }) => {
      const neutral = character ? neutralWith(table, character) : undefined;
      const cast = neutral ?? (character ? requireCharacter(table, character) : undefined);
      const about = (cast && shownEntry(table, cast.id)?.about) ?? '';
      const name = cast?.name ?? fields.name ?? refuse('The name cannot be blank.', 'malformed');
      // Speech names the id, so it outlasts a change to the line.
      const shown = table.campaign.spotlight;
      const isSame = shown?.kind === 'person' && shown.name === name;
      feature(table, {
        ...fields,
        kind: 'person',
        id: isSame ? shown.id : table.newId('p'),
        name,
        text: text ?? clipped(about.replace(/\s+/g, ' '), LIMITS.phrase),
        ...(neutral?.face && { face: neutral.face }),
        ...(character && { character }),
      });
    },
  ),

  showHandout: command('narrator', { handout: id }, (table, { handout }) => {
    const { handouts, narrator } = table.campaign;
    if (documentsOf(table.state, narrator).handouts.some(({ id }) => id === handout))
      refuse('That handout is private. Only one for everyone can go in the spotlight.');
    feature(table, featuredHandout(itemOf(handouts, handout, 'handout')));
  }),

  /** It names what it takes down, so that a late tap cannot take down what came next. */
  clearSpotlight: command('narrator', { shown: id }, (table, { shown }) => {
    if (table.campaign.spotlight?.id !== shown)
      refuse('That is no longer in the spotlight.', 'expired');
    table.announce({ type: 'spotlightCleared' });
  }),
};
