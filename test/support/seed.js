import fc from "fast-check";

// A fixed seed, so that a property fails on every machine or on none.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1993) });
