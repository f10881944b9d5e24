export const StayingOn = () => (
  <section className="stack tight" aria-label="Playing by post">
    <h2>Playing by post</h2>
    <p className="muted">
      It needs a computer that stays on. The campaigns are here and nowhere else, so while this one sleeps or Realms is
      closed, nobody can read or post, no notice goes out and no deadline is acted on.
    </p>
  </section>
);
