import type { Dashboard, Invitation, Invite, Joining, NewCampaign } from './requests.ts';

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

/** The HTTP routes. A browser keeps the sign-in cookie by itself; elsewhere `cookie` holds it. */
export class Api {
  constructor(
    /** The home page's address, ending in a slash. */
    readonly home: string,
    public cookie?: string,
  ) {}

  dashboard = () => this.request<Dashboard>('GET', 'campaigns');
  startCampaign = (campaign: NewCampaign) =>
    this.request<{ campaign: string }>('POST', 'campaigns', campaign);
  invite = (campaign: string) =>
    this.request<Invite>('GET', `campaigns/${encodeURIComponent(campaign)}/invite`);
  invitation = (token: string) =>
    this.request<Invitation>('GET', `invites/${encodeURIComponent(token)}`);
  join = (token: string, joining: Joining) =>
    this.request<{ campaign: string }>('POST', `invites/${encodeURIComponent(token)}`, joining);
  odds = (question: object) =>
    this.request<{ odds: Record<string, number> }>('POST', 'odds', question);

  private async request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(this.cookie && { cookie: this.cookie }),
    };
    const response = await fetch(new URL(`api/${path}`, this.home), {
      method,
      headers,
      body: body && JSON.stringify(body),
    }).catch(() => {
      throw new ApiError(0, UNREACHABLE);
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    if (response.ok) return (await response.json()) as Reply;
    // A proxy in front of a stopped server answers with a page of its own.
    const { error = UNREACHABLE } = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(response.status, error);
  }
}
