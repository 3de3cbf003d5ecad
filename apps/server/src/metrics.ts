import { Counter, Histogram, Registry } from 'prom-client';

/** No label names a campaign, a person or a kind of move. */
export class Metrics {
  readonly registry = new Registry();

  readonly commands = new Histogram({
    name: 'riposte_command_seconds',
    help: 'From taking a command in to answering it, by outcome.',
    labelNames: ['outcome'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly cuts = new Counter({
    name: 'riposte_sockets_cut_total',
    help: 'Sockets closed for flooding or for not reading.',
    labelNames: ['reason'],
    registers: [this.registry],
  });
}
