import { networkInterfaces } from "node:os";

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

/** This computer's addresses on its networks. The likeliest to be the home Wi-Fi comes first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  const rank = (name: string, address: string) => (VIRTUAL.test(name) ? 2 : address.startsWith("192.168.") ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
