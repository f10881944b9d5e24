import { promisify } from "node:util";
import { expect, test } from "vitest";
import { publicOnly, whyNotCall } from "./outbound.ts";

// Nothing here connects or looks a name up: addresses are only read, and the resolver is made up.

test.each(
  `127.0.0.1 127.1 2130706433 0x7f.0.0.1 0.0.0.0 10.0.0.8 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1
   [::1] [::] [fe80::1] [fd00::1] [::ffff:10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] localhost LOCALHOST. a.localhost
   hooks.test@10.0.0.1`.split(/\s+/),
)("%s is private", (host) => {
  expect(whyNotCall(`https://${host}/hook`, false).code).toBe("private-address");
  expect(whyNotCall(`https://${host}/hook`, true)).toBeUndefined();
});

test.each(["", "hooks.test/a", "file:///a", "ftp://hooks.test"])("“%s” is no address to call", (address) => {
  expect(whyNotCall(address, true).code).toBe("invalid");
});

const lookUp = (...addresses) =>
  promisify(
    publicOnly((_host, _options, done) =>
      done(
        null,
        addresses.map((address) => ({ address, family: 4 })),
      ),
    ),
  );

test("a name is called at the public addresses that it was found to have", async () => {
  expect(whyNotCall("https://hooks.test/a", false)).toBeUndefined();
  expect(await lookUp("11.0.0.1")("hooks.test", { all: true })).toStrictEqual([{ address: "11.0.0.1", family: 4 }]);
  expect(await lookUp("11.0.0.1")("hooks.test", {})).toBe("11.0.0.1");
});

test("a name with any private address is refused", async () => {
  await expect(lookUp("11.0.0.1", "10.0.0.1")("hooks.test", {})).rejects.toThrow(/hooks.test is a private address/);
});
