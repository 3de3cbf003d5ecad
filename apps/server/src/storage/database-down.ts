/** The database cannot be used just now, through no fault of the query. */
export class DatabaseDown extends Error {}
