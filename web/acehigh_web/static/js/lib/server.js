// Everything that a page asks of the server. `send` and `request` change something, and `read` does not.

import { live, show } from "./live.js";
import { pause } from "./taps.js";
import { toast } from "./toast.js";
/** @import { Command, View } from "./types.js" */

const PATIENCE_MS = 4000;
const RETRY_AFTER_MS = 250;
const TRIES = 3;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** Something was not done. The message is for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [field] The field at fault, if there is one.
   * @param {string} [advice] What to say beside that field.
   */
  constructor(message, field, advice = message) {
    super(message);
    this.field = field;
    this.advice = advice;
  }
}

class NoAnswer extends Refusal {
  constructor() {
    super("Ace High did not answer: check the Wi-Fi, and try again.");
  }
}

/** @type {Map<string, Promise<any>>} */
const underWay = new Map();
/** @type {string | null} */
let pinnedCampaign = null;
/** How many changes this page has asked for. What was read before the last may be out of date. */
export let changesMade = 0;

/** @param {string | null} campaign The one that changes are meant for, or null for the one on the screen. */
export function pinCampaign(campaign) {
  pinnedCampaign = campaign;
}

const campaignOnScreen = () => (live.view && "campaign" in live.view ? live.view.campaign : null);

/** @type {(path: string, campaign?: string | null) => URL} */
function address(path, campaign) {
  const url = new URL(path, location.href);
  url.searchParams.set("view", live.audience);
  if (campaign) url.searchParams.set("campaign", campaign);
  return url;
}

/** @type {() => never} */
function noAnswer() {
  throw new NoAnswer();
}

/** @type {(method: string, url: URL, body?: object, signal?: AbortSignal) => Promise<Response>} */
async function exchange(method, url, body, signal) {
  const payload =
    !body || body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(url, { method, signal, ...payload }).catch(noAnswer);
  if (response.ok) return response;
  const { error, field, advice } = await response.json().catch(noAnswer);
  throw new Refusal(error, field, advice);
}

/** @param {Response} response */
const asJson = (response) => response.json().catch(noAnswer);

/**
 * Asks for something that changes nothing. With a body, it is posted.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export const read = (path, body) => exchange(body ? "POST" : "GET", address(path), body).then(asJson);

/**
 * Saves a file on this device. It is fetched first, so that a refusal is a message and not a page of JSON.
 * @type {(path: string, fileName: string) => Promise<void>}
 */
export async function download(path, fileName) {
  const response = await exchange("GET", address(path));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(noAnswer));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
  const note = response.headers.get("X-Note");
  if (note) toast(decodeURIComponent(note));
}

/**
 * The one path of every change. Asking again for one that is still under way, in the same turn, only joins it.
 * @param {unknown[]} what Tells this change from others.
 * @param {(campaign?: string | null) => Promise<any>} start
 */
function change(what, start) {
  const key = JSON.stringify([what, live.view?.turn]);
  const run = async () => {
    try {
      const answer = await start(pinnedCampaign ?? campaignOnScreen());
      if (answer.note) toast(answer.note);
      return answer;
    } finally {
      underWay.delete(key);
      changesMade++;
    }
  };
  const answer = underWay.get(key) ?? run();
  underWay.set(key, answer);
  return answer;
}

/**
 * Makes a change that is no command, such as an upload.
 * @template T
 * @param {"POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] JSON, or a FormData.
 * @returns {Promise<T>}
 */
export function request(method, path, body) {
  const told =
    body instanceof FormData ? [...body.values()].map((it) => (it instanceof File ? [it.name, it.size] : it)) : body;
  return change([method, path, told], (campaign) => exchange(method, address(path, campaign), body).then(asJson));
}

/**
 * Sends a command. Once it is done, the page shows its result.
 * @param {Command} command
 * @returns {Promise<void>}
 */
export async function send(command) {
  const seen = live.view;
  const view = await change([command], (campaign) => postCommand(address("/api/commands", campaign), command));
  // A view that the stream has brought meanwhile may be newer than this one.
  if (live.view === seen) show(view);
}

/**
 * A command that got no answer may have arrived. Its id lets it be sent again and still apply once.
 * @type {(url: URL, command: Command) => Promise<View>}
 */
async function postCommand(url, command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (let tries = 1; ; tries++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      return await exchange("POST", url, { id, ...command }, patience.signal).then(asJson);
    } catch (error) {
      if (!(error instanceof NoAnswer) || tries === TRIES) throw error;
      await pause(RETRY_AFTER_MS * tries);
    } finally {
      clearTimeout(timer);
    }
  }
}
