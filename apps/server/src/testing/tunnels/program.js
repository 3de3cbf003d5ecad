// The process that stands in for cloudflared or tailscale. It prints what `Edge` tells it to.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [port, name, minder, ...args] = process.argv.slice(2);
const edge = connect(Number(port), '127.0.0.1');
edge.write(
  `${JSON.stringify({ name, args, minder: Number(minder), env: Object.keys(process.env) })}\n`,
);
edge.on('close', () => process.exit(1)).on('error', () => {});
createInterface({ input: edge }).on('line', (line) => {
  const { stdout = '', stderr = '', exit } = JSON.parse(line);
  process.stdout.write(stdout, () =>
    process.stderr.write(stderr, () => exit === undefined || process.exit(exit)),
  );
});

// Neither needs anyone to read its output.
for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
// cloudflared gives open connections 30 seconds.
if (name === 'cloudflared') process.on('SIGTERM', () => setTimeout(() => process.exit(), 30_000));
