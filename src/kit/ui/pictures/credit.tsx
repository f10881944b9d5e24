const outward = { target: "_blank", rel: "noreferrer" };

/** The credit that the set's licence asks for. */
export const PictureCredit = () => (
  <small className="block">
    Pictures are by Lorc, Delapouite and the other artists of{" "}
    <a href="https://game-icons.net/about.html#authors" {...outward}>
      game-icons.net
    </a>
    , under{" "}
    <a href="https://creativecommons.org/licenses/by/3.0/" {...outward}>
      CC BY 3.0
    </a>
    , and are recoloured here.
  </small>
);
