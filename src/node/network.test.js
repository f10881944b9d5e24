import { expect, test } from "vitest";
import { lanAddresses } from "./network.ts";

test("the home network comes before virtual ones, and what no phone can reach is left out", () => {
  const at = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
  const interfaces = {
    lo: at("127.0.0.1", { internal: true }),
    docker0: at("172.17.0.1"),
    eth0: [...at("169.254.3.3"), ...at("fe80::1", { family: "IPv6" })],
    wlan0: at("192.168.1.20"),
  };
  expect(lanAddresses(interfaces)).toStrictEqual(["192.168.1.20", "172.17.0.1"]);
});
