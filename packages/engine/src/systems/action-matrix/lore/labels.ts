export const LABELS = ['Detail', 'Lore'] as const;
export type Label = (typeof LABELS)[number];
