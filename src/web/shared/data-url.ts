/** The page's policy allows a picture from `data:`, and not from `blob:`. */
export const dataUrlOf = (file: Blob, what = "The picture"): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${what} could not be opened.`));
    reader.readAsDataURL(file);
  });
