/** Written by art/plugin.ts. */
declare module 'virtual:places' {
  export const folder: string;
  /** The stops of a gradient in each place's colours. */
  export const tints: Record<string, string>;
}
