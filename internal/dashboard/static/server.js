/**
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function ask(address, request) {
  try {
    return await fetch(address, request);
  } catch (cause) {
    throw new Error("The dashboard does not answer. Is it still running?", { cause });
  }
}

/** What the API has answered to a request that it did not take. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {Response} response */
async function unlessRefused(response) {
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/**
 * @param {string} address
 * @param {object} body
 */
export const post = (address, body) => ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }).then(unlessRefused);

/** @typedef {{path: string, text: string, version: string, readOnly: string, lock: string, plans: string[]}} Source */

/**
 * Returns the calls for one test or plan.
 * @param {string} name as the page's buttons have it, such as tests?featurePath=cart.feature
 */
export function fileAt(name) {
  const [column, query] = name.split("?");
  return {
    /** @returns {Promise<Source>} */
    read: async () => (await ask(`/api/${column}/source?${query}`).then(unlessRefused)).json(),
    /**
     * @param {"check" | "save" | "delete"} action
     * @param {object} body
     */
    post: (action, body) => post(`/api/${column}/${action}`, { ...Object.fromEntries(new URLSearchParams(query)), ...body }),
  };
}

/**
 * Fetches what the server has rendered.
 * @param {string} address
 */
export async function load(address) {
  const response = await ask(address);
  const text = await response.text();
  if (!response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(text);
  return new DOMParser().parseFromString(text, "text/html");
}

/**
 * Returns a function that has work done again, one at a time. Calls in between make one more.
 * @param {() => Promise<void>} work
 */
export function inTurn(work) {
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (!waiting) {
      waiting = true;
      const begin = () => {
        waiting = false;
        return work();
      };
      last = last.then(begin, begin);
    }
    return last;
  };
}
