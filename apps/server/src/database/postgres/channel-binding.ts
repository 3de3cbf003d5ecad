// SCRAM-SHA-256-PLUS (RFC 5802 and 5929), which postgres.js lacks. The server proves that it knows
// the password and that the certificate we saw is its own, so nobody can be in between.
import { createHash, createHmac, pbkdf2, randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { promisify } from 'node:util';
import { int32, message, requestFrom, type Request } from './messages.ts';

const MECHANISM = 'SCRAM-SHA-256-PLUS';
const HEADER = 'p=tls-server-end-point,,';
const [SASL, SASL_CONTINUE, SASL_FINAL] = [10, 11, 12];

/** The identifiers of RSA and ECDSA signatures with a hash other than SHA-256 and its elders. */
const HASHES: Record<string, string> = {
  '2a864886f70d01010c': 'sha384',
  '2a864886f70d01010d': 'sha512',
  '2a8648ce3d040303': 'sha384',
  '2a8648ce3d040304': 'sha512',
};

/** A certificate is bound by the hash that it was signed with, which Node does not tell. */
function endPointOf(certificate: Buffer): Buffer {
  const algorithm = Object.keys(HASHES).find((id) => certificate.includes(id, 0, 'hex'));
  return createHash(HASHES[algorithm ?? ''] ?? 'sha256')
    .update(certificate)
    .digest();
}

const hmac = (key: Buffer, text: string) => createHmac('sha256', key).update(text).digest();

export async function signInBound(socket: Socket, offer: Request, password: string): Promise<void> {
  const isOffered = offer.kind === SASL && offer.text.split('\0').includes(MECHANISM);
  if (!(socket instanceof TLSSocket) || !isOffered)
    throw new Error('channel binding is required, but the server did not offer it');

  const nonce = randomBytes(18).toString('base64');
  const first = `n=,r=${nonce}`;
  socket.write(message('p', `${MECHANISM}\0`, int32(HEADER.length + first.length), HEADER, first));

  const challenge = await requestFrom(socket);
  const [, nonces, salt = '', rounds] = /^r=([^,]+),s=([^,]+),i=(\d+)/.exec(challenge.text) ?? [];
  if (challenge.kind !== SASL_CONTINUE || !nonces?.startsWith(nonce))
    throw new Error('the server broke off channel binding');
  const salted = await promisify(pbkdf2)(
    password.normalize('NFKC'),
    Buffer.from(salt, 'base64'),
    Number(rounds),
    32,
    'sha256',
  );
  const binding = Buffer.concat([Buffer.from(HEADER), endPointOf(socket.getPeerCertificate().raw)]);
  const last = `c=${binding.toString('base64')},r=${nonces}`;
  const exchange = [first, challenge.text, last].join();
  const key = hmac(salted, 'Client Key');
  const signature = hmac(createHash('sha256').update(key).digest(), exchange);
  const proof = Buffer.from(key.map((byte, index) => byte ^ signature.readUInt8(index)));
  socket.write(message('p', `${last},p=${proof.toString('base64')}`));

  const verdict = await requestFrom(socket);
  const expected = `v=${hmac(hmac(salted, 'Server Key'), exchange).toString('base64')}`;
  if (verdict.kind !== SASL_FINAL || verdict.text !== expected)
    throw new Error('the server could not prove that it knows the password');
}
