import { useState } from "react";
import { Redirect, useLocation } from "wouter";
import { refuse } from "../../kit/refusal.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Porch } from "../entrance/porch.tsx";
import { lastSeat, tableOf, useRemembered } from "../shared/remembered.ts";

/** Where the home-screen icon opens. */
export default function Resume() {
  const seat = lastSeat(useRemembered());
  return seat ? <Redirect to={tableOf(seat)} replace /> : <PasteLink />;
}

/** An iPhone's home-screen app shares nothing with its browser, and has no address bar. */
function PasteLink() {
  const [, navigate] = useLocation();
  const [link, setLink] = useState("");
  function open() {
    const [path] = /\/(seat|join|host)#\S+/.exec(link) ?? refuse("invalid", "That is not a link to a Realms table.");
    navigate(path);
    return Promise.resolve();
  }
  return (
    <Porch>
      <h1>Bring your seat here</h1>
      <p className="muted">
        In the browser where you play, open Seats and choose “Use another device”. Copy the personal link, and paste it
        here. You need only do this once.
      </p>
      <Form submit="Open it" onSubmit={open}>
        <Text label="Your link" hint="An invitation works too." required value={link} onChange={setLink} />
      </Form>
    </Porch>
  );
}
