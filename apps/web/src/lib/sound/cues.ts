// Every sound, made from oscillators and noise. Each cue is a short list of notes.

interface Note {
  /** When it starts and how long it takes to die away, in seconds. */
  at: number;
  length: number;
  hertz: number;
  level: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Noise is filtered to a band around its pitch. */
  wave?: OscillatorType | 'noise';
  /** How long it takes to swell. */
  attack?: number;
}

const bell = (at: number, hertz: number, level: number, length = 0.5): Note[] => [
  { at, length, hertz, level },
  { at, length: length / 2, hertz: hertz * 2, level: level / 4 },
  { at, length: length / 4, hertz: hertz * 3.01, level: level / 8 },
];

const horn = (at: number, hertz: number, level: number, length: number): Note[] => [
  { at, length, hertz, level, wave: 'triangle', attack: 0.03 },
  { at, length, hertz: hertz * 2.004, level: level / 3, wave: 'triangle', attack: 0.05 },
];

const knock = (at: number, hertz: number, level: number): Note[] => [
  { at, length: 0.05, hertz, level, wave: 'noise' },
  { at, length: 0.06, hertz: hertz / 4, level: level / 4, wave: 'triangle' },
];

const [D3, F3, A3, D4, G4, C5, E5, G5, A5, C6, E6] = [
  146.8, 174.6, 220, 293.7, 392, 523.3, 659.3, 784, 880, 1046.5, 1318.5,
] as const;

const CUES = {
  /** It is this person's decision: a rising fifth. */
  decision: [...bell(0, A5, 0.12, 0.35), ...bell(0.11, E6, 0.1)],
  /** Someone may cut in: two quick taps, like a question. */
  window: [...bell(0, G4, 0.13, 0.2), ...bell(0.13, C5, 0.13, 0.35)],
  /** A stamp on wax. */
  seal: [{ at: 0, length: 0.16, hertz: 260, to: 110, level: 0.2 }, ...knock(0, 1100, 0.25)],
  /** They strike the table when the dice on the screen do. */
  dice: [0, 0.06, 0.27, 0.31, 0.45, 0.6, 0.65, 0.76, 0.83].flatMap((at, index) =>
    knock(at, 1900 + ((index * 570) % 1500), 0.42 - at * 0.28),
  ),
  /** A swell under the bids, and the snap of the cards. */
  turn: [
    { at: 0, length: 0.65, hertz: 300, to: 1500, level: 0.2, wave: 'noise', attack: 0.55 },
    ...knock(0.6, 2600, 0.4),
  ],
  reveal: [
    { at: 0, length: 0.3, hertz: 150, to: 60, level: 0.13 },
    ...bell(0, C5, 0.08, 0.7),
    ...bell(0, G5, 0.06, 0.7),
  ],
  /** A little late, as the number takes that long to land on the face. */
  hit: [
    { at: 0.2, length: 0.25, hertz: 210, to: 50, level: 0.22, wave: 'triangle' },
    { at: 0.2, length: 0.15, hertz: 1300, to: 300, level: 0.4, wave: 'noise' },
  ],
  victory: [
    ...[G4, C5, E5].flatMap((hertz, index) => horn(index * 0.13, hertz, 0.12, 0.25)),
    ...[C5, E5, G5].flatMap((hertz) => horn(0.42, hertz, 0.06, 1.2)),
    ...bell(0.42, C6, 0.04, 1),
  ],
  defeat: [
    ...horn(0, D4, 0.13, 0.55),
    ...horn(0.35, A3, 0.13, 0.55),
    ...[D3, F3, A3].flatMap((hertz) => horn(0.7, hertz, 0.07, 1.2)),
  ],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;

const SILENCE = 0.0005;

function noise(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

export function sound(context: BaseAudioContext, cue: Cue): void {
  for (const note of CUES[cue] as Note[]) {
    const { length, hertz, to = hertz, level, wave = 'sine', attack = 0.004 } = note;
    const start = context.currentTime + note.at;
    const end = start + length;

    const voice =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass', Q: 1.5 })
        : new OscillatorNode(context, { type: wave });
    const source = voice instanceof OscillatorNode ? voice : noise(context, length);
    if (source !== voice) source.connect(voice);
    voice.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .exponentialRampToValueAtTime(SILENCE, end);
    voice.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
