import { Text } from "../../kit/ui/fields.tsx";

export const PassphraseField = ({
  optional = false,
  ...field
}: {
  optional?: boolean;
  value: string;
  onChange: (value: string) => void;
}) => (
  <Text
    label={optional ? "A passphrase, if you like" : "Passphrase"}
    hint="With it, the invitation brings you straight back to your seat on any device. Two words will do. Use none that you use elsewhere."
    {...{ minLength: 4, maxLength: 200, autoComplete: "off", autoCapitalize: "none", spellCheck: false }}
    {...field}
  />
);
