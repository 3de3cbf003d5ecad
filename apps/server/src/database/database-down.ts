/** The database cannot be used just now, through no fault of the query. */
export class DatabaseDown extends Error {}

/** The store says once that it is down, so whoever meets that need not log it again. */
export const isWorthLogging = (error: unknown) => !(error instanceof DatabaseDown);
