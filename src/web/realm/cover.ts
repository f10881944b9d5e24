import picture from "./an-open-realm.svg";

export const realmCover = { picture, subtitle: "A campaign with no last page" };
