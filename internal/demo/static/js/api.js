/**
 * @typedef {{id: string, name: string, category: string, notes: string, cents: number,
 *   vessel: string, garnish: string, colour: string}} Tea
 * @typedef {{tea: Tea, quantity: number}} Line
 * @typedef {{lines: Line[], count: number}} Cart
 * @typedef {{subtotal: number, discount: number, total: number}} Totals
 * @typedef {{name: string, email: string, street: string, city: string, country: string}} Customer
 * @typedef {{number: string, customer: Customer, lines: Line[], totals: Totals}} Order
 */

/** The shop refused a request. */
export class Refusal extends Error {
  /** @param {{error: string, fields?: Record<string, string>}} problem */
  constructor(problem) {
    super(problem.error);
    this.fields = problem.fields ?? {};
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function request(method, path, body) {
  const response = await fetch(`/api${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : "The shop is not answering. Try again.";
}
