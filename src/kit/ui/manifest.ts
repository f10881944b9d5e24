import type { Calculator } from "../calculator.ts";
import type { Game } from "../game.ts";
import type { Importer } from "../importer.ts";
import type { Magic } from "../magic.ts";
import type { Setting } from "../settings.ts";
import type { Chapter, Introduction } from "./rule.ts";
import type { MagicScreens } from "./screens.ts";

/** The front of one of a module's adventures. */
export interface Cover {
  /** The adventure's name. */
  readonly adventure: string;
  /** The address of a picture of 306 by 392, whose lowest quarter is left dark and bare for the title. */
  readonly picture: string;
  readonly subtitle: string;
}

/** What the page knows of a module before anyone plays it. It is in the first download, so all else is loaded on demand. */
interface About {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly authors?: string;
  readonly covers?: readonly Cover[];
  readonly introduction?: () => Promise<Introduction>;
  readonly chapters?: () => Promise<readonly Chapter[]>;
  readonly calculators?: () => Promise<readonly Calculator[]>;
  /** Those of its calculators that the Odds screen offers. */
  readonly odds?: readonly { readonly value: string; readonly label: string }[];
}

export interface GameUi extends About {
  readonly kind: "game";
  /** It has a magic of its own, which a magic system can stand beside or replace. */
  readonly hasMagic?: boolean;
  /** It has the rules for an open realm. */
  readonly hasRealms?: boolean;
  /** Settings to decide on when the campaign is made. The first option of each is its default. */
  readonly firstSettings?: readonly Setting[];
  /** Its `GameScreens`, which are only ever shown this game's views. */
  readonly screens: () => Promise<object>;
  readonly module: () => Promise<Game>;
  readonly importer?: () => Promise<Importer>;
}

export interface MagicUi extends About {
  readonly kind: "magic";
  readonly screens: () => Promise<MagicScreens>;
  readonly module: () => Promise<Magic>;
}
