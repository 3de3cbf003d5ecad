// Loaded first by a server under test, so that its checks find the stand-in and ask no DNS.
import { globalAgent } from 'node:https';

globalAgent.options.lookup = (_, { all }, found) =>
  all ? found(null, [{ address: '127.0.0.1', family: 4 }]) : found(null, '127.0.0.1', 4);
