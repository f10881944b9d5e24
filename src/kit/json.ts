const [COMMA, BRACKET, BRACE] = [44, 91, 123];

/** About how many values some JSON holds, without parsing it. Commas inside strings make it an overestimate. */
export function valuesIn(json: string): number {
  let count = 0;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === COMMA || code === BRACKET || code === BRACE) count++;
  }
  return count;
}
