export const UNITS = ['day', 'week', 'month'] as const;
export const ACTIVITIES = ['recover', 'train', 'buy', 'seek', 'other'] as const;
export const TOPICS = ['fact', 'person', 'place', 'thing'] as const;
export type Activity = (typeof ACTIVITIES)[number];
export type Topic = (typeof TOPICS)[number];
