import { type ComponentProps, type ReactNode, useId } from "react";
import { capitalise } from "../phrase.ts";
import { useGrowing } from "./use-growing.ts";

interface Field<Value> {
  readonly label: string;
  readonly hint?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

interface Wiring {
  readonly id: string;
  readonly "aria-describedby"?: string;
}

function Labelled({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: (wiring: Wiring) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint === undefined ? undefined : `${id}-hint` })}
      {hint !== undefined && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type TextProps = Field<string> & Native<"input"> & { readonly suggestions?: readonly string[] };

/** `data-first` marks the field that a dialog starts in. */
export function Text({ label, hint, value, onChange, suggestions, ...input }: TextProps) {
  const list = useId();
  return (
    <Labelled label={label} hint={hint}>
      {(wiring) => (
        <>
          <input
            autoComplete="off"
            list={suggestions && list}
            {...wiring}
            {...input}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
          {suggestions && (
            <datalist id={list}>
              {[...new Set(suggestions)].map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Labelled>
  );
}

type LongTextProps = Field<string> & Native<"textarea"> & { readonly grows?: boolean };

export function LongText({ label, hint, value, onChange, grows = false, ...area }: LongTextProps) {
  const field = useGrowing(value, grows);
  return (
    <Labelled label={label} hint={hint}>
      {(wiring) => (
        <textarea
          ref={field}
          rows={4}
          {...wiring}
          {...area}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Labelled>
  );
}

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
}

type ChoiceProps<Value extends string> = Field<Value> & { readonly options: readonly Option<Value>[] };

export const Options = ({ options }: { options: readonly Option[] }) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function Choice<Value extends string>({
  label,
  hint,
  value,
  onChange,
  options,
  required,
}: ChoiceProps<Value> & { required?: boolean }) {
  return (
    <Labelled label={label} hint={hint}>
      {(wiring) => (
        <select
          {...wiring}
          required={required}
          value={value}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          <Options options={options} />
        </select>
      )}
    </Labelled>
  );
}

export const Tick = ({ label, hint, picture, value, onChange }: Field<boolean> & { picture?: ReactNode }) => (
  <label className="tick">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
    {picture}
    <span>
      {label}
      {hint !== undefined && <small>{hint}</small>}
    </span>
  </label>
);

/** Any number of a few things, each one tap. */
export function Picks({ label, value, onChange, options }: Field<readonly string[]> & { options: readonly Option[] }) {
  const toggle = (picked: string) =>
    onChange(value.includes(picked) ? value.filter((each) => each !== picked) : [...value, picked]);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="row">
        {options.map((option) => (
          <button
            key={option.value}
            type="button"
            className="chip"
            aria-pressed={value.includes(option.value)}
            onClick={() => toggle(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export const optionsFrom = (things: readonly { readonly id: string; readonly name: string }[]): Option[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** Options that read as they are stored. */
export const optionsNamed = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: value }));

export const optionsCapitalised = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: capitalise(value) }));
