import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions, type SecureVersion } from 'node:tls';
import type { Host, Parameters } from './address.ts';

/** A file that is named must be there. One that is not may be in psql's own folder. */
function fileOr(path: string | undefined, usualName: string): Buffer | undefined {
  const usual = join(homedir(), '.postgresql', usualName);
  return path || existsSync(usual) ? readFileSync(path ?? usual) : undefined;
}

function modeOf(parameters: Parameters): string {
  const { sslmode, sslrootcert, requiressl, channel_binding, sslnegotiation } = parameters;
  if (sslmode === 'disable') return sslmode;
  if (sslrootcert === 'system') return 'verify-full';
  if (sslmode?.startsWith('verify')) return sslmode;
  // psql would go on in plain text when a certificate fails the check that these ask for.
  const isNeeded =
    sslrootcert ||
    requiressl === '1' ||
    channel_binding === 'require' ||
    sslnegotiation === 'direct';
  return isNeeded ? 'require' : (sslmode ?? 'prefer');
}

/** The ways to connect that the address allows, in order. Null is plain text. */
export function waysTo(host: Host, parameters: Parameters): (ConnectionOptions | null)[] {
  const mode = modeOf(parameters);
  if (mode === 'disable' || host.address.startsWith('/')) return [null];
  const { sslrootcert, sslcrl, sslcert, sslkey, sslpassword, sslsni } = parameters;
  const isOptional = mode === 'allow' || mode === 'prefer';
  const ca = sslrootcert === 'system' || isOptional ? undefined : fileOr(sslrootcert, 'root.crt');
  const cert = fileOr(sslcert, 'postgresql.crt');
  // Anyone can get a certificate from a public authority, so there the name must be checked too.
  const checksName = mode === 'verify-full' || !ca;
  const tls: ConnectionOptions = {
    ca,
    crl: fileOr(sslcrl, 'root.crl'),
    cert,
    key: cert && fileOr(sslkey, 'postgresql.key'),
    passphrase: sslpassword,
    servername: isIP(host.name) || sslsni === '0' ? undefined : host.name,
    ALPNProtocols: ['postgresql'],
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: Boolean(ca) || mode.startsWith('verify'),
    checkServerIdentity: (_, peer) =>
      checksName ? checkServerIdentity(host.name, peer) : undefined,
  };
  if (!isOptional) return [tls];
  return mode === 'allow' ? [null, tls] : [tls, null];
}
