// Apart from their schemas, which are in route-schemas.ts, because a phone loads this and not those.

/** The method and path of each route under /api. Its name is its `operationId` in the OpenAPI document. */
export const ROUTES = {
  dashboard: ['GET', '/campaigns'],
  startCampaign: ['POST', '/campaigns'],
  changeCampaign: ['PATCH', '/campaigns/:id'],
  deleteCampaign: ['DELETE', '/campaigns/:id'],

  startPractice: ['POST', '/practice'],

  importCampaign: ['POST', '/imports'],
  copyCampaign: ['POST', '/campaigns/:id/copy'],
  exportCampaign: ['GET', '/campaigns/:id/export'],
  story: ['GET', '/campaigns/:id/story'],

  importAdventure: ['POST', '/campaigns/:id/adventure'],
  exportAdventure: ['GET', '/campaigns/:id/adventure'],

  settingLists: ['GET', '/campaigns/:id/setting/lists'],
  exportSetting: ['GET', '/campaigns/:id/setting'],
  importSetting: ['POST', '/campaigns/:id/setting'],
  rewordSetting: ['PATCH', '/campaigns/:id/setting'],

  invite: ['GET', '/campaigns/:id/invite'],
  replaceInvite: ['POST', '/campaigns/:id/invite'],
  issueCode: ['POST', '/campaigns/:id/code'],
  tryCode: ['POST', '/codes'],
  invitation: ['GET', '/invites/:id'],
  join: ['POST', '/invites/:id'],

  sharing: ['GET', '/campaigns/:id/sharing'],
  share: ['PUT', '/campaigns/:id/sharing'],

  seatLink: ['POST', '/campaigns/:id/seat-link'],
  seatOffer: ['GET', '/seat-links/:id'],
  takeSeat: ['POST', '/seat-links/:id'],

  openAccount: ['POST', '/account'],
  changePassword: ['PUT', '/account/password'],
  signIn: ['POST', '/session'],
  signOut: ['DELETE', '/session'],

  makeSeatKey: ['POST', '/seat-key'],
  useSeatKey: ['POST', '/session/seat-key'],

  devices: ['GET', '/devices'],
  endDevice: ['DELETE', '/devices/:id'],

  push: ['GET', '/push'],
  setPush: ['PUT', '/push'],
  endPush: ['DELETE', '/push'],
  testPush: ['POST', '/push'],

  webhook: ['GET', '/campaigns/:id/webhook'],
  setWebhook: ['PUT', '/campaigns/:id/webhook'],
  endWebhook: ['DELETE', '/campaigns/:id/webhook'],
  testWebhook: ['POST', '/campaigns/:id/webhook'],

  section: ['GET', '/campaigns/:id/sections/:name'],

  search: ['GET', '/campaigns/:id/search'],
  history: ['GET', '/campaigns/:id/history/:character'],
  recap: ['GET', '/campaigns/:id/recaps/:number'],
  faces: ['GET', '/campaigns/:id/faces'],

  addPicture: ['POST', '/campaigns/:id/pictures'],
  addPortrait: ['POST', '/campaigns/:id/portraits'],
  picture: ['GET', '/campaigns/:id/pictures/:picture'],

  saved: ['GET', '/saved/:system'],
  save: ['POST', '/saved/:system'],
  unsave: ['DELETE', '/saved/:system/:id'],

  odds: ['POST', '/odds'],
} as const;

export type RouteName = keyof typeof ROUTES;

/** The content type of an upload. */
export const OCTETS = 'application/octet-stream';
