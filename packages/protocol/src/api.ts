import type { Reserve, SectionName, Sheet } from '@riposte/engine';
import type { FaceCount } from '@riposte/engine/proof';
import { WIRE_LIMITS } from './messages.ts';
import type {
  Dashboard,
  Device,
  Invitation,
  Invite,
  Joined,
  Recap,
  SearchResults,
  SeatLink,
  SeatOffer,
  SectionReply,
} from './replies.ts';
import type { CampaignChanges, Credentials, Joining, NewCampaign } from './requests.ts';

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function sizeInWords(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(bytes) / 10));
  return `${bytes / 2 ** (10 * power)} ${['bytes', 'kB', 'MB', 'GB'][power]}`;
}

export const tooLarge = (bytes: number) => `That is too large: the limit is ${sizeInWords(bytes)}.`;

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

type Opened = { campaign: string };
const path = (parts: TemplateStringsArray, ...values: (string | number)[]) =>
  String.raw(parts, ...values.map(encodeURIComponent));
// A header holds only ASCII, and a key may hold anything.
const keyHeader = (key = '') => ({ 'x-narrator-key': new URLSearchParams({ key }).toString() });

/** The HTTP routes. A browser keeps the sign-in cookie by itself; elsewhere `cookie` holds it. */
export class Api {
  constructor(
    /** The home page's address, ending in a slash. */
    readonly home: string,
    public cookie?: string,
    /** The shared screen's key, to be it and not a person. */
    private readonly screen?: string,
  ) {}

  dashboard = () => this.json<Dashboard>('GET', 'campaigns');
  startCampaign = (campaign: NewCampaign) => this.json<Opened>('POST', 'campaigns', campaign);
  startPractice = () => this.json<Opened>('POST', 'practice');
  changeCampaign = (campaign: string, changes: CampaignChanges) =>
    this.json('PATCH', path`campaigns/${campaign}`, changes);
  copyCampaign = (campaign: string, key?: string) =>
    this.json<Opened>('POST', path`campaigns/${campaign}/copy`, undefined, keyHeader(key));
  deleteCampaign = (campaign: string) => this.json('DELETE', path`campaigns/${campaign}`);
  importCampaign = (file: Blob, key?: string) =>
    this.upload<Opened>('imports', file, WIRE_LIMITS.importBytes, keyHeader(key));
  exportAddress = (campaign: string) => this.address(path`campaigns/${campaign}/export`);
  storyAddress = (campaign: string) => this.address(path`campaigns/${campaign}/story`);

  invite = (campaign: string) => this.json<Invite>('GET', path`campaigns/${campaign}/invite`);
  replaceInvite = (campaign: string) =>
    this.json<Invite>('POST', path`campaigns/${campaign}/invite`);
  issueCode = (campaign: string) => this.json<Invite>('POST', path`campaigns/${campaign}/code`);
  tryCode = (code: string) => this.json<{ token: string }>('POST', 'codes', { code });
  invitation = (token: string) => this.json<Invitation>('GET', path`invites/${token}`);
  join = (token: string, joining: Joining) =>
    this.json<Joined>('POST', path`invites/${token}`, joining);
  seatLink = (campaign: string) =>
    this.json<SeatLink>('POST', path`campaigns/${campaign}/seat-link`);
  seatOffer = (token: string) => this.json<SeatOffer>('GET', path`seat-links/${token}`);
  takeSeat = (token: string) => this.json<Opened>('POST', path`seat-links/${token}`);

  openAccount = (credentials: Credentials) => this.json('POST', 'account', credentials);
  changePassword = (current: string, password: string) =>
    this.json('PUT', 'account/password', { current, password });
  signIn = (credentials: Credentials) => this.json('POST', 'session', credentials);
  signOut = () => this.json('DELETE', 'session');
  devices = () => this.json<Device[]>('GET', 'devices');
  endDevice = (device: string) => this.json('DELETE', path`devices/${device}`);

  section = async (campaign: string, name: SectionName, have = '', signal?: AbortSignal) => {
    const address = this.address(path`campaigns/${campaign}/sections/${name}?have=${have}`);
    return (await this.fetch(address, { signal })).json() as Promise<SectionReply>;
  };
  search = (campaign: string, words: string, before?: number) =>
    this.json<SearchResults>(
      'GET',
      path`campaigns/${campaign}/search?words=${words}` + (before ? `&before=${before}` : ''),
    );
  recap = (campaign: string, session: number) =>
    this.json<Recap>('GET', path`campaigns/${campaign}/recaps/${session}`);
  faces = (campaign: string) => this.json<FaceCount[]>('GET', path`campaigns/${campaign}/faces`);
  addPicture = (campaign: string, file: Blob) =>
    this.upload<{ picture: string }>(
      path`campaigns/${campaign}/pictures`,
      file,
      WIRE_LIMITS.pictureBytes,
    );
  pictureAddress = (campaign: string, picture: string) =>
    this.address(path`campaigns/${campaign}/pictures/${picture}`);
  saved = (system: string) => this.json<Reserve[]>('GET', path`saved/${system}`);
  save = (system: string, title: string, sheets: Sheet[]) =>
    this.json('POST', path`saved/${system}`, { title, sheets });
  unsave = (system: string, id: string) => this.json('DELETE', path`saved/${system}/${id}`);

  odds = (question: object) =>
    this.json<{ odds: Record<string, number> }>('POST', 'odds', question);

  /** Fetches one of the addresses above. */
  async fetch(
    address: string,
    {
      headers,
      ...request
    }: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    const response = await fetch(address, {
      ...request,
      headers: { ...headers, ...(this.cookie && { cookie: this.cookie }) },
    }).catch(() => {
      throw new ApiError(0, UNREACHABLE);
    });
    this.cookie = response.headers.getSetCookie?.().at(-1)?.split(';')[0] ?? this.cookie;
    if (response.ok) return response;
    // A proxy in front of a stopped server answers with a page of its own.
    const { error = response.status === 413 ? 'That is too large for this server.' : UNREACHABLE } =
      (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(response.status, error);
  }

  private address(route: string): string {
    const address = new URL(`api/${route}`, this.home);
    if (this.screen) address.searchParams.set('screen', this.screen);
    return address.href;
  }

  private async json<Reply = unknown>(
    method: string,
    route: string,
    body?: object,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const content = body && {
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    };
    return (
      await this.fetch(this.address(route), { method, headers, ...content })
    ).json() as Promise<Reply>;
  }

  private async upload<Reply>(
    route: string,
    file: Blob,
    limit: number,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    if (file.size > limit) throw new ApiError(413, tooLarge(limit));
    return (
      await this.fetch(this.address(route), {
        method: 'POST',
        body: file,
        headers: { 'content-type': 'application/octet-stream', ...headers },
      })
    ).json() as Promise<Reply>;
  }
}
