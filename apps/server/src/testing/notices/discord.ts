// One Discord webhook, as its API's documentation describes it.
import type { Call, Reply, Service } from './network.ts';

const [POSTS_PER_WINDOW, WINDOW_MS] = [5, 2000];

export class Discord implements Service {
  readonly host = 'discord.test';
  readonly token = 'MARKERtoken_-9';
  readonly address = `https://${this.host}/api/webhooks/1234/${this.token}`;
  readonly posts: string[] = [];
  /** The posts that would have notified someone. */
  readonly pings: string[] = [];
  isDeleted = false;
  private window = { endsAt: 0, used: 0 };

  answer({ url, headers, body }: Call): Reply {
    if (this.isDeleted) return [404, { message: 'Unknown Webhook', code: 10015 }];
    if (url.origin + url.pathname !== this.address)
      return [401, { message: 'Invalid Webhook Token', code: 50027 }];
    if (Date.now() >= this.window.endsAt) this.window = { endsAt: Date.now() + WINDOW_MS, used: 0 };
    const [left, seconds] = [
      POSTS_PER_WINDOW - ++this.window.used,
      (this.window.endsAt - Date.now()) / 1000,
    ];
    const limits = {
      'x-ratelimit-remaining': String(Math.max(0, left)),
      'x-ratelimit-reset-after': String(seconds),
    };
    if (left < 0)
      return [
        429,
        { retry_after: seconds, global: false },
        { ...limits, 'retry-after': String(Math.ceil(seconds)) },
      ];
    const { content, allowed_mentions } = JSON.parse(body.toString());
    if (headers['content-type'] !== 'application/json' || !content?.trim() || content.length > 2000)
      return [400, { message: 'Invalid Form Body', code: 50035 }, limits];
    this.posts.push(content);
    if (allowed_mentions?.parse?.length !== 0 && /@everyone|@here|<@[!&]?\d+>/.test(content))
      this.pings.push(content);
    return url.searchParams.get('wait') === 'true'
      ? [200, { id: String(this.posts.length), content }, limits]
      : [204, undefined, limits];
  }
}
