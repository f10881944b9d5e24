/** Why something cannot be done. The message is one plain sentence that names the cause. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export const refusal = (code: string, message: string): Refusal => ({ code, message });

/** A refusal on its way out of the library or a route, where there is no value to return it in. */
export class Refused extends Error {
  override name = "Refused";
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}
