/** A roll that cannot be made. Its message is one plain sentence for the person who asked. */
export class DiceError extends Error {
  override name = "DiceError";
}
