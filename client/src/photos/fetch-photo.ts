export async function fetchPhoto(code: string, token: string | undefined, id: string): Promise<Blob> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`/api/rooms/${code}/photos/${id}`, { headers });
  if (!response.ok) throw new Error(`Photo ${id} answered ${response.status}`);
  return response.blob();
}
