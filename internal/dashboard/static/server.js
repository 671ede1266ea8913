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

/**
 * @param {string} address
 * @param {object} body
 */
export async function post(address, body) {
  const response = await ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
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
