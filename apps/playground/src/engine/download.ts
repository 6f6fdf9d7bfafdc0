async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP status ${response.status}`);
  return response;
}

/** Downloads the page's assets, and reports the share of their bytes that has arrived. The keys are absolute URLs. */
export async function downloadAssets(onProgress: (share: number) => void): Promise<Map<string, Blob>> {
  const sizes: Record<string, number> = await (await fetchOk('files.json')).json();
  const assets = Object.entries(sizes).filter(([path]) => path.startsWith('assets/'));
  const total = assets.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  const download = async ([path]: [string, number]): Promise<[string, Blob]> => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        received += chunk.length;
        onProgress(received / total);
        controller.enqueue(chunk);
      },
    });
    const { body } = await fetchOk(path);
    return [new URL(path, location.href).href, await new Response(body!.pipeThrough(counter)).blob()];
  };
  return new Map(await Promise.all(assets.map(download)));
}
