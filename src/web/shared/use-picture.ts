import { fetchFile } from "../../kit/ui/api.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";

/** The page's policy allows a picture from `data:`, and not from `blob:`. */
const addressOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The picture could not be read."));
    reader.readAsDataURL(file);
  });

/** The picture with an `id`, from one of the campaign's routes, as a data URL. */
export function usePicture(path: string, id: string): { value?: string; error?: string } {
  const { campaign, token } = useLive().connection.seat;
  return useCached([path, id], () => fetchFile(`/campaigns/${campaign}${path}`, token).then(addressOf));
}
