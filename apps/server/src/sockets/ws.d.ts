// The one part of ws that is used. @types/ws leaves it out.
declare module 'ws' {
  export const Sender: {
    frame(data: string, options: { fin: true; opcode: number }): Buffer[];
  };
}
