// Reads an address as libpq does. postgres.js and pg-connection-string each know only some of its
// parameters, and pass over others that ask for encryption.
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';

/** Each parameter, and the variable that stands in for it. */
const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  channel_binding: 'PGCHANNELBINDING',
  sslmode: 'PGSSLMODE',
  requiressl: 'PGREQUIRESSL',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
  sslsni: 'PGSSLSNI',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
  gssencmode: 'PGGSSENCMODE',
  sslcertmode: 'PGSSLCERTMODE',
  sslcrldir: 'PGSSLCRLDIR',
  require_auth: 'PGREQUIREAUTH',
  requirepeer: 'PGREQUIREPEER',
  service: 'PGSERVICE',
};
type Name = keyof typeof VARIABLES;
export type Parameters = Partial<Record<Name, string>>;

/** The values that can be honoured. Going on with any other might skip a check that was asked for. */
const CHOICES: Partial<Record<Name, string[]>> = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
  channel_binding: ['disable', 'prefer', 'require'],
  sslnegotiation: ['postgres', 'direct'],
  gssencmode: ['disable', 'prefer'],
  sslcertmode: ['allow'],
  sslcrldir: [],
  require_auth: [],
  requirepeer: [],
  service: [],
};

/** Tuning that changes neither where a connection goes nor how safe it is. */
const PASSED_OVER =
  /^(keepalives.*|tcp_user_timeout|client_encoding|fallback_application_name|sslcompression|krbsrvname|gsslib|gssdelegation|load_balance_hosts)$/;

const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];
const URI = /^postgres(?:ql)?:\/\/(?:([^:/]*?)(?::([^/]*))?@)?([^/?@]*)(?:\/([^?]*))?(?:\?(.*))?$/s;

export interface Host {
  /** What the certificate must say. One that starts with a slash is the folder of a socket. */
  name: string;
  address: string;
  port: number;
}

export interface Address {
  hosts: Host[];
  parameters: Parameters & { user: string; dbname: string };
  /** Whatever is no parameter of libpq's, such as `search_path`. Postgres refuses one it does not know. */
  settings: Record<string, string>;
}

function pairsIn(url: string): [name: string, value: string][] {
  const match = URI.exec(url);
  const [, user = '', password = '', hosts = '', dbname = '', query = ''] = match ?? [];
  // Otherwise part of a password would be taken for a name, and printed when that is not found.
  if (!match || dbname.includes('@'))
    throw new Error('the address cannot be read. In a password, write / as %2F and % as %25');
  const places = hosts.split(',').map((host) => /^(?:\[(.*)\]|([^:]*))(?::(.*))?$/s.exec(host));
  const pairs = [
    ...Object.entries({ user, password, dbname }),
    ['host', places.map((place) => place?.[1] ?? place?.[2]).join()],
    ['port', places.map((place) => place?.[3]).join()],
    ...query.split('&').map((pair) => pair.split(/=(.*)/s)),
  ];
  return pairs.flatMap(([name = '', value = '']): [string, string][] => {
    // To psql this checks nothing, but whoever writes it for a Node program expects a checked certificate.
    if (name === 'ssl')
      return [
        ['sslmode', value === 'true' ? 'verify-full' : value === 'false' ? 'disable' : value],
      ];
    return value ? [[decodeURIComponent(name), decodeURIComponent(value)]] : [];
  });
}

function hostsIn({ host = '', hostaddr = '', port = '' }: Parameters): Host[] {
  const [names, addresses, ports] = [host.split(','), hostaddr.split(','), port.split(',')];
  return (host ? names : addresses).flatMap((name, index) => {
    const port = Number(ports[ports.length > 1 ? index : 0] || 5432);
    if (!Number.isInteger(port) || port < 1 || port > 65535)
      throw new Error('the port must be a number from 1 to 65535');
    if (name) return [{ name, address: addresses[index] || name, port }];
    const sockets = SOCKET_FOLDERS.filter((folder) => existsSync(`${folder}/.s.PGSQL.${port}`));
    return [...sockets, 'localhost'].map((name) => ({ name, address: name, port }));
  });
}

export function readAddress(url: string, env = process.env): Address {
  const given: Parameters = {};
  const settings: Address['settings'] = {};
  for (const [name, variable] of Object.entries(VARIABLES))
    if (env[variable]) given[name as Name] = env[variable];
  for (const [name, value] of pairsIn(url)) {
    if (Object.hasOwn(VARIABLES, name)) given[name as Name] = value;
    else if (!PASSED_OVER.test(name)) settings[name] = value;
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = given[name as Name];
    if (value !== undefined && !choices.includes(value))
      throw new Error(
        choices.length ? `${name} must be ${choices.join(' or ')}` : `${name} is not supported`,
      );
  }
  const user = given.user ?? userInfo().username;
  return { hosts: hostsIn(given), parameters: { dbname: user, ...given, user }, settings };
}
