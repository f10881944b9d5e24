import { fetchFile } from "../../kit/ui/api.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";
import { dataUrlOf } from "./data-url.ts";

/** The picture with an `id`, from one of the campaign's routes, as a data URL. */
export function usePicture(path: string, id: string): { value?: string; error?: string } {
  const { campaign, token } = useLive().connection.seat;
  return useCached([path, id], () => fetchFile(`/campaigns/${campaign}${path}`, token).then(dataUrlOf));
}
