// The people of the story. A system adds only their sheets.
import { known, type CastMember, type CharacterId, type SharedPlay } from '#kernel';

/** Whose side someone is on. A hazard is on nobody's, and may turn on anyone. */
export const ROLES = ['player', 'ally', 'foe', 'hazard'] as const;
export type Role = (typeof ROLES)[number];

/** Someone as they were when an event named them. It outlasts their sheet. */
export type Who = Pick<CastMember, 'id' | 'name' | 'role'>;

export interface Removed<Character extends CastMember = CastMember> {
  id: CharacterId;
  character: Character;
  /** Their place in the fight that they were taken from. */
  place?: { fight: string; fighter: object };
}

declare module '../kernel/state.ts' {
  interface CastMember {
    role: Role;
  }
  interface SharedPlay {
    /** Those who can be restored, oldest first. */
    removed: Removed[];
  }
}

/** Any sheet can come to have these fields. */
export const BELONGINGS = ['kit', 'money', 'notes', 'milestones'];

export const whoIs = ({ id, name, role }: Who): Who => ({ id, name, role });

export const isFriend = ({ role }: { role: Role }) => role === 'player' || role === 'ally';

/** For a character whom the rules know to be there. */
export const characterIn = <Play extends SharedPlay>(play: Play, id: CharacterId) =>
  known(play.characters[id]) as Play['characters'][CharacterId];

export const castOf = <Play extends SharedPlay>(play: Play) =>
  Object.values(play.characters) as Play['characters'][CharacterId][];
