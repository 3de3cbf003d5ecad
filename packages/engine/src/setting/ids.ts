/** The settings that come with the game. Each is a YAML file in the repository's `settings` folder. */
export const SETTING_IDS = ['fantasy', 'space', 'mystery'] as const;
export type SettingId = (typeof SETTING_IDS)[number];
