/** Why something cannot be done. The message is one plain sentence that names the cause. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export const refusal = (code: string, message: string): Refusal => ({ code, message });

/** A refusal in flight, from wherever it was found to the edge that answers with it. */
export class Refused extends Error {
  override name = "Refused";
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

export function refuse(code: string, message: string): never {
  throw new Refused({ code, message });
}

/** Guards a command with the same check that greys its button. */
export function refuseIf(reason: Refusal | undefined): void {
  if (reason) throw new Refused(reason);
}
