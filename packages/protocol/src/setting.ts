import type { Setting } from '@riposte/engine';
import type { Band } from '@riposte/engine/forecast';
import type { WordGroup } from '@riposte/engine/setting';

/** What a snapshot leaves out of the table's setting. */
export interface SettingLists<Part = object> extends Pick<Setting<Part>, 'gear' | 'part'> {
  /** It differs whenever the setting does. */
  tag: string;
  /** For the narrator alone. Everyone's `part` has only the keys that its system leaves open. */
  narrating?: {
    setting: Setting;
    bestiary: Band[];
    /** The words that a setting can replace, with the rules' own. */
    words: WordGroup[];
    /** The table's own setting, in use or not. */
    own?: Pick<Setting, 'name' | 'look'>;
  };
}
