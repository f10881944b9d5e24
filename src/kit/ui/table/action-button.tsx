import type { ComponentProps } from "react";
import { Opener } from "../dialog.tsx";
import type { Action } from "./actions.ts";

interface Props extends Omit<ComponentProps<"button">, "onClick" | "disabled"> {
  readonly action: Action | false | undefined;
  /** For a face that does not say it all, such as an icon: screen readers are given the action's name. */
  readonly labelled?: boolean;
}

/** An action's button, or nothing if there is no such action now. Its face is its name, unless it is given one. */
export function ActionButton({ action, labelled, children, ...rest }: Props) {
  if (!action) return null;
  const button = {
    "aria-label": labelled ? action.name : undefined,
    "aria-keyshortcuts": action.shortcut,
    disabled: action.disabled,
    children: children ?? action.name,
    ...rest,
  };
  if ("run" in action) return <button type="button" {...button} onClick={() => action.run()} />;
  return <Opener {...button} title={action.title ?? action.name} wide={action.wide} dialog={action.dialog} />;
}
