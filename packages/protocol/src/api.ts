import type { SectionName, Sheet } from '@riposte/engine';
import { WIRE_LIMITS } from './messages.ts';
import type { BodyOf, ReplyOf, RequestOf } from './route-schemas.ts';
import { OCTETS, ROUTES, type RouteName } from './routes.ts';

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

type AdventureOptions = RequestOf<'importAdventure'>['querystring'];

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

/** Any route's request. The other fields fill in its path. */
interface AnyRequest {
  body?: unknown;
  querystring?: Record<string, unknown>;
  headers?: Record<string, string>;
  [param: string]: unknown;
}

// A header holds only ASCII, and a key may hold anything.
const keyHeader = (key = '') => ({
  'x-narrator-key': new URLSearchParams({ key }).toString(),
});

function within(bytes: number, file: Blob): Blob {
  if (file.size > bytes) throw new ApiError(413, tooLarge(bytes));
  return file;
}

// A screen sends these two by other means, to show their progress.
export const copyRequest = (id: string, key?: string) => ({ id, headers: keyHeader(key) });
export const importRequest = (file: Blob, key?: string) => ({
  body: within(WIRE_LIMITS.importBytes, file),
  headers: keyHeader(key),
});

function encoded({ body, headers }: AnyRequest) {
  if (!body) return { headers };
  return body instanceof Blob
    ? { body, headers: { ...headers, 'content-type': OCTETS } }
    : { body: JSON.stringify(body), headers: { ...headers, 'content-type': 'application/json' } };
}

/** The HTTP routes. A browser keeps the sign-in cookie by itself; elsewhere `cookie` holds it. */
export class Api {
  constructor(
    /** The home page's address, ending in a slash. */
    readonly home: string,
    public cookie?: string,
    /** The shared screen's key, to be it and not a person. */
    private readonly screen?: string,
  ) {}

  dashboard = () => this.call('dashboard', {});
  startCampaign = (body: BodyOf<'startCampaign'>) => this.call('startCampaign', { body });
  startPractice = (system?: string) =>
    this.call('startPractice', { querystring: system ? { system } : {} });
  changeCampaign = (campaign: string, body: BodyOf<'changeCampaign'>) =>
    this.call('changeCampaign', { id: campaign, body });
  copyCampaign = (campaign: string, key?: string) =>
    this.call('copyCampaign', copyRequest(campaign, key));
  deleteCampaign = (campaign: string) => this.call('deleteCampaign', { id: campaign });
  importCampaign = async (file: Blob, key?: string) =>
    this.call('importCampaign', importRequest(file, key));
  exportAddress = (campaign: string) => this.address('exportCampaign', { id: campaign });
  storyAddress = (campaign: string) => this.address('story', { id: campaign });
  importAdventure = (campaign: string, body: Blob, querystring: AdventureOptions = {}) =>
    this.call('importAdventure', { id: campaign, body, querystring });
  adventureAddress = (campaign: string) => this.address('exportAdventure', { id: campaign });
  settingLists = (campaign: string) => this.call('settingLists', { id: campaign });
  settingAddress = (campaign: string) => this.address('exportSetting', { id: campaign });
  importSetting = async (campaign: string, file: Blob, seen?: string) =>
    this.call('importSetting', {
      id: campaign,
      body: within(WIRE_LIMITS.settingBytes, file),
      querystring: { seen },
    });
  rewordSetting = (campaign: string, body: BodyOf<'rewordSetting'>) =>
    this.call('rewordSetting', { id: campaign, body });

  invite = (campaign: string) => this.call('invite', { id: campaign });
  replaceInvite = (campaign: string) => this.call('replaceInvite', { id: campaign });
  issueCode = (campaign: string) => this.call('issueCode', { id: campaign });
  tryCode = (code: string) => this.call('tryCode', { body: { code } });
  invitation = (token: string) => this.call('invitation', { id: token });
  join = (token: string, body: BodyOf<'join'>) => this.call('join', { id: token, body });
  sharing = (campaign: string) => this.call('sharing', { id: campaign });
  share = (campaign: string, body: BodyOf<'share'>) => this.call('share', { id: campaign, body });
  seatLink = (campaign: string) => this.call('seatLink', { id: campaign });
  seatOffer = (token: string) => this.call('seatOffer', { id: token });
  takeSeat = (token: string) => this.call('takeSeat', { id: token });

  openAccount = (body: BodyOf<'openAccount'>) => this.call('openAccount', { body });
  changePassword = (current: string, password: string) =>
    this.call('changePassword', { body: { current, password } });
  signIn = (body: BodyOf<'signIn'>) => this.call('signIn', { body });
  signOut = () => this.call('signOut', {});
  makeSeatKey = () => this.call('makeSeatKey', {});
  useSeatKey = (body: BodyOf<'useSeatKey'>) => this.call('useSeatKey', { body });
  devices = () => this.call('devices', {});
  endDevice = (device: string) => this.call('endDevice', { id: device });

  section = (campaign: string, name: SectionName, have = '', signal?: AbortSignal) =>
    this.call('section', { id: campaign, name, querystring: { have } }, signal);
  search = (campaign: string, words: string, before?: number) =>
    this.call('search', { id: campaign, querystring: { words, before: before || undefined } });
  history = (campaign: string, character: string, before?: number) =>
    this.call('history', { id: campaign, character, querystring: { before } });
  recap = (campaign: string, session: number) =>
    this.call('recap', { id: campaign, number: session });
  faces = (campaign: string) => this.call('faces', { id: campaign });
  addPicture = async (campaign: string, file: Blob) =>
    this.call('addPicture', { id: campaign, body: within(WIRE_LIMITS.pictureBytes, file) });
  addPortrait = async (campaign: string, file: Blob) =>
    this.call('addPortrait', { id: campaign, body: within(WIRE_LIMITS.portraitBytes, file) });
  pictureAddress = (campaign: string, picture: string, size?: 'full') =>
    this.address('picture', { id: campaign, picture, querystring: { size } });
  saved = (system: string) => this.call('saved', { system });
  save = (system: string, title: string, sheets: Sheet[]) =>
    this.call('save', { system, body: { title, sheets } });
  unsave = (system: string, id: string) => this.call('unsave', { system, id });

  odds = (body: BodyOf<'odds'>) => this.call('odds', { body });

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

  address<Name extends RouteName>(name: Name, request: Partial<RequestOf<Name>>): string {
    const { querystring, ...params } = request as AnyRequest;
    const path = ROUTES[name][1].replace(/:(\w+)/g, (_, param: string) =>
      encodeURIComponent(String(params[param])),
    );
    const address = new URL(`api${path}`, this.home);
    for (const [key, value] of Object.entries({ ...querystring, screen: this.screen || undefined }))
      if (value !== undefined) address.searchParams.set(key, String(value));
    return address.href;
  }

  /** Any route by its name, for those too rare to cost every phone a method. */
  async call<Name extends RouteName>(
    name: Name,
    request: RequestOf<Name>,
    signal?: AbortSignal,
  ): Promise<ReplyOf<Name>> {
    const response = await this.fetch(this.address(name, request), {
      method: ROUTES[name][0],
      signal,
      ...encoded(request as AnyRequest),
    });
    return response.json() as Promise<ReplyOf<Name>>;
  }
}
